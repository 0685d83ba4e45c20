"""A game scored again under other rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.carrying import carried
from rules.presets import CLASSIC, PRESETS
from rules.replay import Replay, ShortOpening, fit, sample_round
from rules.scoring import prices
from rules.tally import Tally, misfits
from tests.rules.strategies import profiles, seeded, tallies
from tests.rules.tables import game, house

pytestmark = pytest.mark.slow


def test_a_dearer_clean_book_can_change_the_winner():
    played = game((Tally(books={"clean": 1}, melded=70), 600), ended="finished")
    replay = Replay(played, PRESETS["seven-hundred"])
    assert (replay.before.totals, replay.after.totals) == ((500 + 70, 600), (700 + 70, 600))
    assert (replay.other_winner, replay.total_only, replay.points_only, replay.dropped) == (True, 1, 0, {})


def test_what_the_new_rules_lack_is_dropped_and_named():
    tally = Tally(books={"clean": 1, "wild": 2}, red_laid=3, melded=400)
    replay = Replay(game((tally, tally), (tally, None)), PRESETS["eleven"])
    assert replay.dropped == {"Wild books": 3 * 2, "Red threes laid": 3 * 3}
    assert replay.after.totals == (2 * (500 + 400), 500 + 400)


def test_new_card_values_reach_counted_cards_and_not_bare_points():
    played = game((Tally(melded={"joker": 2}), Tally(melded=100)))
    replay = Replay(played, house(cards=CLASSIC.cards | {"joker": 70}))
    assert (replay.after.totals, replay.points_only) == ((2 * 70, 100), 1)


def test_a_counted_pile_is_unsure_once_its_ranks_differ_in_value():
    played = game((Tally(melded=dict.fromkeys(["8", "K"], 4)), Tally(melded={"joker": 1})))
    assert Replay(played, house(cards=CLASSIC.cards | {"9": 5})).points_only == 1


def test_a_pile_whose_ranks_come_to_differ_keeps_its_points_and_other_piles_are_priced_anew():
    four_to_nine = PRESETS["ten-thousand"]
    played = game((Tally(melded={"9": 40}), Tally(melded={"9": 10, "joker": 1}, left={"9": 2})), profile=four_to_nine)
    replay = Replay(played, house(cards=CLASSIC.cards | {"joker": 70}))
    assert (replay.after.totals, replay.points_only, replay.dropped) == ((40 * 5, 10 * 5 + 70 - 2 * 5), 2, {})


def with_own(key, name, of, points):
    book = {"key": f"book_{key}", "name": name, "of": of, "points": points}
    extra = {"key": f"extra_{key}", "name": "Perfect deal", "per": "any", "points": points // 10}
    return house(books=[*CLASSIC.as_json()["books"], book], extras=[extra])


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        (("Eights", "other"), ("eights", "other"), True),
        (("Eights", "other"), ("Book of eights", "8"), True),
        (("Eights", "8"), ("Snowmen", "8"), True),
        (("Eights", "other"), ("Run", "other"), False),
    ],
)
def test_a_home_made_book_and_extra_are_known_in_another_tables_rules_and_priced_anew(old, new, kept):
    tally = Tally(books={"book_a": 2}, extras={"extra_a": 1}, melded=140)
    replay = Replay(game((tally, 0), profile=with_own("a", *old, 1000)), with_own("b", *new, 2000))
    assert replay.after.totals == (2 * 2000 * kept + 200 + 140, 0)
    assert replay.dropped == ({} if kept else {"Eights books": 2})


def test_only_a_count_that_the_new_opening_puts_short_is_named():
    played = game((Tally(melded=55), Tally(melded=45)), (Tally(melded=120), Tally()))
    replay = Replay(played, house(rounds=[{"opening": 60}, {"opening": 120}]))
    assert replay.short_openings == [ShortOpening(round=1, side=0, laid=55, minimum=60)]


def test_longer_rules_would_go_on_and_shorter_ones_leave_rounds_out():
    played = game(*[(100, 50)] * 4)
    assert Replay(played, house(play_to=10_000)).needs_more_rounds
    shorter = Replay(played, house(rounds=[{"opening": 50}] * 3))
    assert (shorter.needs_more_rounds, shorter.after.totals) == (False, (3 * 100, 3 * 50))
    assert shorter.rounds_lost == [4]


@seeded
@given(profiles(), profiles(), st.data())
def test_any_count_fits_any_rules_and_its_own_rules_change_nothing(old, new, data):
    tally = data.draw(tallies(old))
    assert list(misfits(new, fit(new, tally))) == []
    assert list(misfits(new, Tally.model_validate(carried(old, new, tally).as_json()))) == []
    same = Replay(game((tally, 0), profile=old), old)
    assert (same.after, same.dropped, same.points_only) == (same.before, {}, 0)


@seeded
@given(profiles())
def test_the_sample_round_has_something_on_every_line(profile):
    sample = sample_round(profile)
    assert list(misfits(profile, sample)) == []
    assert all(price.count(sample) for price in prices(profile))
