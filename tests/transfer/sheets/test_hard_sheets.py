"""Sheets that are easy to misread give their games, or their cause, however they were saved."""

import csv
import json

import pytest
from openpyxl import load_workbook

from scorekeeper.cli import main
from scorekeeper.models import Game
from tests.transfer.sheets.reading import read
from tests.transfer.sheets.saving import SAMPLES, as_text, as_xlsx

HARD = SAMPLES / "hard"
EXPECTED = json.loads((HARD / "expected.json").read_text())
CAUSES = {
    "other-app-export.json": "another app's export (BG Stats)",
    "scores-in-one-cell.csv": "several players' scores are written in one cell",
    "game-number-slip.csv": "the game number is missing",
}
ASKS = "running-totals.csv"
SAVED = {
    "semicolons": lambda rows: as_text(rows, ";", "cp1252"),
    "tabs": lambda rows: as_text(rows, "\t", "utf-16"),
    "a workbook": as_xlsx,
    "titled": lambda rows: as_text([["Our scores"], [], *rows, [], ["Thanks for playing"]]),
    "blank rows": lambda rows: as_text([each for row in rows for each in (row, [])]),
    "blank columns": lambda rows: as_xlsx([["", *row, ""] for row in rows]),
    "upper case": lambda rows: as_text([[str(cell).upper() for cell in row] for row in rows]),
    "thousands": lambda rows: as_text([[f"{int(c):,}" if str(c).isdecimal() else c for c in row] for row in rows]),
}


def in_any_order(games):
    return sorted(sorted((sorted(map(str.title, players)), total) for players, total in game) for game in games)


def rows_of(name):
    if name.endswith(".csv"):
        return list(csv.reader((HARD / name).read_text().splitlines()))
    rows = load_workbook(HARD / name).worksheets[0].iter_rows(values_only=True)
    return [["" if cell is None else cell for cell in row] for row in rows]


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - CAUSES.keys()))
def test_a_hard_sheet_imports_to_its_games(name, db, capsys):
    call = ["import", str(HARD / name), "--club", "Thursday"]
    if name == ASKS:
        assert main(call) == 2
        said = capsys.readouterr().err
        assert "running totals" in said and "--scores running" in said
        assert not Game.objects.exists()
        call += ["--scores", "running"]
    assert main(call) == 0
    imported = [
        [([seat.player.name for seat in side.seats.all()], side.total) for side in game.sides.all()]
        for game in Game.objects.all()
    ]
    assert in_any_order(imported) == in_any_order(EXPECTED[name]["games"])


@pytest.mark.parametrize("name", CAUSES)
def test_a_hard_sheet_that_cannot_be_read_is_refused_with_its_cause_once(name, db, capsys):
    assert main(["import", str(HARD / name), "--club", "Thursday"]) == 2
    assert capsys.readouterr().err.count(CAUSES[name]) == 1


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.endswith(".json")])
def test_a_hard_sheet_saved_another_way_reads_the_same(name, how):
    sheet = read(SAVED[how](rows_of(name)), scores="running" if name == ASKS else "")
    if name in CAUSES:
        [fault] = sheet.faults
        assert CAUSES[name] in str(fault)
    else:
        games = [
            [(side.players, sum(points)) for side, *points in zip(game.sides, *game.rounds, strict=True)]
            for game in sheet.games
        ]
        assert in_any_order(games) == in_any_order(EXPECTED[name]["games"])
