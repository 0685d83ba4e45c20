"""Clearing away what an undo or a failed import has hidden, in short transactions. One cut short is finished later."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from django.db import transaction
from django.db.models import Q, QuerySet

from scorekeeper.models import Club, Import, Player, ProfileVersion, Seat, Tally
from scorekeeper.models.keys import name_key
from scorekeeper.services import imports
from scorekeeper.services.writes import lock_club
from scorekeeper.transfer.undo.made import Made
from scorekeeper.transfer.undo.plan import unused_rules

T = TypeVar("T")
NO_TABLE = {"night": None, "number": 0, "table": 0}
GAMES_AT_A_TIME = 100
# SQLite's waiting writers look again only now and then, so they need a gap to find.
GAP = 0.02
_HIDDEN = Q(state__in=[Import.State.UNDONE, Import.State.FAILED])


def chunks(items: Iterable[T], size: int = 500) -> Iterator[list[T]]:
    waiting = iter(items)
    while some := list(islice(waiting, size)):
        yield some


def _uncleared() -> QuerySet[Import]:
    return Import.objects.filter(_HIDDEN, Q(size__gt=0) | Q(made__has_key="clearing")).defer("file")


def clubs_to_tidy() -> list[Club]:
    return list(Club.objects.filter(pk__in=_uncleared().values("club")))


def tidy(club: Club) -> None:
    """Clears whatever is waiting. An import that has stalled is given up first, so that it is cleared too."""
    imports.is_under_way(club)
    for batch in _uncleared().filter(club=club):
        clear(batch)


def clear(batch: Import) -> None:
    """A sheet's corrected game stays, hidden, with its history. Any other file's games go with theirs, so that the
    same file can bring both again under the same ids."""
    club, made = batch.club, Made.by(batch)
    # Or a file or a phone that brings one of them again would be sent to a game that is out of sight.
    club.arrivals.filter(game__batch=batch).delete()
    going = batch.games.filter(events=None) if batch.kind == Import.Kind.SHEET else batch.games.all()
    while some := list(going.values_list("id", flat=True)[:GAMES_AT_A_TIME]):
        with transaction.atomic():
            lock_club(club)
            # Another tidying may have finished, and the file been imported again, since the ids were read.
            games = batch.games.filter(pk__in=some)
            Tally.objects.filter(game__in=games).delete()
            Seat.objects.filter(game__in=games).delete()
            games.delete()
        time.sleep(GAP if len(some) == GAMES_AT_A_TIME else 0)
    with transaction.atomic():
        lock_club(club)
        # One that has begun meanwhile may be about to seat the players who look unused.
        if not imports.is_under_way(club) and _uncleared().filter(pk=batch.pk).exists():
            if made.versions:
                _remove_rules(club, made)
            _remove_unused(club)
            Import.objects.filter(pk=batch.pk).update(size=0, made=replace(made, clearing=False).as_json())
            _forget_what_has_gone(club)


def _remove_unused(club: Club) -> None:
    """An import that was undone earlier may have left players and seasons that only this one still used."""
    gone = list(club.imports.filter(_HIDDEN).values_list("made", flat=True))
    unseated = club.players.filter(seats=None, turns=None, members=None, titles=None)
    unused = set(unseated.filter(attendance=None, wishes=None, wished_for=None).values_list("id", flat=True))
    for some in chunks(unused.intersection(each for made in gone for each in made.get("players", ()))):
        Player.objects.filter(pk__in=some).delete()
    for some in chunks(each for made in gone for each in made.get("seasons", ())):
        club.seasons.filter(pk__in=some, games=None, starts=None, closed=False).delete()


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
    for key, made in club.imports.filter(_HIDDEN).values_list("id", "made"):
        left = made | {part: [each for each in made[part] if each in ids] for part, ids in here.items() if part in made}
        if left != made:
            Import.objects.filter(pk=key).update(made=left)
