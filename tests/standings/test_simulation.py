"""The rankings, tried on made-up players of known strength."""

import pytest

from tests.standings.simulation import CLUBS, REPORTED_SEEDS, Club, compare

pytestmark = pytest.mark.slow


def test_in_a_usual_club_margin_is_closer_to_the_truth_than_share_of_wins_and_the_rating_is_not():
    found = compare(CLUBS["12 players, 20 nights"], REPORTED_SEEDS)
    assert found.rating == pytest.approx(found.win_share, abs=0.02)
    assert found.rating - found.win_share <= found.rating_error
    assert found.margin - found.win_share > 3 * found.margin_error


def test_where_skill_outweighs_luck_the_rating_finds_nearly_the_true_order():
    assert compare(Club(nights=200, skill=5_000), range(10)).rating > 0.9
