"""An xlsx file as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from openpyxl import load_workbook

from rules.reading import Unreadable
from scorekeeper.transfer.sheets.read import cells
from scorekeeper.transfer.sheets.read.worksheet import MB, Allowance, Worksheet, check_size, clean, refuse

MOST_UNPACKED = 100 * MB
# Everything in a workbook but its rows is held in memory whole, at many times its size.
_MOST_IN_MEMORY = 8 * MB
_BYTES_IN_A_CELL, _COLUMNS_IN_EXCEL = 300, 16_384
_NO_SAVED_VALUE = re.compile(rb"f>\s{0,40}(?:<(?:\w{1,20}:)?(?:v ?/>|v></)|</(?:\w{1,20}:)?c>)")


def read_workbook(data: bytes) -> list[Worksheet]:
    """Raises Unreadable."""
    try:
        lacks_values = _check(data)
        with warnings.catch_warnings(action="ignore"):
            values = _open(data, data_only=True)
            formulas = _open(data, data_only=False) if lacks_values else [None] * len(values)
            allowance, found = Allowance(), []
            for sheet, written in zip(values, formulas, strict=True):
                hidden = sheet.sheet_state != "visible"
                found.append(
                    Worksheet(clean(sheet.title), [] if hidden else allowance.filled(_rows(sheet, written)), hidden)
                )
            return found
    except Unreadable:
        raise
    except Exception:
        # openpyxl, zlib and the XML parser each fail in their own ways on a damaged file.
        raise refuse("this is not an xlsx workbook, or it is damaged; save it again as .xlsx or CSV") from None


def _check(data: bytes) -> bool:
    """Counts in the raw XML, which is many times quicker than reading it. True if a formula has no saved value."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # A part is never read past the size that it declares.
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED:
            raise refuse(f"the workbook unpacks to more than the limit of {MOST_UNPACKED // MB} MB")
        all_rows = all_cells = 0
        lacks_values = False
        for entry in (entry for entry in archive.infolist() if "/media/" not in entry.filename):
            size = rows = filled = 0
            end = b""
            with archive.open(entry) as file:
                while chunk := file.read(MB):
                    size, rows, filled = size + len(chunk), rows + _tags(chunk, b"row"), filled + _tags(chunk, b"c")
                    check_size(all_rows + rows, all_cells + filled)
                    _check_part(size, rows, filled)
                    lacks_values, end = lacks_values or bool(_NO_SAVED_VALUE.search(end + chunk)), chunk[-100:]
            all_rows, all_cells = all_rows + rows, all_cells + filled
        return lacks_values


def _tags(xml: bytes, name: bytes) -> int:
    """Few programs put a prefix on their tags, and without one they are counted much faster."""
    if b":" + name in xml:
        return len(re.findall(rb"<(?:\w{1,20}:)?%b[\s>/]" % name, xml))
    return sum(xml.count(b"<%b%c" % (name, after)) for after in b" >/\t\r\n")


def _check_part(size: int, rows: int, filled: int) -> None:
    # Parts with no rows have tags called "c" too.
    in_rows = rows + filled if rows else 0
    if rows and filled > (rows + 1) * _COLUMNS_IN_EXCEL:
        raise refuse(f"a row is wider than the limit of {_COLUMNS_IN_EXCEL:,} columns")
    if size - in_rows * _BYTES_IN_A_CELL > _MOST_IN_MEMORY:
        raise refuse(f"the workbook's text or styles pass the limit of {_MOST_IN_MEMORY // MB} MB; save it as CSV")


def _open(data: bytes, *, data_only: bool) -> list[Any]:
    sheets: list[Any] = load_workbook(
        io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False
    ).worksheets
    for sheet in sheets:
        # Some programs write a wrong size, which would cut rows off.
        sheet.reset_dimensions()
    return sheets


def _rows(sheet: Any, formulas: Any) -> Iterator[list[str]]:
    """openpyxl gives values or formulas, and a formula with no saved value would pass for an empty cell."""
    if formulas is None:
        yield from (list(map(_text, row)) for row in sheet.iter_rows(values_only=True))
        return
    for saved, written in zip(sheet.iter_rows(), formulas.iter_rows(values_only=True), strict=True):
        yield [
            # A formula that gave empty text is saved as "str".
            _unsaved(formula) if formula and cell.value is None and cell.data_type != "str" else _text(cell.value)
            for cell, formula in zip(saved, written, strict=True)
        ]


def _unsaved(formula: object) -> str:
    """A sum of whole numbers needs no spreadsheet."""
    return formula if isinstance(formula, str) and re.fullmatch(r"=[\d+ -]{1,200}", formula) else cells.UNSAVED


def _text(value: object) -> str:
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) else value).isoformat()
    if isinstance(value, float):
        # Four places, so that 4.28 can't be taken for thousands.
        return str(round(value)) if abs(value - round(value)) < 1e-6 else f"{value:.4f}"
    return "" if value is None else clean(str(value))
