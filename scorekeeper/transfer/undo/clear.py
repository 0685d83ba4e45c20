"""Clearing away what an undo has hidden, in short transactions. One that is cut short is finished later."""

import logging
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from django.db import DatabaseError, connection, transaction
from django.db.models import QuerySet

from scorekeeper.models import Club, Import, Player, ProfileVersion, Seat, Tally
from scorekeeper.models.keys import name_key
from scorekeeper.services import imports
from scorekeeper.services.writes import lock_club
from scorekeeper.transfer.sheets import undo as sheets
from scorekeeper.transfer.undo.made import Made
from scorekeeper.transfer.undo.plan import unused_rules

T = TypeVar("T")
NO_TABLE = {"night": None, "number": 0, "table": 0}


def chunks(items: Iterable[T], size: int = 500) -> Iterator[list[T]]:
    waiting = iter(items)
    while some := list(islice(waiting, size)):
        yield some


def tidy(club: Club) -> None:
    """Finishes every undo, of any kind, that was cut short."""
    # A club export may have given a sheet's game its table, which a hidden game must not keep.
    if (seated := club.games.filter(batch__state=Import.State.UNDONE, night__isnull=False)).exists():
        seated.update(**NO_TABLE)
    for batch in _cut_short().filter(club=club):
        _clear(batch)
    sheets.tidy(club)


def _cut_short() -> QuerySet[Import]:
    return Import.objects.filter(state=Import.State.UNDONE, made__has_key="clearing").defer("file")


def finish_in_the_background() -> None:
    """For a server that is starting."""

    def finish() -> None:
        try:
            for batch in batches:
                _clear(batch)
        except (DatabaseError, Club.DoesNotExist):
            logging.getLogger(__name__).exception("An undone import could not be cleared away")
        finally:
            connection.close()

    if batches := list(_cut_short()):
        threading.Thread(target=finish, daemon=True).start()


def _clear(batch: Import) -> None:
    """The games go with their history, so that the same file can bring both again under the same ids."""
    club, made = batch.club, Made.by(batch)
    while some := list(batch.games.values_list("id", flat=True)[: sheets.GAMES_AT_A_TIME]):
        with transaction.atomic():
            lock_club(club)
            # Another tidying may have finished, and the file been imported again, since the ids were read.
            games = batch.games.filter(pk__in=some)
            Tally.objects.filter(game__in=games).delete()
            Seat.objects.filter(game__in=games).delete()
            games.delete()
        time.sleep(sheets.GAP if len(some) == sheets.GAMES_AT_A_TIME else 0)
    with transaction.atomic():
        lock_club(club)
        # One that has begun meanwhile may be about to seat the players who look unused.
        if not imports.is_under_way(club) and _cut_short().filter(pk=batch.pk).exists():
            _remove_rules(club, made)
            unseated = club.players.filter(seats=None, turns=None, members=None, titles=None)
            unused = unseated.filter(attendance=None, wishes=None, wished_for=None).values_list("id", flat=True)
            for some in chunks(set(unused).intersection(made.players)):
                Player.objects.filter(pk__in=some).delete()
            Import.objects.filter(pk=batch.pk).update(made=replace(made, clearing=False).as_json())
            _forget_what_has_gone(club)


def _remove_rules(club: Club, made: Made) -> None:
    going = unused_rules(club, set(made.versions), made.default_was).going
    for some in chunks(made.versions):
        ProfileVersion.objects.filter(profile__in=going, pk__in=some).delete()
    if any(row.is_default for row in going) and club.profiles.filter(pk=made.default_was).exists():
        club.profiles.update(is_default=False)
        club.profiles.filter(pk=made.default_was).update(is_default=True, retired=False)
    club.profiles.filter(versions=None).delete()
    for row in club.profiles.filter(pk__in=[row.pk for row in going]):
        name = row.latest().rules.name
        if not club.profiles.filter(key=name_key(name)).exclude(pk=row.pk).exists():
            club.profiles.filter(pk=row.pk).update(name=name, key=name_key(name))


def _forget_what_has_gone(club: Club) -> None:
    """The file may bring the same ids again, and they are then no leftovers of an earlier undo."""
    versions = ProfileVersion.objects.filter(profile__club=club)
    here = {
        part: set(rows.values_list("id", flat=True))
        for part, rows in (("players", club.players), ("seasons", club.seasons), ("versions", versions))
    }
    for key, made in club.imports.filter(state=Import.State.UNDONE).values_list("id", "made"):
        left = made | {part: [each for each in made[part] if each in ids] for part, ids in here.items() if part in made}
        if left != made:
            Import.objects.filter(pk=key).update(made=left)
