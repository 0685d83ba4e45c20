"""A whole file of scores: its games and an account of how they were read, or a question, or why it is refused."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date

from rules.reading import Fault, Unreadable
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read import blocks, dates, files, questions, reading, running, strays, summaries
from scorekeeper.transfer.sheets.read.account import Section, section_of
from scorekeeper.transfer.sheets.read.answers import GAMES, IGNORE, Answers, Question
from scorekeeper.transfer.sheets.read.blocks import Block
from scorekeeper.transfer.sheets.read.layout import columns_by_name
from scorekeeper.transfer.sheets.read.reading import Reading
from scorekeeper.transfer.sheets.read.report import MOST_FAULTS, Report, faults_by_cause, notes_by_cause
from scorekeeper.transfer.sheets.read.worksheet import Worksheet, at, letter

Example = tuple[tuple[str, ...], ...]

_A_ROW_FOR_EACH_TEAM: Example = (
    ("Date", "Game", "Round", "Team", "Score"),
    ("1 Mar 2024", "1", "1", "Ada & Ben", "2150"),
    ("1 Mar 2024", "1", "1", "Cleo & Dev", "980"),
    ("1 Mar 2024", "1", "2", "Ada & Ben", "-215"),
    ("1 Mar 2024", "1", "2", "Cleo & Dev", "1600"),
)
_A_COLUMN_FOR_EACH_TEAM: Example = (
    ("Date", "Round", "Ada & Ben", "Cleo & Dev"),
    ("1 Mar 2024", "1", "2150", "980"),
    ("1 Mar 2024", "2", "-215", "1600"),
)
_NO_HEADER = "no row names the columns, such as Date, Game, Team and Score"
_SMALL = 100
_MOST_IDLE_QUESTIONS = 3


@dataclass
class Sheet:
    """It has games, or a question, or faults, and never two of them."""

    games: list[SheetGame] = field(default_factory=list)
    question: Question | None = None
    faults: list[Fault] = field(default_factory=list)
    needs_columns: bool = False
    """Saying what the columns are might put the faults right."""
    example: Example = ()
    """A layout that would work."""
    notes: list[str] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)


def read_sheet(data: bytes, answers: Answers) -> Sheet:
    try:
        picked = set(map(name_key, answers.picks))
        file = [(each, [] if each.hidden else blocks.blocks(each, picked)) for each in files.worksheets(data)]
        return _asking(file, answers)
    except Unreadable as unreadable:
        return Sheet(faults=list(unreadable.faults))


def _asking(file: list[tuple[Worksheet, list[Block]]], answers: Answers) -> Sheet:
    """A question is asked only if its answer matters, and some answer gives games."""
    sheet = first = _read(file, answers)
    for idle in range(_MOST_IDLE_QUESTIONS, -1, -1):
        if not (question := sheet.question):
            break
        ways = [_read(file, answers | choice.answer) for choice in question.choices]
        outcomes = [(each.games, each.faults) for each in ways]
        if all(faults for _, faults in outcomes):
            return replace(ways[0], question=None)
        if questions.matters(outcomes) or not idle:
            question = questions.with_outcomes(question, outcomes)
            return Sheet(question=question, notes=sheet.notes, sections=sheet.sections)
        sheet, answers = ways[0], answers | question.choices[0].answer
    # Nobody gave the answers that made no difference.
    return replace(sheet, sections=first.sections) if sheet.games == first.games else sheet


def _read(file: list[tuple[Worksheet, list[Block]]], answers: Answers) -> Sheet:
    """It may have a question beside its games or faults, which then rest on a guess."""
    found = [block for _, own in file for block in own]
    picks, times = _picks_of_sections(file, answers), Counter(block.worksheet for block in found)
    readings = [reading.laid_out(block, _key(block, times[block.worksheet]), answers, picks) for block in found]
    wanted = [each for each in readings if each.is_read]
    order = answers.dates or dates.order_of(
        at(row, column)
        for each in wanted
        if (column := each.layout.column("date")) is not None
        for _, row in each.layout.block.rows
    )
    faults = 0
    for each in wanted:
        if faults < MOST_FAULTS * 10:
            reading.draft(each, answers, order)
            faults += len(each.report.faults)
    running.settle(readings, answers)
    for each in wanted:
        reading.finish(each)
    summaries.leave_out(readings)
    strays.leave_out(readings)
    return _told(file, readings)


def _key(block: Block, in_its_worksheet: int) -> str:
    if block.worksheet and in_its_worksheet == 1:
        return f"worksheet {block.worksheet}"
    return f"{block.worksheet} section {letter(block.left)}{block.row}".strip()


def _picks_of_sections(file: list[tuple[Worksheet, list[Block]]], answers: Answers) -> dict[str, str]:
    """A worksheet may be picked by its bare name, if no column has it. Raises Unreadable for a pick of nothing."""
    found = [block for _, own in file for block in own]
    if not answers.picks or not found:
        return {}
    columns = {name for block in found for name in columns_by_name(block)}
    sections = {name_key(_key(block, times)) for block in found for times in (1, 2)}
    sections |= {name_key(f"worksheet {worksheet.name}") for worksheet, _ in file}
    picks = {}
    for name, meaning in answers.picks.items():
        if name_key(name) in columns and meaning != GAMES:
            continue
        key = next((key for key in map(name_key, (name, f"worksheet {name}")) if key in sections), None)
        if key and meaning in (GAMES, IGNORE):
            picks[key] = meaning
        elif meaning == GAMES:
            raise Unreadable(Fault((), f"there is no worksheet {name!r}"))
        else:
            there = ", ".join(filter(None, found[0].header))[:400]
            raise Unreadable(Fault((), f"there is no column {name!r}; there are: {there}"))
    return picks


def _told(file: list[tuple[Worksheet, list[Block]]], readings: list[Reading]) -> Sheet:
    wanted, outside = [each for each in readings if each.is_read], Report()
    sections, left = [], iter(readings)
    for worksheet, own in file:
        sections += [section_of(next(left)) for _ in own] or [Section(worksheet.name, "", left_out=_why_not(worksheet))]
        _note_unread_numbers(worksheet, own, outside)
    for each in filter(_may_hold_scores, readings):
        outside.worksheet = each.worksheet
        outside.note(each.layout.block.row, f"the rows under this header are left out: {each.lack}")
    sheet = Sheet(
        faults=faults_by_cause([fault for each in wanted for fault in each.report.faults]),
        question=next(filter(None, (each.report.question for each in wanted)), None),
        notes=notes_by_cause([*outside.notes, *(note for each in wanted for note in each.report.notes)]),
        sections=sections,
    )
    games = sorted((game for each in wanted for game in each.games), key=_order_of_play)
    if not games and not sheet.faults:
        sheet.faults, sheet.notes = _why_none(readings, sections), []
        sheet.needs_columns = any(each.lack and each.lack.can_be_picked for each in readings)
    if sheet.faults:
        is_wide = any(each.layout.is_wide for each in wanted if each.report.faults)
        sheet.example = _A_COLUMN_FOR_EACH_TEAM if is_wide else _A_ROW_FOR_EACH_TEAM
    else:
        sheet.games = games
    return sheet


def _may_hold_scores(each: Reading) -> bool:
    """It could not be read, and is no summary."""
    sizes = map(each.layout.contents.size, range(len(each.layout.header)))
    return bool(each.lack) and not summaries.is_named_as_one(each) and max(sizes) > _SMALL


def _why_not(worksheet: Worksheet) -> str:
    return "it is hidden" if worksheet.hidden else _NO_HEADER if worksheet.rows else "it is empty"


def _note_unread_numbers(worksheet: Worksheet, own: list[Block], report: Report) -> None:
    rows = [(number, row) for number, row in worksheet.rows[:100] if not own or number < own[0].row]
    if above := next((number for number, row in rows if blocks.has_scores(row)), None):
        report.worksheet = worksheet.name
        why = f"they are above the header in row {own[0].row}" if own else "no header names their columns"
        report.note(above, f"these numbers are left out, because {why}")


def _why_none(readings: list[Reading], sections: list[Section]) -> list[Fault]:
    report = Report()
    for each in (each for each in readings if each.lack):
        report.worksheet = each.worksheet
        report.fault(each.layout.block.row, None, str(each.lack))
    if report.faults:
        return faults_by_cause(report.faults)
    if readings:
        return [
            Fault(
                (),
                "there are no scores below the header"
                if any(each.is_read for each in readings)
                else "every part of the file is left out",
            )
        ]
    reasons = [section for section in sections if section.left_out != "it is empty"]
    return [
        Fault((), f"the worksheet {each.worksheet} is left out: {each.left_out}" if each.worksheet else each.left_out)
        for each in reasons[:5]
    ] or [Fault((), "the file has no rows")]


def _order_of_play(game: SheetGame) -> tuple[date, int]:
    return game.date or date.min, int(game.label) if game.date and game.label.isdecimal() and len(game.label) < 9 else 0
