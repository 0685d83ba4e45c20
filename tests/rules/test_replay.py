"""A game scored again under other rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.presets import CLASSIC, PRESETS
from rules.replay import Replay, fit, sample_round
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


def test_longer_rules_would_go_on_and_shorter_ones_leave_rounds_out():
    played = game(*[(100, 50)] * 4)
    assert Replay(played, house(play_to=10_000)).needs_more_rounds
    shorter = Replay(played, house(rounds=[{"opening": 50}] * 3))
    assert (shorter.needs_more_rounds, shorter.after.totals) == (False, (3 * 100, 3 * 50))


@seeded
@given(profiles(), profiles(), st.data())
def test_any_count_fits_any_rules_and_its_own_rules_change_nothing(old, new, data):
    tally = data.draw(tallies(old))
    assert list(misfits(new, fit(new, tally))) == []
    same = Replay(game((tally, 0), profile=old), old)
    assert (same.after, same.dropped, same.points_only) == (same.before, {}, 0)


@seeded
@given(profiles())
def test_the_sample_round_has_something_on_every_line(profile):
    sample = sample_round(profile)
    assert list(misfits(profile, sample)) == []
    assert all(price.count(sample) for price in prices(profile))
