"""Random clubs in random layouts. `random_shares` tries more seeds, and shows any one of them."""

from dataclasses import replace
from datetime import date

import pytest

from tests.transfer.sheets.random_sheets import RandomSheet, Result, random_sheet
from tests.transfer.sheets.random_verdicts import ASKED, RIGHT, WRONG, verdict

SEEDS = range(200)


def test_no_sheet_gives_a_wrong_table_and_nine_in_ten_are_right_unaided():
    verdicts = {seed: verdict(random_sheet(seed)) for seed in SEEDS}

    assert {seed: found.why for seed, found in verdicts.items() if found.kind == WRONG} == {}
    assert sum(found.kind == RIGHT for found in verdicts.values()) >= 0.9 * len(SEEDS)


@pytest.mark.parametrize(("written", "kind"), [("2024-03-04", RIGHT), ("3/4/2024", ASKED)])
def test_a_table_that_differs_in_any_way_is_judged_wrong(written, kind):
    data = f"Date,Round,Ada & Ben,Cleo & Dev\n{written},1,2150,980\n,2,-215,600\n".encode()
    game = {
        "day": date(2024, 3, 4),
        "sides": [("Ada", "Ben"), ("Cleo", "Dev")],
        "scores": [(2150, -215), (980, 600)],
        "note": "",
    }
    sheet = RandomSheet("by hand", [], {}, data, [Result.of(**game)])
    changes = {
        "day": date(2024, 3, 5),
        "sides": [("Ada", "Cleo"), ("Ben", "Dev")],
        "scores": [(-215, 2150), (600, 980)],
        "note": "Close one!",
    }

    assert verdict(sheet).kind == kind
    for aspect, other in changes.items():
        assert verdict(replace(sheet, expected=[Result.of(**game | {aspect: other})])).kind == WRONG
