"""What is said about a section of a file, each thing with its place."""

import re
from dataclasses import dataclass, field

from rules.reading import Fault
from rules.words import number
from scorekeeper.transfer.sheets.read.answers import Answers, Choice, Question
from scorekeeper.transfer.sheets.read.worksheet import letter

MOST_FAULTS = 1000
"""Reading stops here, so that a file that is wrong throughout is refused quickly."""
_MOST_CAUSES, _PLACES_SHOWN, _MOST_NOTES = 20, 4, 100
_PARTICULARS = re.compile(r"""(['"]).*\1|[\d,−-]+""")


@dataclass(frozen=True)
class Remark:
    """One cause, at one place. Those of a kind are told together."""

    kind: str
    place: str
    words: str


@dataclass
class Report:
    """What is wrong with a section, what is in doubt, and what its reader should know."""

    worksheet: str = ""
    faults: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    question: Question | None = None

    def place(self, row: int, column: int | None = None) -> str:
        where = f"row {row}" + ("" if column is None else f", column {letter(column)}")
        # "2021, row 4" would read as a date.
        name = f"worksheet {self.worksheet}" if self.worksheet[:1].isdigit() else self.worksheet
        return f"{name}, {where}" if name else where

    def fault(self, row: int, column: int | None, cause: str, kind: str = "") -> None:
        """A cause that holds a name needs a `kind`."""
        self.faults.append(Remark(kind or _PARTICULARS.sub("", cause), self.place(row, column), cause))

    def note(self, row: int, text: str, kind: str = "") -> None:
        self.notes.append(Remark(kind or _PARTICULARS.sub("", text), self.place(row), text))

    def ask(self, words: str, *choices: tuple[str, Answers]) -> None:
        """Only the first is kept. Reading goes on, so that there is an account to show."""
        self.question = self.question or Question(words, tuple(Choice(*each) for each in choices))


def faults_by_cause(remarks: list[Remark]) -> list[Fault]:
    found = [Fault((place,), words) for place, words in _by_kind(remarks, whole=len(remarks) < MOST_FAULTS)]
    more = [Fault((), f"these are the first {_MOST_CAUSES} causes")] * (len(found) > _MOST_CAUSES)
    return found[:_MOST_CAUSES] + more


def notes_by_cause(remarks: list[Remark]) -> list[str]:
    return [f"{place}: {words}" for place, words in _by_kind(remarks, whole=True)][:_MOST_NOTES]


def _by_kind(remarks: list[Remark], *, whole: bool) -> list[tuple[str, str]]:
    kinds: dict[str, dict[str, str]] = {}
    for remark in remarks:
        kinds.setdefault(remark.kind, {}).setdefault(remark.place, remark.words)
    told = []
    for places in kinds.values():
        (first, words), others = next(iter(places.items())), list(places)[1:]
        shown = others[: _PLACES_SHOWN - 1]
        if left := len(others) - len(shown):
            shown.append(f"and {number(left) if whole else 'many'} more")
        told.append((first, f"{words} (likewise {'; '.join(shown)})" if shown else words))
    return told
