"""What each part of a sheet was taken as, folded short. The preview and the command both give it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.words import listed
from scorekeeper.transfer.sheets.read.account import Column, Section
from scorekeeper.transfer.sheets.read.answers import IGNORE, MEANINGS

_ROWS_NAMED = 5


class Reading(NamedTuple):
    """Columns that were taken in one way, for one reason."""

    columns: str
    words: str
    reason: str


@dataclass
class Alike:
    """Sections that were read in the same way, though their teams may differ."""

    sections: list[Section]

    @property
    def games(self) -> int:
        return sum(section.games for section in self.sections)

    @property
    def left_out(self) -> str:
        return self.sections[0].left_out

    @cached_property
    def places(self) -> str:
        rows: dict[str, list[int]] = {}
        for section in self.sections:
            rows.setdefault(section.worksheet, []).append(section.row)
        return "; ".join(place(worksheet, own) for worksheet, own in rows.items())

    @cached_property
    def readings(self) -> list[Reading]:
        found: dict[tuple[str, str], dict[str, None]] = {}
        for section in self.sections:
            for column, label in zip(section.columns, labels(section.columns), strict=True):
                how = (MEANINGS[IGNORE], "") if section.left_out else (column.words, column.reason)
                found.setdefault(how, {})[label] = None
        return [Reading(listed(own), *how) for how, own in found.items()]


def folded(sections: Sequence[Section]) -> list[Alike]:
    found: dict[Hashable, Alike] = {}
    for section in sections:
        how = frozenset(
            (column.meaning, column.reason, "" if column.meaning == "player" else column.heading)
            for column in section.columns
        )
        found.setdefault((section.left_out, how), Alike([])).sections.append(section)
    return list(found.values())


def place(worksheet: str, rows: Sequence[int]) -> str:
    """`rows` are those of its headers."""
    name = f"worksheet {worksheet}" if worksheet else "the sheet"
    numbers = [str(row) for row in rows if row]
    if len(numbers) > _ROWS_NAMED:
        numbers[_ROWS_NAMED - 1 :] = [f"{len(numbers) - _ROWS_NAMED + 1:,} more"]
    if len(numbers) > 1:
        return f"{name}, from rows {listed(numbers)}"
    return name if numbers in ([], ["1"]) else f"{name}, from row {numbers[0]}"


def labels(columns: Sequence[Column]) -> list[str]:
    """A letter is given only where the heading doesn't tell which column is meant."""
    times = Counter(column.heading for column in columns)
    return [
        f"column {each.letter}"
        if not each.heading
        else f"{each.heading} ({each.letter})"
        if times[each.heading] > 1
        else each.heading
        for each in columns
    ]
