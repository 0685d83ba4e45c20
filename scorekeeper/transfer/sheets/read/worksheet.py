"""Rows of text, whichever kind of file they came from, and how many of them are taken."""

from collections.abc import Iterable
from dataclasses import dataclass

from openpyxl.utils import get_column_letter

from rules.reading import Fault, Unreadable

Row = list[str]
Rows = list[tuple[int, Row]]
"""Each row that is not blank, with its number in the file."""

MB = 2**20
MOST_ROWS, MOST_CELLS = 200_000, 4_000_000
MOST_IN_A_CELL = 32_767
"""As many characters as Excel allows."""

_UNSEEN = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff\xad"))


@dataclass(frozen=True)
class Worksheet:
    name: str
    rows: Rows
    hidden: bool = False


def letter(column: int) -> str:
    return get_column_letter(column + 1) if column < 18_000 else str(column + 1)


def at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def refuse(cause: str) -> Unreadable:
    return Unreadable(Fault((), cause))


def check_size(rows: int, cells: int) -> None:
    if rows > MOST_ROWS:
        raise refuse(f"the sheet has more than the limit of {MOST_ROWS:,} rows; split it")
    if cells > MOST_CELLS:
        raise refuse(f"the sheet has more than the limit of {MOST_CELLS:,} cells; split it")


def clean(text: str) -> str:
    if len(text) > MOST_IN_A_CELL:
        raise refuse(f"a cell is longer than the limit of {MOST_IN_A_CELL:,} characters")
    return " ".join((text if text.isascii() else text.translate(_UNSEEN)).split())


class Allowance:
    """The cells that a file has used, over all of its worksheets. A blank row uses one."""

    def __init__(self) -> None:
        self.cells = 0

    def filled(self, rows: Iterable[list[str]]) -> Rows:
        found = []
        for number, row in enumerate(rows, 1):
            self.cells += len(row) or 1
            check_size(0, self.cells)
            while row and not row[-1]:
                row.pop()
            if row:
                found.append((number, row))
        return found
