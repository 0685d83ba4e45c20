"""Whether the reader was right about a random sheet, asked, refused or was wrong."""

from dataclasses import dataclass

from scorekeeper.transfer.sheets.read.answers import Answers
from scorekeeper.transfer.sheets.read.sheet import read_sheet
from tests.transfer.sheets.random_sheets import Result

KINDS = RIGHT, ASKED, REFUSED, WRONG = "right", "asked", "refused", "wrong"
MOST_QUESTIONS = 5


@dataclass(frozen=True)
class Verdict:
    kind: str
    why: str = ""


def verdict(sheet, answers=None, asked=0):
    answers = answers or Answers()
    found = read_sheet(sheet.data, answers)
    if found.faults:
        causes = [str(fault) for fault in found.faults]
        return Verdict(REFUSED, causes[0]) if all(causes) else Verdict(WRONG, "a refusal with no cause")
    if not found.question:
        got = results(found)
        return Verdict(RIGHT) if got == sheet.expected else Verdict(WRONG, _difference(sheet.expected, got))
    if asked == MOST_QUESTIONS:
        return Verdict(WRONG, "questions without end")
    ends = []
    for choice in found.question.choices:
        ends.append(verdict(sheet, answers | choice.answer, asked + 1))
        if ends[-1].kind in (RIGHT, ASKED):
            return Verdict(ASKED, found.question.words)
    # Where one choice gives a wrong table and none the right one, somebody will pick it.
    if ends and all(end.kind == REFUSED for end in ends):
        return ends[0]
    return Verdict(WRONG, "no choice is right")


def results(found):
    return sorted(
        Result.of(game.date, [side.players for side in game.sides], zip(*game.rounds, strict=True), game.note)
        for game in found.games
    )


def _difference(expected, got):
    aspects = {
        "players": lambda game: sorted(player for names, _ in game.sides for player in names),
        "sides": lambda game: [names for names, _ in game.sides],
        "totals": lambda game: [sum(scores) for _, scores in game.sides],
        "rounds": lambda game: game.sides,
        "dates": lambda game: game.day,
    }
    if len(got) != len(expected):
        return "too many games" if len(got) > len(expected) else "too few games"
    for name, aspect in aspects.items():
        if sorted(map(aspect, got)) != sorted(map(aspect, expected)):
            return f"other {name}"
    return "other notes, or dates on other games"
