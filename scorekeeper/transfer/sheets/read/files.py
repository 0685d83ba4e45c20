"""A CSV, TSV or xlsx file as rows of text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from scorekeeper.transfer.sheets.read import worksheet
from scorekeeper.transfer.sheets.read.headers import role_of
from scorekeeper.transfer.sheets.read.workbook import read_workbook
from scorekeeper.transfer.sheets.read.worksheet import Allowance, Worksheet, check_size, clean, refuse
from scorekeeper.transfer.text import decode

MB = worksheet.MB
MOST_BYTES = 10 * MB
_END = "\0"
FORMULA_STARTS = "=+-@'"
"""A CSV cell that starts with one of these is written behind an apostrophe, so that it stays text."""


def worksheets(data: bytes) -> list[Worksheet]:
    """The kind of file is told by what it holds, not by its name. Raises Unreadable."""
    if len(data) > MOST_BYTES:
        raise refuse(f"the file is larger than the limit of {MOST_BYTES // MB} MB for a sheet")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refuse("this is an old .xls workbook, or one with a password; save it as .xlsx or CSV")
    return read_workbook(data) if data.startswith(b"PK\x03\x04") else [_text(data)]


def _text(data: bytes) -> Worksheet:
    if (text := decode(data)) is None or "\0" in text:
        raise refuse("this is not a CSV, TSV or xlsx file")
    separator = _separator(text[:20_000])
    check_size(max(text.count("\n"), text.count("\r")) - 1, text.count(separator))
    return Worksheet("", Allowance().filled(_rows(text, separator)))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    """A quotation mark that is never closed would swallow the rows below it, and then the end mark too."""
    lines = io.StringIO(f"{text}\n{_END}", newline=None)
    number = 0
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if row == [_END]:
                return
            if row and row[-1].endswith(_END):
                break
            number += 1
            yield [_unguarded(clean(cell)) for cell in row]
    except csv.Error:
        raise refuse(
            f"a cell in row {number + 1} is longer than the limit of {worksheet.MOST_IN_A_CELL:,} characters; "
            "is a quotation mark never closed?"
        ) from None
    raise refuse(f"a quotation mark in row {number + 1} is never closed")


def _unguarded(cell: str) -> str:
    return cell[1:] if len(cell) > 1 and cell[0] == "'" and cell[1] in FORMULA_STARTS else cell


def _separator(start: str) -> str:
    """The one that makes the most headers known, and then the most rows of one width."""
    if told := re.match(r"sep=([^\w\s\"]|\t)\r?\n", start):
        return told[1]

    def fit(separator: str) -> tuple[bool, int, int]:
        rows = list(islice(csv.reader(io.StringIO(start, newline=None), delimiter=separator), 60))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        known = max((sum(bool(role_of(cell)) for cell in row) for row in rows if len(row) > 1), default=0)
        alike = max(widths.values(), default=0)
        return alike > 1, known, alike

    best = max("\t;,|", key=fit)
    return best if fit(best)[0] else max((best, *":~ "), key=fit)
