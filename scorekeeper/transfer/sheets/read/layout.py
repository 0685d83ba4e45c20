"""Finds a worksheet's header, and from it which column holds what."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from openpyxl.utils import get_column_letter

from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read import cells
from scorekeeper.transfer.sheets.read.headers import IGNORE, role_of

Row = list[str]
Picks = Mapping[str, str]
"""What a person says that columns are, by each one's header or letter."""

MOST_COLUMNS = 300
_MOST_TITLE_ROWS = 50


class NoLayout(Exception):
    """The header lacks a column that any sheet needs."""


def letter(column: int) -> str:
    return get_column_letter(column + 1) if column < 18_000 else str(column + 1)


def at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


@dataclass(frozen=True)
class Slot:
    """Where a row gives one side's score."""

    scores: tuple[int, ...]
    """The columns that are added up."""
    names: tuple[int, ...] = ()
    """The columns that name the side. In a wide sheet there are none, and `header` does."""
    header: str = ""


@dataclass
class Layout:
    header: Row
    roles: list[str]
    slots: list[Slot] = field(default_factory=list)
    round_columns: tuple[int, ...] = ()
    """Where a row holds all of a side's rounds."""
    team_name: int | None = None
    notes: list[str] = field(default_factory=list)

    def columns(self, *roles: str) -> tuple[int, ...]:
        return tuple(column for column, role in enumerate(self.roles) if role in roles)

    def column(self, role: str) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    @property
    def is_long(self) -> bool:
        return len(self.slots) == 1

    def as_picked(self) -> list[tuple[str, str]]:
        """Each column's name, and the field that it is read as."""
        used = dict.fromkeys((column for slot in self.slots for column in slot.scores), "score")
        used |= dict.fromkeys((column for slot in self.slots for column in slot.names), "side")
        used |= dict.fromkeys(self.round_columns, "one round")
        named = ("date", "game", "round", "season", "friendly", "guests", "sitting")
        unsettled = () if self.slots else ("side", "score")
        return [
            (name, used.get(column, role if role in named + unsettled else IGNORE))
            for column, (name, role) in enumerate(zip(_labels(self.header), self.roles, strict=True))
        ]


def _labels(header: Row) -> list[str]:
    """Columns with the same heading are told apart by their letters."""
    times = Counter(map(name_key, header))
    return [
        f"{name} ({letter(column)})" if name and times[name_key(name)] > 1 else name or letter(column)
        for column, name in enumerate(header)
    ]


def columns_by_name(header: Row) -> dict[str, int]:
    """Every name that a person can pick a column by."""
    every = (map(letter, range(len(header))), _labels(header), header)
    return {name_key(name): column for names in every for column, name in enumerate(names) if name}


def _picked(header: Row, picks: Picks) -> dict[int, str]:
    by_name = columns_by_name(header)
    return {by_name[name_key(name)]: role for name, role in picks.items() if name_key(name) in by_name}


def could_be_header(row: Row) -> bool:
    """It has words where data has scores. "1, 2, 3, 4" over the rounds is allowed."""
    filled = [cell for cell in row if cell]
    if not 2 <= len(filled) <= MOST_COLUMNS:
        return False
    figures = [cell for cell in filled if cells.is_score(cell) or cells.is_failed(cell)]
    in_order = len(figures) > 2 and figures == [str(each) for each in range(1, len(figures) + 1)]
    return len(figures) < len(filled) and (in_order or not figures)


def has_scores(row: Row) -> bool:
    return sum(map(cells.is_score, row[:MOST_COLUMNS])) > 1 and not could_be_header(row)


def find_header(rows: Sequence[tuple[int, Row]], picks: Picks) -> int | None:
    """Titles and notes may stand above it."""
    wanted = set(map(name_key, picks))

    def fit(index: int) -> tuple[int, int, int]:
        """Of headers that are as well known, the first that stands over scores, or else the widest."""
        row = rows[index][1]
        words = [cell for cell in row if not cells.is_blank(cell)]
        known = len({name_key(cell) if name_key(cell) in wanted else role_of(cell) for cell in words} - {""})
        below = (each for _, each in rows[index + 1 : index + 4] if sum(map(bool, each)) > 1)
        over_scores = has_scores(next(below, []))
        return known, len(rows) - index if over_scores else 0, sum(map(bool, row))

    candidates = [index for index, (_, row) in enumerate(rows[:_MOST_TITLE_ROWS]) if could_be_header(row)]
    return max(candidates, key=fit, default=None)


def named(header: Row, picks: Picks) -> Layout:
    """The columns' roles, with no slots yet. A pick takes its field from the column that would have had it."""
    header = header[:MOST_COLUMNS]
    roles = ["one round" if cell.isdecimal() else role_of(cell) for cell in header]
    picked = _picked(header, picks)
    rivals = {"score": ("score", "total", "one round"), "side": ("side", "partner", "rival", "one of the sides")}
    replaced = {role for each in picked.values() for role in rivals.get(each, (each,))}
    if list(picked.values()).count("score") > 1:
        # In a wide sheet, any unknown column could be a side's scores.
        replaced.add("")
    return Layout(
        header, [picked.get(column, IGNORE if role in replaced else role) for column, role in enumerate(roles)]
    )
