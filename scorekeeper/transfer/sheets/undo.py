"""Undoing an import: its games are hidden by one update, and then removed in short transactions."""

import time
from itertools import islice

from django.db import transaction

from scorekeeper.events.club import ImportUndone, SheetGames
from scorekeeper.events.players import NamesForgotten, NamesMatched
from scorekeeper.models import Club, Game, Import, Player, Seat, Tally
from scorekeeper.services import imports
from scorekeeper.services.writes import Sender, Write, lock_club

GAMES_AT_A_TIME = 100
# SQLite's waiting writers look again only now and then, so they need a gap to find.
GAP = 0.02
_HIDDEN = [Import.State.UNDONE, Import.State.FAILED]


def undo(*, batch: Import, by: Sender) -> None:
    """Refused while another import runs, since that one is counting on these games and players."""
    with transaction.atomic():
        lock_club(by.club)
        if Import.objects.filter(pk=batch.pk, state=Import.State.SHOWN).update(state=Import.State.UNDONE):
            imports.must_be_alone(by.club)
            for row in by.club.events.filter(game=None, kind=NamesMatched.kind, after__id=batch.id):
                Write(by, NamesForgotten, batch.id).record(NamesForgotten(before=NamesMatched.read(row).after))
            Write(by, ImportUndone, batch.id).record(ImportUndone(before=SheetGames(name=batch.name, games=batch.size)))
        elif not Import.objects.filter(pk=batch.pk, state=Import.State.UNDONE).exists():
            return
    clear(batch)


def clubs_to_tidy() -> list[Club]:
    return list(Club.objects.filter(imports__state__in=_HIDDEN, imports__size__gt=0).distinct())


def tidy(club: Club) -> None:
    """Removes what an import or an undo left behind when its server stopped, or could no longer write."""
    if not imports.is_under_way(club):
        for batch in club.imports.filter(state__in=_HIDDEN, size__gt=0).defer("file"):
            clear(batch)


def clear(batch: Import) -> None:
    """Removes a hidden batch's rows. A corrected game stays, hidden, because history is never removed.

    Its size goes to 0 last of all, so that `tidy` can tell a batch whose clearing was cut short.
    """
    while some := list(batch.games.filter(events=None).values_list("id", flat=True)[:GAMES_AT_A_TIME]):
        with transaction.atomic():
            lock_club(batch.club)
            Tally.objects.filter(game__in=some).delete()
            Seat.objects.filter(game__in=some).delete()
            Game.objects.filter(pk__in=some).delete()
        time.sleep(GAP if len(some) == GAMES_AT_A_TIME else 0)
    with transaction.atomic():
        lock_club(batch.club)
        # One that has begun meanwhile may be about to seat the players who look unused.
        if not imports.is_under_way(batch.club):
            _remove_unused(batch.club)
            Import.objects.filter(pk=batch.pk, state__in=_HIDDEN).update(size=0)


def _remove_unused(club: Club) -> None:
    unseated = club.players.filter(seats=None, turns=None, members=None, titles=None)
    unused = set(unseated.filter(attendance=None, wishes=None, wished_for=None).values_list("id", flat=True))
    # An import that was undone earlier may have left players and seasons that only this one still used.
    gone = list(club.imports.filter(state__in=_HIDDEN).values_list("made", flat=True))
    made = iter(unused & {each for made_by in gone for each in made_by.get("players", ())})
    while some := list(islice(made, 500)):
        Player.objects.filter(pk__in=some).delete()
    seasons = [each for made_by in gone for each in made_by.get("seasons", ())]
    club.seasons.filter(pk__in=seasons, games=None, starts=None, closed=False).delete()
