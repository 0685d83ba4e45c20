"""`scorekeeper import`, for a score sheet."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import IO, TYPE_CHECKING

from django.utils import timezone

from rules.words import counted, listed
from scorekeeper.cli.import_club import Names, new_club, started_if_new
from scorekeeper.failure import Failure
from scorekeeper.transfer.sheets.read.headers import FIELDS

if TYPE_CHECKING:
    from scorekeeper.models import Club


def _pick(text: str) -> tuple[str, str]:
    field, _, column = text.partition("=")
    if field.strip().lower() not in FIELDS or not column.strip():
        raise Failure(f"--map {text}: write FIELD=COLUMN, where FIELD is {listed(FIELDS, 'or')}")
    return column.strip(), field.strip().lower()


def run(file: IO[bytes], club: "Club | None", names: Names, options: Namespace) -> None:
    from scorekeeper.models import Member
    from scorekeeper.models.keys import name_key
    from scorekeeper.services.writes import Sender
    from scorekeeper.transfer.sheets import plan as sheet_plans
    from scorekeeper.transfer.sheets import write as sheet_imports
    from scorekeeper.transfer.sheets.read import files
    from scorekeeper.transfer.sheets.read.sheet import read_sheet

    picks = dict(map(_pick, options.map))
    sheet = read_sheet(file.read(files.MOST_BYTES + 1), picks, options.dates or "")
    if faults := [f"{options.file}: {fault}" for fault in sheet.report.faults]:
        faults += ["add --dates day-first or --dates month-first"] * sheet.report.asks_date_order
        faults += ["name the columns with --map, such as --map side=Who --map score=Result"] * sheet.needs_columns
        raise Failure("\n".join([*faults, "nothing was imported"]))
    plan = sheet_plans.plan(club, sheet.games)
    known_seasons = set(club.seasons.values_list("key", flat=True)) if club else set()
    new_season = bool(plan.games and names.season and name_key(names.season) not in known_seasons)
    if plan.games and not options.dry_run:
        with started_if_new(club, names.club) as into:
            by = Sender(Member(club=into))
            batch = sheet_imports.upload(name=Path(options.file).name, file=b"", by=by)
            plan = sheet_imports.begin(batch=batch, games=sheet.games) or plan

            def progress(done: int) -> None:
                if sys.stderr.isatty() and batch.size > sheet_imports.GAMES_AT_A_TIME:
                    end = "\n" if done == batch.size else "\r"
                    print(f"{done:,} of {batch.size:,} games", end=end, file=sys.stderr)

            sheet_imports.write(batch=batch, plan=plan, season=names.season or "", by=by, progress=progress)
    print(f"{'Would add' if options.dry_run else 'Added'} {counted(len(plan.games), 'game')} to {club or names.club}.")
    notes = new_club(club, names) * bool(plan.games) + [f"{names.season} is a new season"] * new_season
    notes += sheet.report.notes + [f"{counted(plan.known, 'game')} already there"] * bool(plan.known)
    notes += [f"new players: {listed(plan.new_players)}"] * bool(plan.new_players)
    notes += [f"is {slip} a misspelling of {name}? An owner can merge them" for slip, name in plan.lookalikes.items()]
    notes += [f"{each.game.place}: left out, because the club has it with {each.differs}" for each in plan.changed]
    today = club.today() if club else timezone.localdate()
    notes += [f"{game.place}: {game.date} is after today; check the year" for game in plan.dated_after(today)]
    for note in notes:
        print(f"  {note}")
