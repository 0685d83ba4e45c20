"""A CSV, TSV or xlsx file as rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice

from openpyxl import load_workbook

from rules.reading import Fault, Unreadable
from scorekeeper.formats.sheets.headers import role_of
from scorekeeper.formats.text import decode

MB = 2**20
MOST_BYTES, MOST_UNPACKED, MOST_ROWS = 10 * MB, 100 * MB, 200_000
MOST_CELLS = 4_000_000
# Every part of a workbook but its worksheets is held in memory whole, at many times its size.
_MOST_IN_MEMORY = 8 * MB
_LAST_ROW_IN_EXCEL = 1_048_576
_ROW_TAG = re.compile(rb"<(?:\w{1,20}:)?row[\s>]")
_CELL_TAG = re.compile(rb"<(?:\w{1,20}:)?c[\s>/]")
FORMULA_STARTS = "=+-@'"
"""A CSV cell that starts with one of these is written behind an apostrophe, so that it stays text."""


@dataclass(frozen=True)
class Worksheet:
    name: str
    rows: list[tuple[int, list[str]]]
    """Each row that is not blank, with its number in the file."""


def _refuse(cause: str) -> Unreadable:
    return Unreadable(Fault((), cause))


def _check_size(rows: int, cells: int) -> None:
    if rows > MOST_ROWS:
        raise _refuse(f"the sheet has more than the limit of {MOST_ROWS:,} rows; split it")
    if cells > MOST_CELLS:
        raise _refuse(f"the sheet has more than the limit of {MOST_CELLS:,} cells; split it")


def worksheets(data: bytes) -> list[Worksheet]:
    """The kind of file is told by what it holds, not by its name. Raises Unreadable."""
    if len(data) > MOST_BYTES:
        raise _refuse(f"the file is larger than the limit of {MOST_BYTES // MB} MB for a sheet")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise _refuse("this is an old .xls workbook, or one with a password; save it as .xlsx or CSV")
    return _workbook(data) if data.startswith(b"PK\x03\x04") else [_text(data)]


def _filled(rows: Iterable[list[str]]) -> Iterator[tuple[int, list[str]]]:
    cells = 0
    for number, row in enumerate(rows, 1):
        _check_size(0, cells := cells + len(row))
        while row and not row[-1]:
            row.pop()
        if row:
            yield number, row


def _clean(text: str) -> str:
    return " ".join(text.replace("\u200b", "").replace("\ufeff", "").split())


def _text(data: bytes) -> Worksheet:
    try:
        text = decode(data)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise _refuse("this is not a CSV, TSV or xlsx file")
    separator = _separator(text[:20_000])
    _check_size(max(text.count("\n"), text.count("\r")) - 1, text.count(separator))
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=False)
    try:
        return Worksheet("", list(_filled([_unguarded(_clean(cell)) for cell in row] for row in reader)))
    except csv.Error:
        raise _refuse(f"a quotation mark before line {reader.line_num} is never closed") from None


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


def _workbook(data: bytes) -> list[Worksheet]:
    try:
        _check_workbook(data)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            found = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                rows = islice(sheet.iter_rows(values_only=True), _LAST_ROW_IN_EXCEL)
                if sheet.sheet_state == "visible":
                    found.append(Worksheet(_clean(sheet.title), list(_filled(list(map(_cell, row)) for row in rows))))
            return found
    except Unreadable:
        raise
    except Exception:
        # openpyxl, zlib and the XML parser each fail in their own ways on a damaged file.
        raise _refuse("this is not an xlsx workbook, or it is damaged; save it again as .xlsx or CSV") from None


def _check_workbook(data: bytes) -> None:
    """Counts in the raw XML, which is many times quicker than reading it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        # A part is never read past the size that it declares.
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise _refuse(f"the workbook unpacks to more than the limit of {MOST_UNPACKED // MB} MB")
        rows = cells = 0
        for part in (part for part in parts if "/media/" not in part.filename):
            rows_before = rows
            with archive.open(part) as file:
                while chunk := file.read(MB):
                    rows, cells = rows + len(_ROW_TAG.findall(chunk)), cells + len(_CELL_TAG.findall(chunk))
                    _check_size(rows, cells)
            if rows == rows_before and part.file_size > _MOST_IN_MEMORY:
                raise _refuse(
                    f"the workbook's text or styles pass the limit of {_MOST_IN_MEMORY // MB} MB; save it as CSV"
                )


def _cell(value: object) -> str:
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) else value).isoformat()
    if isinstance(value, float):
        # Four places, so that 4.28 can't be taken for thousands.
        return str(round(value)) if abs(value - round(value)) < 1e-6 else f"{value:.4f}"
    return "" if value is None else _clean(str(value))
