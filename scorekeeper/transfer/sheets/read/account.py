"""What each part of a file was taken as."""

from dataclasses import dataclass, field

from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read.answers import MEANINGS, ONLY_FOUND

TOP_ROWS = 8


@dataclass(frozen=True)
class Column:
    index: int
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
