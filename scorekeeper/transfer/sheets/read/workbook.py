"""An xlsx file as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime
from itertools import islice
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL

from rules.reading import Unreadable
from scorekeeper.transfer.sheets.read import cells
from scorekeeper.transfer.sheets.read.worksheet import MB, MOST_CELLS, Allowance, Worksheet, check_size, clean, refuse

MOST_UNPACKED = 100 * MB
# Everything in a workbook but its rows is held in memory whole, at many times its size.
_MOST_IN_MEMORY = 8 * MB
_BYTES_IN_A_CELL, _COLUMNS_IN_EXCEL = 300, 16_384
_ROW, _CELL = (re.compile(rb"<(?:\w{1,20}:)?%b[\s>/]" % name) for name in (b"row", b"c"))


def read_workbook(data: bytes) -> list[Worksheet]:
    """Raises Unreadable."""
    try:
        _check_limits(data)
        with warnings.catch_warnings(action="ignore"):
            allowance, found = Allowance(), []
            for sheet, formulas in zip(_open(data, data_only=True), _open(data, data_only=False), strict=True):
                hidden = sheet.sheet_state != "visible"
                rows = [] if hidden else allowance.filled(_rows(sheet, formulas))
                found.append(Worksheet(clean(sheet.title), rows, hidden))
            return found
    except Unreadable:
        raise
    except Exception:
        # openpyxl, zlib and the XML parser each fail in their own ways on a damaged file.
        raise refuse("this is not an xlsx workbook, or it is damaged; save it again as .xlsx or CSV") from None


def _check_limits(data: bytes) -> None:
    """Counts in the raw XML, because openpyxl would run out of time or memory before it came to a limit."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED:
            raise refuse(f"the workbook unpacks to more than the limit of {MOST_UNPACKED // MB} MB")
        all_rows = all_cells = 0
        for entry in (entry for entry in archive.infolist() if "/media/" not in entry.filename):
            with archive.open(entry) as part:
                xml = part.read(entry.file_size)
            rows = _count(_ROW, xml)
            # Parts with no rows have tags called "c" too.
            filled = _count(_CELL, xml) if rows else 0
            check_size(all_rows := all_rows + rows, all_cells := all_cells + filled)
            if filled > rows * _COLUMNS_IN_EXCEL:
                raise refuse(f"a row is wider than the limit of {_COLUMNS_IN_EXCEL:,} columns")
            if len(xml) - (rows + filled) * _BYTES_IN_A_CELL > _MOST_IN_MEMORY:
                most = _MOST_IN_MEMORY // MB
                raise refuse(f"the workbook's text or styles pass the limit of {most} MB; save it as CSV")


def _count(tag: re.Pattern[bytes], xml: bytes) -> int:
    return sum(1 for _ in islice(tag.finditer(xml), MOST_CELLS + 1))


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
    written, read = formulas.iter_rows(values_only=True), 0
    for number, saved in enumerate(sheet.iter_rows(), 1):
        row = [_text(cell.value) for cell in saved]
        # A formula that gave empty text is saved as "str".
        if lacking := [
            cell for cell in saved if cell.value is None and cell is not EMPTY_CELL and cell.data_type != "str"
        ]:
            # The formulas are read only this far, so a worksheet with every value saved is read once.
            typed, read = next(islice(written, number - read - 1, None)), number
            for cell in lacking:
                row[cell.column - 1] = _unsaved(formula) if (formula := typed[cell.column - 1]) else ""
        yield row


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
