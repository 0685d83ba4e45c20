"""`scorekeeper import`: reads a score sheet, a game file or a club export."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from django.db import DatabaseError, transaction

from rules.reading import Unreadable, read
from rules.words import counted, listed
from scorekeeper.cli import import_sheet
from scorekeeper.cli.import_club import Names, new_club, started_if_new
from scorekeeper.cli.output import refuse
from scorekeeper.failure import Failure
from scorekeeper.hosting import startup
from scorekeeper.transfer import foreign, jsonfile, kinds

if TYPE_CHECKING:
    from scorekeeper.models import Club


def run(options: Namespace) -> int:
    names = read(Names, {"club": options.club, "season": options.season})
    try:
        with Path(options.file).open("rb") as file:
            startup.open_database()
            from scorekeeper.failure import Refused
            from scorekeeper.queries import clubs

            club = clubs.named(names.club) if clubs.matching(names.club) else None
            try:
                if not kinds.is_club_file(options.file, file.peek(64)):
                    import_sheet.run(file, club, names, options)
                else:
                    foreign.must_be_ours(data := jsonfile.load(file, kinds.CLUB_FILE_BY_COMMAND))
                    (_game_file if kinds.holds_games(data) else _club_file)(data, club, names, options)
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


def _refuse_flags(options: Namespace, what: str, *more: str) -> None:
    given = [
        f"--{flag}"
        for flag in ("map", "scores", "teams", "rows", "zeros", *more)
        if getattr(options, flag) not in (None, [])
    ]
    if given:
        raise Failure(f"{listed(given)} {'is' if len(given) == 1 else 'are'} for sheets, and this is {what}")


def _game_file(data: object, club: "Club | None", names: Names, options: Namespace) -> None:
    from scorekeeper.models import Member
    from scorekeeper.models.keys import name_key
    from scorekeeper.services.writes import Sender
    from scorekeeper.transfer.games.read import read_file
    from scorekeeper.transfer.games.write import add_games

    _refuse_flags(options, "a game file")
    file = read_file(data, Path(options.file).stat().st_size)
    with transaction.atomic(), started_if_new(club, names.club) as into:
        by, players = Sender(Member(club=into)), list(into.players.values_list("id", flat=True))
        seasons = into.seasons.count()
        outcomes = add_games(file=file, name=Path(options.file).name, season=names.season or "", by=by)
        added = [each.loaded for each in outcomes if each.added]
        notes = new_club(club, names)
        if into.seasons.count() > seasons:
            notes.append(f"{names.season} is a new season")
        if known := sum(each.was_there for each in outcomes):
            notes.append(f"{counted(known, 'game')} already there")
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


def _club_file(data: object, club: "Club | None", names: Names, options: Namespace) -> None:
    from scorekeeper.models import Import
    from scorekeeper.transfer.club.file import club_in
    from scorekeeper.transfer.club.write import add_club

    _refuse_flags(options, "a club export", "season")
    batch = Import(name=Path(options.file).name[:200])
    added = add_club(file=club_in(data), into=club, name=names.club, dry_run=options.dry_run, batch=batch)
    what = [counted(added.games, "game"), counted(added.players, "player"), counted(added.seasons, "season")]
    what += [f"{counted(added.versions, 'version')} of house rules"] * bool(added.versions)
    print(f"{'Would add' if options.dry_run else 'Added'} {listed(what + added.of_nights)} to {club or names.club}.")
    notes = new_club(club, names)
    if added.known:
        notes.append(f"{counted(added.known, 'game')} already there")
    if added.deleted_here:
        notes.append(f"{counted(added.deleted_here, 'game')} deleted in the club, and left out")
    for each in added.changed:
        notes.append(f"{each.title}, {each.date or 'no date'}: left out, because the club has it with {each.differs}")
    if not all(each.is_sure for each in added.changed):
        notes.append("if one is a different game, choose this file on the club's Import and export page, and tick it")
    if added.unplaced:
        notes.append(f"{counted(added.unplaced, 'game')} outside any club night, since a table or a player was taken")
    for note in notes:
        print(f"  {note}")
