"""Rows that hold only formulas, filled down past the games. They show noughts, errors, or the last total again."""

import re
from collections.abc import Iterable

from rules.words import counted
from scorekeeper.transfer.sheets.read import cells
from scorekeeper.transfer.sheets.read.layout import Layout
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.worksheet import Row, Rows, at

_OF_NOTHING = re.compile(r"[0&/+ .,:-]*|and|(1899-12-3|1900-01-0)\d")
"""What a formula shows when the cells that it looks at are empty."""


def without_spare_rows(layout: Layout, report: Report) -> Rows:
    if layout.is_exported:
        return layout.block.rows
    names = [column for slot in layout.slots for column in slot.names]
    scores = [column for slot in layout.slots for column in slot.figures]
    keys, rounds = layout.columns("date", "game", "round"), layout.columns("round")
    # A side that is named only once for all of its rounds may have scored nothing in one.
    carries_names = layout.is_long and any(
        cells.figure(at(row, scores[0])) and _show_nothing(row, names) for row in layout.contents.rows
    )

    def is_spare(row: Row, above: Row) -> bool:
        if not _show_nothing(row, names) or not any(at(row, each) for each in scores) or any(map(cells.is_total, row)):
            return False
        if names and _show_nothing(row, scores):
            return not carries_names or _show_nothing(row, rounds)
        repeats = bool(names or rounds) and all(at(row, column) == at(above, column) for column in scores)
        return _show_nothing(row, keys) and (repeats or _show_nothing(row, scores))

    kept: Rows = []
    spare = []
    for number, row in layout.block.rows:
        if is_spare(row, kept[-1][1] if kept else []):
            spare.append(number)
        else:
            kept.append((number, row))
    if spare and kept:
        report.note(
            spare[0], f"formulas with no game beside them are left out ({counted(len(spare), 'row')})", "spare rows"
        )
    return kept


def _show_nothing(row: Row, columns: Iterable[int]) -> bool:
    return all(_OF_NOTHING.fullmatch(text := at(row, column)) or cells.is_failed(text) for column in columns)
