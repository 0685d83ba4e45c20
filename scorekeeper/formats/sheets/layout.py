"""Finds a worksheet's header, and from it which column holds what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from openpyxl.utils import get_column_letter

from scorekeeper.formats.sheets import cells
from scorekeeper.formats.sheets.headers import IGNORE, SCORE_WORDS, role_of
from scorekeeper.models.keys import name_key

Row = list[str]
Picks = Mapping[str, str]
"""What a person says that columns are, by each one's header or letter."""

MOST_COLUMNS = 300
_MOST_TITLE_ROWS, _SAMPLE = 50, 2000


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
        named = ("date", "game", "round") if self.slots else ("date", "game", "round", "side", "score")
        return [
            (header or letter(column), used.get(column, role if role in named else IGNORE))
            for column, (header, role) in enumerate(zip(self.header, self.roles, strict=True))
        ]


def _picked(header: Row, picks: Picks) -> dict[int, str]:
    by_name = {name_key(letter(column)): column for column in range(len(header))}
    by_name |= {name_key(name): column for column, name in enumerate(header) if name}
    return {by_name[name_key(name)]: role for name, role in picks.items() if name_key(name) in by_name}


def could_be_header(row: Row) -> bool:
    """It has words where data has scores. "1, 2, 3, 4" over the rounds is allowed."""
    filled = [cell for cell in row if cell]
    figures = [cell for cell in filled if cells.is_score(cell)]
    in_order = len(figures) > 2 and figures == [str(each) for each in range(1, len(figures) + 1)]
    return 2 <= len(filled) <= MOST_COLUMNS and len(figures) < len(filled) and (in_order or not figures)


def find_header(rows: Sequence[tuple[int, Row]], picks: Picks) -> int | None:
    """Titles and notes may stand above it."""
    wanted = set(map(name_key, picks))

    def fit(index: int) -> tuple[int, int]:
        row = rows[index][1]
        return sum(bool(role_of(cell)) or name_key(cell) in wanted for cell in row), sum(map(bool, row))

    candidates = [index for index, (_, row) in enumerate(rows[:_MOST_TITLE_ROWS]) if could_be_header(row)]
    return max(candidates, key=fit, default=None)


def named(header: Row, picks: Picks) -> Layout:
    """The columns' roles, with no slots yet. A pick takes its field from the column that would have had it."""
    header = header[:MOST_COLUMNS]
    roles = ["one round" if cell.isdecimal() else role_of(cell) for cell in header]
    picked = _picked(header, picks)
    rivals = {"score": ("score", "total", "one round"), "side": ("side", "partner", "one of the sides")}
    replaced = {role for each in picked.values() for role in rivals.get(each, (each,))}
    return Layout(
        header, [picked.get(column, IGNORE if role in replaced else role) for column, role in enumerate(roles)]
    )


def with_slots(layout: Layout, below: Sequence[tuple[int, Row]]) -> Layout:
    """Raises NoLayout."""
    sample = [row for _, row in below[:_SAMPLE]]
    sides, numbered = layout.columns("side", "partner"), layout.columns("one of the sides")
    scores, totals = layout.columns("score"), layout.columns("total")
    if layout.columns("summary") and not layout.columns("date", "game", "round"):
        raise NoLayout("it looks like a table of standings, with no column for the date, game or round")
    if any(cells.is_score(at(row, column)) for row in sample[:1] for column in numbered) and not scores + totals:
        layout.roles = ["" if role == "one of the sides" else role for role in layout.roles]
        numbered = ()
    paired = numbered or sides
    if len(paired) > 1 and len(paired) == len(each := scores or totals) and (len(sides) > 1 or not sides):
        layout.slots = [Slot((score,), (side,)) for side, score in zip(paired, each, strict=True)]
    elif sides or numbered:
        layout.team_name = sides[0] if sides and numbered else None
        layout.round_columns = () if layout.columns("round") else layout.columns("one round")
        layout.slots = [Slot(_long_scores(layout, sample, numbered or sides), numbered or sides)]
    else:
        layout.slots = _wide_slots(layout, below)
    return layout


def _long_scores(layout: Layout, sample: Sequence[Row], names: tuple[int, ...]) -> tuple[int, ...]:
    """A total column is the score, unless it is a running total. With none, the score columns are added up."""
    scores, totals = layout.columns("score"), layout.columns("total")
    if not (scores or totals or layout.round_columns):
        raise NoLayout("no column is called score, points or total")
    figures = [
        (tuple(at(row, name) for name in names), {column: cells.score(at(row, column)) for column in scores + totals})
        for row in sample
        if all(cells.is_score(at(row, column)) for column in scores + totals)
    ]
    if not totals:
        sums = [each for each in scores if figures and all(2 * row[each] == sum(row.values()) for _, row in figures)]
        return (sums[0],) if len(scores) > 2 and sums else scores
    so_far: dict[tuple[str, ...], int] = {}
    running = False
    for side, row in figures if scores else ():
        own, total = sum(row[column] for column in scores), row[totals[0]]
        if total != own and total != so_far.get(side, 0) + own:
            return totals[:1]
        running, so_far[side] = running or total != own, total
    return scores if running else totals[:1]


def _wide_slots(layout: Layout, below: Sequence[tuple[int, Row]]) -> list[Slot]:
    def holds_scores(column: int) -> bool:
        return any(cells.is_score(text) for _, row in below if (text := at(row, column)))

    slots = [
        Slot((column,), header=name)
        for column in layout.columns("", "score")
        if (name := SCORE_WORDS.sub("", layout.header[column]).strip(" _-:()").removesuffix("'s"))
        and holds_scores(column)
    ]
    if len(slots) < 2 or any(
        not SCORE_WORDS.sub("", layout.header[column]).strip() for column in layout.columns("score")
    ):
        raise NoLayout("no column is called team or player, and there is not a column of scores for each team")
    return slots
