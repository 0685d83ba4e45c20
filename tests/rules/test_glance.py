"""A profile's short tables, and what sets it apart."""

import pytest

from rules import glance
from rules.presets import CLASSIC, PRESETS
from tests.rules.tables import house


@pytest.mark.parametrize(
    ("minimums", "play_to", "table"),
    [
        ([50, 50], None, [("Every round", 50)]),
        ([50, 50, 90, 50], None, [("Rounds 1–2", 50), ("Round 3", 90), ("Round 4", 50)]),
        ([50, 90, 90], 10_000, [("Round 1", 50), ("From round 2", 90)]),
    ],
)
def test_rounds_in_a_row_that_open_alike_share_a_line(minimums, play_to, table):
    assert glance.openings(house(rounds=[{"opening": each} for each in minimums], play_to=play_to)) == table


def test_the_first_band_holds_for_every_score_under_the_second():
    bands = [{"from": 0, "opening": 15}, {"from": 1500, "opening": 90}]
    assert glance.openings(house(opening_by_score=bands)) == [("Under 1,500", 15), ("From 1,500", 90)]
    assert glance.openings(house(opening_by_score=bands[:1])) == [("Every round", 15)]


def test_each_built_in_is_shown_by_something_that_no_other_has():
    presets = list(PRESETS.values())
    for preset, shown in zip(presets, glance.set_apart(presets), strict=True):
        others = {trait for other in presets if other != preset for trait in glance.traits(other)}
        assert set(shown) - others, preset.name


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"play_to": 20_000}, "Play to 20,000"),
        ({"rounds": [{"opening": each} for each in (60, 90, 120, 150)]}, "Open with 60, 90, 120, 150"),
        ({"cards": CLASSIC.cards | {"8": 5, "9": 5}}, "4 to 9: 5 each"),
        ({"extras": [{"key": "sweep", "name": "Sweep", "points": 50, "per": "side"}]}, "Sweep +50"),
    ],
)
def test_the_one_thing_in_which_two_sets_differ_is_shown(change, words):
    _, shown = glance.set_apart([CLASSIC, house(**change)])
    assert words in [trait.words for trait in shown]
