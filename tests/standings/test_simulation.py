"""The rating, tried on made-up players of known strength."""

import pytest

from tests.standings.simulation import CLUBS, REPORTED_SEEDS, Club, compare

pytestmark = pytest.mark.slow


def test_in_a_usual_club_the_rating_is_about_as_close_to_the_truth_as_share_of_wins():
    found = compare(CLUBS["12 players, 20 nights"], REPORTED_SEEDS)
    assert found.rating == pytest.approx(found.win_share, abs=0.02)
    assert found.rating - found.win_share <= found.margin


def test_where_skill_outweighs_luck_the_rating_finds_nearly_the_true_order():
    assert compare(Club(nights=200, skill=5_000), range(10)).rating > 0.9
