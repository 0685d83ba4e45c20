"""`scorekeeper import`, for a score sheet."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import IO, TYPE_CHECKING

from django.utils import timezone

from rules.words import counted, listed
from scorekeeper.cli.import_club import Names, new_club, started_if_new
from scorekeeper.failure import Failure
from scorekeeper.transfer.sheets.read.answers import FIELDS, Answers

if TYPE_CHECKING:
    from scorekeeper.models import Club
    from scorekeeper.transfer.sheets.plan import Plan
    from scorekeeper.transfer.sheets.read.sheet import Sheet


def run(file: IO[bytes], club: "Club | None", names: Names, options: Namespace) -> None:
    from scorekeeper.cli import sheet_words
    from scorekeeper.transfer.sheets import plan as sheet_plans

    sheet = _read(file, options)
    plan = sheet_plans.plan(club, sheet.games, season=names.season or "")
    if plan.games and not options.dry_run:
        written = _write(sheet, club, names, Path(options.file).name) or plan
        plan = replace(written, new_seasons=plan.new_seasons, by_sheet=plan.by_sheet)
    print(f"{'Would add' if options.dry_run else 'Added'} {counted(len(plan.games), 'game')} to {club or names.club}.")
    today = club.today() if club else timezone.localdate()
    for note in [*new_club(club, names) * bool(plan.games), *sheet.notes, *_notes(plan, today)]:
        sheet_words.say(note, 1)
    print("It was read like this:")
    sheet_words.print_account(sheet.sections)


def _pick(text: str) -> tuple[str, str]:
    field, _, column = text.partition("=")
    if field.strip().lower() not in FIELDS or not column.strip():
        raise Failure(f"--map {text}: write FIELD=COLUMN, where FIELD is {listed(FIELDS, 'or')}")
    return column.strip(), field.strip().lower()


def _read(file: IO[bytes], options: Namespace) -> "Sheet":
    from scorekeeper.cli import sheet_words
    from scorekeeper.transfer.sheets.read import files
    from scorekeeper.transfer.sheets.read.sheet import read_sheet

    answers = Answers(
        picks=dict(map(_pick, options.map)),
        dates=options.dates or "",
        scores=options.scores or "",
        rows=options.rows or "",
        zeros=options.zeros or "",
        teams=options.teams,
    )
    sheet = read_sheet(file.read(files.MOST_BYTES + 1), answers)
    if not (sheet.question or sheet.faults):
        return sheet
    with redirect_stdout(sys.stderr):
        if sheet.question:
            sheet_words.print_question(options.file, sheet.question, sheet.sections)
        else:
            sheet_words.print_refusal(options.file, sheet)
    raise Failure("nothing was imported")


def _write(sheet: "Sheet", club: "Club | None", names: Names, file_name: str) -> "Plan | None":
    from scorekeeper.models import Member
    from scorekeeper.services.writes import Sender
    from scorekeeper.transfer.sheets import write as sheet_imports
    from scorekeeper.transfer.undo.clear import GAMES_AT_A_TIME

    with started_if_new(club, names.club) as into:
        by = Sender(Member(club=into))
        batch = sheet_imports.upload(name=file_name, file=b"", by=by)

        def progress(done: int) -> None:
            if sys.stderr.isatty() and batch.size > GAMES_AT_A_TIME:
                end = "\n" if done == batch.size else "\r"
                print(f"{done:,} of {batch.size:,} games", end=end, file=sys.stderr)

        if plan := sheet_imports.begin(batch=batch, games=sheet.games):
            sheet_imports.write(batch=batch, plan=plan, season=names.season or "", by=by, progress=progress)
    return plan


def _notes(plan: "Plan", today: date) -> Iterator[str]:
    yield from (f"{name} is a new season" for name in plan.new_seasons)
    if plan.by_sheet:
        yield f"the Season column, and not the date, gives the season of {counted(plan.by_sheet, 'game')}"
    if plan.known:
        yield f"{counted(plan.known, 'game')} already there"
    if plan.deleted:
        yield f"{counted(plan.deleted, 'game')} deleted in the club, and left out"
    if plan.new_players:
        yield f"new players: {listed(plan.new_players)}"
    yield from (f"{old} is taken as {now}, whose old name it is" for old, now in plan.old_names.items())
    yield from plan.name_notes
    yield from (f"is {slip} a misspelling of {name}? An owner can merge them" for slip, name in plan.lookalikes.items())
    yield from (f"{each.game.place}: left out, because the club has it with {each.differs}" for each in plan.changed)
    yield from (f"{game.place}: {game.date} is after today; check the year" for game in plan.dated_after(today))
