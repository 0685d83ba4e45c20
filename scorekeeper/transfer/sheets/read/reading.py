"""One block on its way to being games."""

import re
from dataclasses import dataclass, field, replace

from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read import checks, dates, tables, unlabelled
from scorekeeper.transfer.sheets.read.answers import GAMES, IGNORE, Answers
from scorekeeper.transfer.sheets.read.blocks import Block
from scorekeeper.transfer.sheets.read.drafts import Draft
from scorekeeper.transfer.sheets.read.gather import gather
from scorekeeper.transfer.sheets.read.layout import Layout, NoLayout, named
from scorekeeper.transfer.sheets.read.lines import read_lines
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.shapes import find_slots
from scorekeeper.transfer.sheets.read.worksheet import at


@dataclass(eq=False)
class Reading:
    layout: Layout
    report: Report
    key: str
    """What a person picks it by."""
    is_wanted: bool = False
    """A person has said that it holds games."""
    left_out: str = ""
    lack: NoLayout | None = None
    drafts: list[Draft] = field(default_factory=list)
    games: list[SheetGame] = field(default_factory=list)

    @property
    def worksheet(self) -> str:
        return self.layout.block.worksheet

    @property
    def is_read(self) -> bool:
        return not self.left_out


def laid_out(block: Block, key: str, answers: Answers, picks: dict[str, str]) -> Reading:
    """`picks` are those of worksheets and sections, by their keys."""
    said = picks.get(name_key(key)) or picks.get(name_key(f"worksheet {block.worksheet}"))
    reading = Reading(layout := named(block, answers), Report(block.worksheet), key, is_wanted=said == GAMES)
    try:
        if not block.rows:
            raise NoLayout("there are no scores below the header", can_be_picked=False)
        if _looks_like_standings(layout) and not reading.is_wanted:
            raise NoLayout("it looks like a table of standings, with no column for the date, game or round")
        find_slots(layout, reading.report)
    except NoLayout as lack:
        reading.lack, reading.left_out = lack, str(lack)
    if said == IGNORE:
        reading.lack, reading.left_out = None, "you said so"
    if reading.is_read:
        _add_the_year(reading)
    return reading


def _looks_like_standings(layout: Layout) -> bool:
    """A list of games may have a Rank or a Won column too, but then its names come again."""
    of_games = ("date", "game", "round", "table", "one round", "partner", "one of the sides")
    if not any(map(layout.contents.has_any_number, layout.columns("summary"))) or layout.columns(*of_games):
        return False
    names = [name_key(text) for column in layout.columns("side")[:1] for text in layout.contents.texts(column)]
    return len(set(names)) == len(names)


def _add_the_year(reading: Reading) -> None:
    """Completes "Jan 7" on a worksheet named for a year, unless its dates run on past December."""
    years, column, block = re.findall(r"\d+", reading.worksheet), reading.layout.column("date"), reading.layout.block
    if column is None or len(years) != 1 or len(years[0]) != 4:
        return
    lacking = {number: day for number, row in block.rows if (day := dates.in_year(at(row, column), years[0]))}
    days = list(lacking.values())
    if days and sorted(days) in (days, days[::-1]):
        rows = [
            (number, [*row[:column], lacking[number].isoformat(), *row[column + 1 :]] if number in lacking else row)
            for number, row in block.rows
        ]
        reading.layout.block = replace(block, rows=rows)
        reading.report.note(min(lacking), f"dates with no year are taken to be in {years[0]}")


def draft(reading: Reading, answers: Answers, date_order: str) -> None:
    """Each step waits for the one before to find no fault, since a refused cell would make its game look wrong too."""
    layout, report = reading.layout, reading.report
    lines = read_lines(layout, report, date_order)
    drafts = [] if report.faults else gather(lines, layout, answers, report)
    if not report.faults:
        drafts = tables.seated(checks.played(drafts, layout, answers, report), layout, answers, report)
    if not report.faults:
        drafts = drafts if layout.is_exported else unlabelled.rounds_joined(drafts, answers, report)
        for each in drafts:
            checks.check(each, report)
        checks.check_starts(drafts, report)
    reading.drafts = [] if report.faults else drafts


def finish(reading: Reading) -> None:
    checks.check_totals(reading.drafts, reading.report)
    reading.games, reading.drafts = [checks.finished(each, reading.report) for each in reading.drafts], []
