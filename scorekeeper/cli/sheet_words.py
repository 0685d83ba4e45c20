"""What `scorekeeper import` says of a sheet: its account, its question and its refusal."""

import re
import shlex
from collections.abc import Iterator, Sequence

from rules.words import counted
from scorekeeper.cli.output import print_table
from scorekeeper.models.keys import visible
from scorekeeper.presenters.sheet_account import folded
from scorekeeper.transfer.sheets.read.account import Section
from scorekeeper.transfer.sheets.read.answers import Answers, Question
from scorekeeper.transfer.sheets.read.sheet import Sheet

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _harmless(text: str) -> str:
    """A terminal would obey the control characters in a cell."""
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", visible(text))


def say(text: str, depth: int = 0) -> None:
    print("  " * depth + _harmless(text))


def print_account(sections: Sequence[Section]) -> None:
    for alike in folded(sections):
        if alike.left_out:
            say(f"{alike.places}: left out, because {alike.left_out}", 1)
        else:
            say(f"{alike.places}: {counted(alike.games, 'game')}" if alike.games else f"{alike.places}:", 1)
        for columns, words, reason in alike.readings:
            say(f"{columns}: {words.lower()}, because {reason}" if reason else f"{columns}: {words.lower()}", 2)


def print_question(file: str, question: Question, sections: Sequence[Section]) -> None:
    say(f"scorekeeper: {file}: {question.words}")
    for choice in question.choices:
        say(choice.words, 1)
        if choice.outcome:
            say(choice.outcome, 2)
        say(f"add {shlex.join(_flags(choice.answer))}", 2)
    _print_so_far(sections)


def _flags(answer: Answers) -> Iterator[str]:
    for column, field in answer.picks.items():
        yield from ("--map", f"{field}={column}")
    if answer.dates:
        yield from ("--dates", answer.dates)
    if answer.scores:
        yield from ("--scores", answer.scores)
    if answer.zeros:
        yield from ("--zeros", answer.zeros)
    if answer.rows:
        yield from ("--rows", answer.rows)
    if answer.teams is not None:
        yield from ("--teams", str(answer.teams or "all"))


def print_refusal(file: str, sheet: Sheet) -> None:
    for fault in sheet.faults:
        say(f"scorekeeper: {file}: {fault}")
    if sheet.needs_columns:
        say("scorekeeper: say what a column is with --map side=COLUMN, --map score=COLUMN or --map ignore=COLUMN")
        _print_so_far(sheet.sections)
    if sheet.example:
        say("A layout like this would work:")
        print_table([["", *map(_harmless, row)] for row in sheet.example], words=1 + len(sheet.example[0]))


def _print_so_far(sections: Sequence[Section]) -> None:
    if sections:
        say("So far it is read like this:")
        print_account(sections)
