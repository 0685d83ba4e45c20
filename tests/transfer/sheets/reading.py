"""Reads a sheet, and gives what came of it in forms that are easy to compare."""

from textwrap import dedent

from scorekeeper.transfer.sheets.read.sheet import read_sheet


def read(sheet, picks=None, order=""):
    return read_sheet(dedent(sheet).lstrip("\n").encode() if isinstance(sheet, str) else sheet, picks or {}, order)


def games(sheet, picks=None, order=""):
    """Each game as its sides' scores, round by round."""
    found = read(sheet, picks, order)
    assert found.report.faults == []
    return [
        {" & ".join(side.players): [scores[at] for scores in game.rounds] for at, side in enumerate(game.sides)}
        for game in found.games
    ]


def faults(sheet, picks=None, order=""):
    return [str(fault) for fault in read(sheet, picks, order).report.faults]


def notes(sheet):
    return read(sheet).report.notes
