"""Differences in words, and two people's changes put together."""

import pytest
from hypothesis import given, settings

from rules.changes import changes, merge
from rules.presets import CLASSIC, read_profile
from rules.reading import Unreadable
from tests.rules.strategies import profile_files, profiles, seeded
from tests.rules.tables import house

pytestmark = pytest.mark.slow

CLEAN, DIRTY, WILD = CLASSIC.as_json()["books"]
SEVENS = {"key": "sevens", "name": "Sevens", "of": "7", "points": 1500}


def rounds(*openings):
    return [{"opening": opening} for opening in openings]


def milestone(name, points):
    return {"name": name, "count": ["clean"], "at_least": 3, "points": points}


@pytest.mark.parametrize(
    ("changed", "words"),
    [
        ({"books": [CLEAN | {"points": 700}, DIRTY, WILD]}, "Clean book 500 → 700"),
        ({"books": [CLEAN, DIRTY, WILD, SEVENS]}, "Sevens book added: 1,500"),
        ({"threes": {"red_laid": None, "red_caught": -100, "black_caught": -5}}, "Red three laid 100 → never laid"),
        ({"rounds": rounds(60, 90, 120, 150)}, "Openings by round 50/90/120/150 → 60/90/120/150"),
        ({"cards": CLASSIC.cards | {"8": 5, "9": 5}}, "Value of 8 and 9 10 → 5"),
        ({"play_to": 10_000}, "Play to added: 10,000"),
        ({"milestones": [milestone("Tidy", 200)]}, "Tidy added: 200 for 3 or more clean books"),
        ({"notes": ""}, "Notes removed"),
    ],
)
def test_one_change_is_one_line_in_the_tables_words(changed, words):
    assert list(map(str, changes(CLASSIC, house(**changed)))) == [words]


def test_books_in_another_order_are_a_change():
    assert len(changes(CLASSIC, house(books=[DIRTY, CLEAN, WILD], to_go_out=CLASSIC.to_go_out))) == 1


@seeded
@given(profile_files(), profile_files())
def test_there_are_no_changes_only_between_equal_profiles(one, other):
    old = read_profile(one)
    assert changes(old, read_profile(one)) == []
    # Two random profiles differ everywhere, so the near misses take one part at a time.
    for data in [other, *(one | {key: other[key]} for key in other), one | {"extras": one["extras"][::-1]}]:
        try:
            new = read_profile(data)
        except Unreadable:
            continue
        assert bool(changes(old, new)) == bool(changes(new, old)) == (old != new)


@seeded
@given(profiles(), profiles())
def test_merging_with_someone_who_changed_nothing_gives_the_others_rules(base, changed):
    assert merge(base, changed, base) == merge(base, base, changed) == changed


def test_changes_to_different_things_are_both_kept_and_mine_wins_a_clash():
    mine = house(going_out=200, books=[CLEAN, DIRTY, WILD, SEVENS], rounds=rounds(50, 90, 120, 150, 180))
    theirs = house(going_out=300, books=[CLEAN | {"points": 700}, DIRTY, WILD], rounds=rounds(60, 90, 120, 150))
    assert merge(CLASSIC, mine, theirs) == house(
        going_out=200, books=[CLEAN | {"points": 700}, DIRTY, WILD, SEVENS], rounds=rounds(60, 90, 120, 150, 180)
    )


def test_changes_that_contradict_each_other_leave_mine():
    mine, theirs = house(to_go_out={"wild": 2}), house(books=[CLEAN, DIRTY], to_go_out={"clean": 2, "dirty": 2})
    assert merge(CLASSIC, mine, theirs) == mine


def test_their_change_to_a_row_that_i_removed_does_not_land_on_the_next_row():
    base = house(milestones=[milestone("First", 100), milestone("Second", 100)])
    mine = house(milestones=[milestone("Second", 100)])
    theirs = house(milestones=[milestone("First", 900), milestone("Second", 100)])
    assert merge(base, mine, theirs) == mine


def test_my_change_to_a_round_is_not_doubled_when_they_removed_an_earlier_one():
    mine, theirs = house(rounds=rounds(50, 90, 120, 200)), house(rounds=rounds(90, 120, 150))
    assert merge(CLASSIC, mine, theirs) == house(rounds=rounds(90, 120, 200))


def test_a_contradiction_costs_them_only_the_change_that_contradicts():
    mine = house(to_go_out={"clean": 2, "dirty": 2, "wild": 2})
    dearer, quota = CLEAN | {"points": 700}, {"clean": 1, "dirty": 2, "sevens": 1}
    theirs = house(books=[dearer, DIRTY, SEVENS], to_go_out=quota, going_out=300)
    merged = house(books=[dearer, DIRTY, WILD, SEVENS], to_go_out=quota | {"wild": 2}, going_out=300)
    assert merge(CLASSIC, mine, theirs) == merged


def test_a_milestone_that_each_of_us_added_is_kept():
    mine, theirs = house(milestones=[milestone("Mine", 100)]), house(milestones=[milestone("Theirs", 200)])
    assert [each.name for each in merge(CLASSIC, mine, theirs).milestones] == ["Mine", "Theirs"]


@settings(seeded, max_examples=25)
@given(profiles(), profiles(), profiles())
def test_however_two_edits_clash_what_only_one_of_them_changed_is_kept(base, mine, theirs):
    mine = mine.model_copy(update={"going_out": base.going_out})
    theirs = theirs.model_copy(update={"name": base.name})
    merged = merge(base, mine, theirs)
    assert (merged.name, merged.going_out) == (mine.name, theirs.going_out)


def test_a_shorter_game_with_other_openings_keeps_the_others_change_to_a_round():
    shorter, bonus = rounds(60, 90, 120), rounds(50, 90, 120, 150)
    bonus[1]["going_out"] = 500
    for mine, theirs in ((shorter, bonus), (bonus, shorter)):
        merged = merge(CLASSIC, house(rounds=mine), house(rounds=theirs))
        assert [(each.opening, each.going_out) for each in merged.rounds] == [(60, None), (90, 500), (120, None)]
