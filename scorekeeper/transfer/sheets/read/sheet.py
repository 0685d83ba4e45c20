"""A whole file of scores, as games."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from rules.reading import Fault, Unreadable
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read import dates, files, layout
from scorekeeper.transfer.sheets.read.games import gather
from scorekeeper.transfer.sheets.read.headers import role_of
from scorekeeper.transfer.sheets.read.layout import Layout, NoLayout, Picks, Row
from scorekeeper.transfer.sheets.read.lines import Reader
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.score_columns import with_slots
from scorekeeper.transfer.sheets.read.worksheet import Worksheet

Block = tuple[str, Layout, list[tuple[int, Row]]]


@dataclass
class Sheet:
    """What was read. Its games may be taken only if it has no faults."""

    games: list[SheetGame] = field(default_factory=list)
    report: Report = field(default_factory=Report)
    columns: list[tuple[str, str]] = field(default_factory=list)
    """The first table's columns, each with the field that it was read as."""
    needs_columns: bool = False


def read_sheet(data: bytes, picks: Picks, date_order: str = "") -> Sheet:
    sheet = Sheet()
    try:
        _read(sheet, files.worksheets(data), picks, date_order)
    except Unreadable as unreadable:
        sheet.report.faults = list(unreadable.faults)
    return sheet


def _read(sheet: Sheet, worksheets: list[Worksheet], picks: Picks, date_order: str) -> None:
    report = sheet.report
    blocks = [block for worksheet in worksheets for block in _blocks(sheet, worksheet, picks)]
    headers = {name for _, found, _ in blocks for name in layout.columns_by_name(found.header)}
    if not blocks:
        sheet.needs_columns = bool(sheet.columns)
        raise Unreadable(*(Fault((), note) for note in report.notes or ["the file has no rows"]))
    if unknown := [name for name in picks if name_key(name) not in headers]:
        raise Unreadable(
            Fault((), f"there is no column {unknown[0]!r}; there are: {', '.join(blocks[0][1].header)[:400]}")
        )
    sheet.columns = blocks[0][1].as_picked()
    order = date_order or dates.order_of(
        layout.at(row, found.column("date")) for _, found, rows in blocks for _, row in rows
    )
    first_seen: dict[str, str] = {}
    for name, found, rows in blocks:
        report.worksheet = name
        report.notes += [f"{name}: {note}" if name else note for note in found.notes]
        reader = Reader(found, report, order)
        lines = [line for number, row in rows if (line := reader.line(number, row))]
        # A refused cell would only make its game look wrong too.
        for game in [] if report.faults else gather(lines, report, long=found.is_long):
            if first_seen.setdefault(game.fingerprint, name) == name:
                sheet.games.append(game)
            else:
                report.notes.append(
                    f"{game.place}: this game is also in {first_seen[game.fingerprint]}, and counts once"
                )
    if not sheet.games and not report.faults:
        raise Unreadable(Fault((), "there are no scores below the header"))
    sheet.games.sort(key=_order_of_play)


def _order_of_play(game: SheetGame) -> tuple[date, int]:
    return game.date or date.min, int(game.label) if game.date and game.label.isdecimal() and len(game.label) < 9 else 0


def _add_the_year(worksheet: str, column: int | None, rows: list[tuple[int, Row]]) -> str:
    """Completes "Jan 7" on a worksheet named for a year, unless its dates run on past December."""
    years = re.findall(r"\d+", worksheet)
    if column is None or len(years) != 1 or len(years[0]) != 4:
        return ""
    lacking = [(row, day) for _, row in rows if (day := dates.in_year(layout.at(row, column), years[0]))]
    days = [day for _, day in lacking]
    if not days or sorted(days) not in (days, days[::-1]):
        return ""
    for row, day in lacking:
        row[column] = day.isoformat()
    return str(years[0])


def _blocks(sheet: Sheet, worksheet: Worksheet, picks: Picks) -> Iterator[Block]:
    """A header may come again further down, over other teams."""
    rows, where = worksheet.rows, f"the worksheet {worksheet.name} is left out: " if worksheet.name else ""
    if worksheet.hidden:
        sheet.report.notes.append(f"{where}it is hidden")
        return
    first = layout.find_header(rows, picks)
    if first is None:
        if rows:
            sheet.report.notes.append(f"{where}no row names the columns, such as Date, Game, Team and Score")
        return
    number, header = rows[first]
    if above := next((each for each, row in rows[:first] if layout.has_scores(row)), None):
        sheet.report.worksheet = worksheet.name
        sheet.report.note(above, f"these numbers are left out, because they are above the header in row {number}")
    known = [(column, role) for column, name in enumerate(header) if (role := role_of(name))]

    def is_header(row: Row) -> bool:
        if known:
            alike = all(role_of(layout.at(row, column)) == role for column, role in known)
        else:
            alike = any(cell and cell in header for cell in row)
        return alike and layout.could_be_header(row)

    starts = [index for index in range(first, len(rows)) if is_header(rows[index][1])]
    # A header that is only repeated, as on each printed page, changes nothing.
    changes = [
        now
        for before, now in zip([None, *starts], starts, strict=False)
        if before is None or rows[now][1] != rows[before][1]
    ]
    repeats = set(starts)
    for start, end in zip(changes, [*changes[1:], len(rows)], strict=True):
        named = layout.named(rows[start][1], picks)
        below = [rows[index] for index in range(start + 1, end) if index not in repeats]
        if year := _add_the_year(worksheet.name, named.column("date"), below):
            named.notes.append(f"dates with no year are taken to be in {year}")
        try:
            yield worksheet.name, with_slots(named, below), below
        except NoLayout as lack:
            sheet.columns = sheet.columns or named.as_picked()
            sheet.report.notes.append(f"{where}under the header in row {rows[start][0]}, {lack}")
