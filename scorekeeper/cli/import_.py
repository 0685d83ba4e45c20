"""`scorekeeper import`: reads a score sheet, a game file or a club export."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, TYPE_CHECKING

from django.db import DatabaseError, transaction
from django.utils import timezone

from rules.reading import Name, Unreadable, Value, read
from rules.words import counted, listed
from scorekeeper.cli.output import refuse
from scorekeeper.failure import Failure
from scorekeeper.hosting import startup
from scorekeeper.transfer import jsonfile, kinds
from scorekeeper.transfer.sheets.read.headers import FIELDS

if TYPE_CHECKING:
    from scorekeeper.models import Club


class _Names(Value):
    club: Name
    season: Name | None


def run(options: Namespace) -> int:
    picks = dict(map(_pick, options.map))
    names = read(_Names, {"club": options.club, "season": options.season})
    try:
        with Path(options.file).open("rb") as file:
            startup.open_database()
            from scorekeeper.failure import Refused
            from scorekeeper.queries import clubs

            club = clubs.named(names.club) if clubs.matching(names.club) else None
            try:
                if not kinds.is_club_file(options.file, file.peek(64)):
                    _sheet(file, club, names, picks, options)
                elif kinds.holds_games(data := jsonfile.load(file, kinds.CLUB_FILE_BY_COMMAND)):
                    _game_file(data, club, names, options)
                else:
                    _club_file(data, club, names, options)
            except Refused as refusal:
                return refuse([str(refusal)])
    except BrokenPipeError:
        raise
    except DatabaseError as error:
        cause = f"can't write to {startup.database_name()} ({startup.cause(error)})"
        raise Failure(f"{cause}; nothing was imported") from None
    except OSError as error:
        raise Failure(f"{options.file}: {error.strerror}") from None
    except Unreadable as error:
        raise Failure("\n".join(f"{options.file}: {fault}" for fault in error.faults)) from None
    return 0


def _pick(text: str) -> tuple[str, str]:
    field, _, column = text.partition("=")
    if field.strip().lower() not in FIELDS or not column.strip():
        raise Failure(f"--map {text}: write FIELD=COLUMN, where FIELD is {listed(FIELDS, 'or')}")
    return column.strip(), field.strip().lower()


def _game_file(data: object, club: "Club | None", names: _Names, options: Namespace) -> None:
    from scorekeeper.models import Member
    from scorekeeper.models.keys import name_key
    from scorekeeper.services.writes import Sender
    from scorekeeper.transfer.games.read import read_file
    from scorekeeper.transfer.games.write import add_games, put_in_season

    if options.map:
        raise Failure("--map is for sheets, and this is a game file")
    file = read_file(data, Path(options.file).stat().st_size)
    with transaction.atomic(), _started_if_new(club, names.club) as into:
        by, players = Sender(Member(club=into)), list(into.players.values_list("id", flat=True))
        outcomes = add_games(file=file, by=by)
        added = [each.loaded for each in outcomes if each.added]
        notes = _new_club(club, names)
        if names.season and put_in_season(added=added, name=names.season, by=by):
            notes.append(f"{names.season} is a new season")
        if new_players := sorted(into.players.exclude(pk__in=players).values_list("name", flat=True)):
            notes.append(f"new players: {listed(new_players)}")
        if name_key(file.club) not in ("", name_key(into.name)):
            notes.append(f"the file was saved from {file.club}")
        transaction.set_rollback(options.dry_run)
    print(f"{'Would add' if options.dry_run else 'Added'} {counted(len(added), 'game')} to {into}.")
    for each in outcomes:
        said = replace(each, dry_run=options.dry_run).sentences
        print(f"  {each.loaded.title}, {each.loaded.game.date or 'no date'}: {' '.join(said)}")
    for note in notes:
        print(f"  {note}")


def _club_file(data: object, club: "Club | None", names: _Names, options: Namespace) -> None:
    from scorekeeper.transfer.club.file import club_in
    from scorekeeper.transfer.club.write import add_club

    if options.map or options.season:
        raise Failure("--map and --season are for sheets, and this is a club export")
    added = add_club(file=club_in(data), into=club, name=names.club, dry_run=options.dry_run)
    what = [counted(added.games, "game"), counted(added.players, "player"), counted(added.seasons, "season")]
    what += [f"{counted(added.versions, 'version')} of house rules"] * bool(added.versions)
    print(f"{'Would add' if options.dry_run else 'Added'} {listed(what + added.of_nights)} to {club or names.club}.")
    notes = _new_club(club, names)
    if added.unplaced:
        notes.append(f"{counted(added.unplaced, 'game')} outside any club night, since a table or a player was taken")
    for note in notes:
        print(f"  {note}")


def _new_club(club: "Club | None", names: _Names) -> list[str]:
    """A slip in the name, or in the environment, would otherwise go unseen."""
    return [] if club else [f"{names.club} is a new club, in {startup.database_name()}"]


@contextmanager
def _started_if_new(club: "Club | None", name: str) -> Iterator["Club"]:
    """A club that is started for an import goes again if the import fails."""
    from scorekeeper.services import clubs, members

    if club:
        yield club
        return
    # No phone joins a club that a command starts; `scorekeeper links` gives its links.
    starter = clubs.start(name=name, time_zone="UTC", phone="")
    try:
        members.leave(member=starter)
        yield starter.club
    except BaseException:
        with suppress(DatabaseError):
            clubs.delete(club=starter.club)
        raise


def _sheet(file: IO[bytes], club: "Club | None", names: _Names, picks: dict[str, str], options: Namespace) -> None:
    from scorekeeper.models import Member
    from scorekeeper.models.keys import name_key
    from scorekeeper.services.writes import Sender
    from scorekeeper.transfer.sheets import plan as sheet_plans
    from scorekeeper.transfer.sheets import write as sheet_imports
    from scorekeeper.transfer.sheets.read import files
    from scorekeeper.transfer.sheets.read.sheet import read_sheet

    sheet = read_sheet(file.read(files.MOST_BYTES + 1), picks, options.dates or "")
    if faults := [f"{options.file}: {fault}" for fault in sheet.report.faults]:
        faults += ["add --dates day-first or --dates month-first"] * sheet.report.asks_date_order
        faults += ["name the columns with --map, such as --map side=Who --map score=Result"] * sheet.needs_columns
        raise Failure("\n".join([*faults, "nothing was imported"]))
    plan = sheet_plans.plan(club, sheet.games)
    known_seasons = set(club.seasons.values_list("key", flat=True)) if club else set()
    new_season = bool(plan.games and names.season and name_key(names.season) not in known_seasons)
    if plan.games and not options.dry_run:
        with _started_if_new(club, names.club) as into:
            by = Sender(Member(club=into))
            batch = sheet_imports.upload(name=Path(options.file).name, file=b"", by=by)
            plan = sheet_imports.begin(batch=batch, games=sheet.games) or plan

            def progress(done: int) -> None:
                if sys.stderr.isatty() and batch.size > sheet_imports.GAMES_AT_A_TIME:
                    end = "\n" if done == batch.size else "\r"
                    print(f"{done:,} of {batch.size:,} games", end=end, file=sys.stderr)

            sheet_imports.write(batch=batch, plan=plan, season=names.season or "", by=by, progress=progress)
    print(f"{'Would add' if options.dry_run else 'Added'} {counted(len(plan.games), 'game')} to {club or names.club}.")
    notes = _new_club(club, names) * bool(plan.games) + [f"{names.season} is a new season"] * new_season
    notes += sheet.report.notes + [f"{counted(plan.known, 'game')} already there"] * bool(plan.known)
    notes += [f"new players: {listed(plan.new_players)}"] * bool(plan.new_players)
    notes += [f"is {slip} a misspelling of {name}? An owner can merge them" for slip, name in plan.lookalikes.items()]
    notes += [f"{each.game.place}: left out, because the club has it with {each.differs}" for each in plan.changed]
    today = club.today() if club else timezone.localdate()
    notes += [f"{game.place}: {game.date} is after today; check the year" for game in plan.dated_after(today)]
    for note in notes:
        print(f"  {note}")
