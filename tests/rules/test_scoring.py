from hypothesis import given
from hypothesis import strategies as st

from rules.presets import CLASSIC, PRESETS
from rules.scoring import breakdown, score
from rules.tally import Tally
from tests.rules.strategies import counted_tallies, profiles, seeded, tallies
from tests.rules.tables import house


def test_a_clean_book_of_nines_scores_its_cards_and_its_bonus():
    assert score(CLASSIC, Tally(books={"clean": 1}, melded={"9": 7})) == 7 * 10 + 500


def test_a_dirty_book_scores_its_wilds_too():
    assert score(CLASSIC, Tally(books={"dirty": 1}, melded={"9": 5, "2": 2})) == 5 * 10 + 2 * 20 + 300


def test_a_round_is_a_base_and_a_count():
    tally = Tally(books={"clean": 2, "dirty": 3, "wild": 1}, red_laid=2, melded=615, left=35, went_out=True)
    parts = breakdown(CLASSIC, tally)
    assert (parts.base, parts.count, parts.total) == (2 * 500 + 3 * 300 + 1500 + 2 * 100 + 100, 615 - 35, 4280)


def test_a_side_caught_with_everything_goes_below_zero():
    assert score(CLASSIC, Tally(left={"joker": 1, "4": 3}, red_caught=2, black_caught=3)) == -50 - 15 - 200 - 15


def test_cards_left_are_taken_off_whatever_their_sign():
    assert [score(CLASSIC, Tally(melded=100, left=left)) for left in (35, -35)] == [100 - 35] * 2


def test_an_exact_cut_is_paid_for_each_player_and_an_adjustment_is_added():
    tally = Tally(extras={"exact_cut": 2}, adjustment={"points": -50, "reason": "misdeal"})
    assert score(PRESETS["eleven"], tally) == 2 * 300 - 50


def test_a_milestone_is_paid_once_however_far_it_is_passed():
    scores = [score(PRESETS["hand-knee-foot"], Tally(red_laid=count)) for count in (6, 7, 14)]
    assert scores == [600, 700 + 300, 1400 + 300]


def test_a_milestone_adds_up_all_that_it_counts():
    profile = house(milestones=[{"name": "Three books", "count": ["clean", "dirty"], "at_least": 3, "points": 250}])
    assert score(profile, Tally(books={"clean": 1, "dirty": 2})) == 500 + 2 * 300 + 250


def test_going_out_pays_the_bonus_of_its_own_round():
    profile = house(rounds=[{"opening": 50}, {"opening": 90, "going_out": 400}])
    assert [score(profile, Tally(went_out=True), number) for number in (1, 2)] == [100, 400]


def test_a_bare_total_already_holds_the_bonus_for_going_out():
    assert score(CLASSIC, Tally(total=1935, went_out=True)) == 1935


@seeded
@given(st.data(), profiles(), st.integers(1, 7))
def test_a_breakdown_adds_up_to_its_total(data, profile, number):
    tally = data.draw(tallies(profile))
    parts = breakdown(profile, tally, number)
    lines = parts.base_lines + parts.count_lines
    assert sum(line.points for line in lines) == score(profile, tally, number)
    assert all(line.points == line.count * line.each for line in lines if line.count)


@seeded
@given(st.data(), profiles())
def test_any_count_scores_what_the_rules_add_up_to(data, profile):
    tally = data.draw(counted_tallies(profile))
    held = tally.books | tally.extras | {"red_laid": tally.red_laid}

    def worth(pile):
        return pile if isinstance(pile, int) else sum(profile.cards[rank] * count for rank, count in pile.items())

    assert score(profile, tally) == (
        sum(kind.points * held.get(kind.key, 0) for kind in profile.books + profile.extras)
        + tally.red_laid * (profile.threes.red_laid or 0)
        + tally.red_caught * profile.threes.red_caught
        + tally.black_caught * profile.threes.black_caught
        + worth(tally.melded)
        - worth(tally.left)
        + tally.went_out * profile.as_json()["rounds"][0].get("going_out", profile.going_out)
        + sum(one.points for one in profile.milestones if sum(held.get(key, 0) for key in one.count) >= one.at_least)
        + (tally.adjustment.points if tally.adjustment else 0)
    )
