"""What each part of a file was taken as."""

from dataclasses import dataclass, field

from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read import cells
from scorekeeper.transfer.sheets.read.answers import IGNORE, MEANINGS, ONLY_FOUND
from scorekeeper.transfer.sheets.read.layout import SINGLE, Layout
from scorekeeper.transfer.sheets.read.reading import Reading
from scorekeeper.transfer.sheets.read.worksheet import at, letter

TOP_ROWS = 8
_ALWAYS_READ = (*SINGLE, "table", "note")


@dataclass(frozen=True)
class Column:
    letter: str
    heading: str
    key: str
    """What to pick it by. Columns that have one heading on several worksheets share a key."""
    meaning: str
    """One of `MEANINGS` or `ONLY_FOUND`."""
    reason: str = ""
    """Why, where the heading doesn't say, such as "it is a running total of Points"."""
    has_numbers: bool = False

    @property
    def words(self) -> str:
        return (MEANINGS | ONLY_FOUND)[self.meaning]


@dataclass
class Section:
    """A header and the rows below it. Most worksheets have one."""

    worksheet: str
    """Empty in a CSV file."""
    key: str
    """What to pick it by, as games or to be left out. Empty if there is nothing in it to read."""
    row: int = 0
    """The header's, or 0 if there is none."""
    columns: list[Column] = field(default_factory=list)
    """Each one that has a heading or holds anything."""
    top: list[tuple[int, list[str]]] = field(default_factory=list)
    """The first rows below the header, with their numbers. Each has a cell for each of `columns`."""
    left_out: str = ""
    """Why none of it is imported, such as "it sums up the worksheet Games"."""
    games: int = 0
    first: SheetGame | None = None
    """The game that it starts with."""


def section_of(reading: Reading) -> Section:
    layout, block = reading.layout, reading.layout.block
    used = _used(layout) if reading.is_read else {}
    shown = [each for each in range(block.width) if layout.header[each] or layout.contents.texts(each)]
    return Section(
        block.worksheet,
        reading.key,
        block.row,
        [_column(reading, each, used) for each in shown],
        [(number, [_shown(at(row, each)) for each in shown]) for number, row in block.rows[:TOP_ROWS]],
        reading.left_out,
        len(reading.games) * reading.is_read,
        reading.games[0] if reading.games and reading.is_read else None,
    )


def _shown(text: str) -> str:
    return "(a formula)" if text == cells.UNSAVED else text


def _used(layout: Layout) -> dict[int, str]:
    used = dict.fromkeys(layout.opponents, "opponent")
    for slot in layout.slots:
        is_sum = len(slot.scores + slot.taken_off) > 1
        scores = "check" if slot.rounds else "part" if is_sum else "score" if slot.names else "player"
        used |= dict.fromkeys(slot.scores, scores) | dict.fromkeys(slot.taken_off, "penalty")
        used |= dict.fromkeys(slot.rounds, "one-round")
        used |= {column: "partner" if layout.roles[column] == "partner" else "side" for column in slot.names}
        if slot.team_name is not None:
            used[slot.team_name] = "team-name"
    return used


def _column(reading: Reading, index: int, used: dict[int, str]) -> Column:
    layout = reading.layout
    role, has_numbers = layout.roles[index], layout.contents.has_any_number(index)
    kept = _ALWAYS_READ if reading.is_read else (*_ALWAYS_READ, "side", "score") if reading.lack else ()
    picked = layout.picked.get(index, IGNORE) if reading.lack else IGNORE
    meaning = used.get(index, role if role in kept else picked)
    reason = layout.reasons.get(index, "")
    if meaning == IGNORE and (not reason or role != IGNORE):
        reason = _why_unused(layout, index) if reading.is_read else ""
    return Column(letter(index), layout.header[index], layout.keys[index], meaning, reason, has_numbers)


def _why_unused(layout: Layout, index: int) -> str:
    if not layout.contents.texts(index):
        return "it is empty"
    if not layout.contents.has_any_number(index):
        return ""
    if not layout.header[index]:
        return "it has numbers but no heading"
    if layout.roles[index] in (IGNORE, "summary"):
        return "its heading says that it is not a score"
    return "the scores are in other columns"
