"""Reads a sheet, and gives what came of it in forms that are easy to compare."""

from textwrap import dedent

from scorekeeper.transfer.sheets.read.answers import Answers
from scorekeeper.transfer.sheets.read.sheet import read_sheet


def read(sheet, picks=None, order="", **answers):
    data = dedent(sheet).lstrip("\n").replace(" | ", "\n").encode() if isinstance(sheet, str) else sheet
    return read_sheet(data, Answers(picks or {}, order, **answers))


def games(sheet, picks=None, order="", **answers):
    """Each game as its sides' scores, round by round."""
    found = read(sheet, picks, order, **answers)
    assert (found.faults, found.question) == ([], None)
    return [
        {" & ".join(side.players): [scores[at] for scores in game.rounds] for at, side in enumerate(game.sides)}
        for game in found.games
    ]


def faults(sheet, picks=None, order=""):
    return [str(fault) for fault in read(sheet, picks, order).faults]


def notes(sheet):
    return read(sheet).notes


def meanings(sheet, section=0):
    """Each column's heading, with what it was taken as."""
    return {column.heading: column.meaning for column in read(sheet).sections[section].columns}


def reason(sheet, heading):
    return next(column.reason for column in read(sheet).sections[0].columns if column.heading == heading)


def choices(sheet):
    """The games that each answer to the sheet's question gives."""
    found = read(sheet)
    assert (found.games, found.faults) == ([], [])
    return [_whatever_else_is_asked(sheet, choice.answer) for choice in found.question.choices]


def _whatever_else_is_asked(sheet, answers):
    """Any further question gets its first answer."""
    rest = {name: getattr(answers, name) for name in ("scores", "teams", "rows", "zeros")}
    if question := read(sheet, answers.picks, answers.dates, **rest).question:
        return _whatever_else_is_asked(sheet, answers | question.choices[0].answer)
    return games(sheet, answers.picks, answers.dates, **rest)
