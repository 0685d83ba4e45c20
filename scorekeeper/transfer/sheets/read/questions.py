"""Gives a question its outcomes, by reading the file in each way."""

from collections.abc import Sequence
from dataclasses import replace

from rules.reading import Fault
from rules.words import counted, number
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read.answers import Question

Outcome = tuple[list[SheetGame], list[Fault]]


def matters(outcomes: Sequence[Outcome]) -> bool:
    return any(each != outcomes[0] for each in outcomes)


def with_outcomes(question: Question, outcomes: Sequence[Outcome]) -> Question:
    """Each is told by its count of games, and by the first game that the others don't have."""
    read = [games for games, faults in outcomes if not faults]
    shared = set.intersection(*map(set, read)) if len(read) > 1 else set()
    choices = []
    for choice, (games, faults) in zip(question.choices, outcomes, strict=True):
        if faults:
            told = f"The sheet can't be read that way ({faults[0]})."
        elif own := [game for game in games if game not in shared]:
            told = f"{counted(len(games), 'game')}. {_told(min(own, key=_in_the_file))}"
        else:
            told = f"{counted(len(games), 'game')}."
        choices.append(replace(choice, outcome=told))
    return replace(question, choices=tuple(choices))


def _in_the_file(game: SheetGame) -> tuple[str, int]:
    worksheet, _, row = game.place.rpartition("row ")
    return worksheet, int(row)


def _told(game: SheetGame) -> str:
    day = f", on {game.date.day} {game.date:%B %Y}" if game.date else ""
    scores = ", ".join(f"{side} {number(total)}" for side, total in zip(game.sides, game.totals, strict=True))
    return f"The one from {game.place}{day}: {scores}."
