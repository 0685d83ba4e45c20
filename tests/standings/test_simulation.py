"""What the docs say of the rating is what the simulation finds."""

import re
from pathlib import Path

import pytest

from tests.standings.simulation import CLUBS, REPORTED_SEEDS, Club, compare

DOC = (Path(__file__).parents[2] / "docs" / "standings.md").read_text(encoding="utf-8")
USUAL = "12 players, 20 nights"


def test_the_docs_give_the_simulations_figures_and_say_that_the_rating_is_no_closer():
    found = compare(CLUBS[USUAL], REPORTED_SEEDS)
    rating, win_share, _, _, alone = map(float, re.findall(r"0\.\d+", re.search(rf"\| {USUAL} \|.*", DOC)[0]))
    assert (rating, win_share, alone) == pytest.approx(found[:3], abs=0.001)
    assert ("It is no better than share of wins" in DOC) == (found.rating - found.win_share <= found.margin)


def test_where_skill_outweighs_luck_the_rating_finds_nearly_the_true_order():
    assert compare(Club(nights=200, skill=5_000), range(10)).rating > 0.9
