"""What undoing a sheet takes back. Its games are its batch, so they are hidden with it."""

from scorekeeper.events.players import NamesForgotten, NamesMatched
from scorekeeper.models import Game, Import
from scorekeeper.services.writes import Sender, Write
from scorekeeper.transfer.undo.clear import NO_TABLE
from scorekeeper.transfer.undo.games import is_a_phones


def take_out(batch: Import, by: Sender) -> int:
    """With the club locked. Returns how many games go. One stays if a phone has sent it, and so let it go."""
    club = by.club
    sent = {row.game_id for row in club.arrivals.filter(game__batch=batch, game__deleted=False) if is_a_phones(row)}
    Game.objects.filter(pk__in=sent).update(batch=None)
    # A club export may have given its games their tables.
    batch.games.filter(night__isnull=False).update(**NO_TABLE)
    for row in club.events.filter(game=None, kind=NamesMatched.kind, after__id=batch.id):
        Write(by, NamesForgotten, batch.id).record(NamesForgotten(before=NamesMatched.read(row).after))
    Import.objects.filter(pk=batch.pk).update(state=Import.State.UNDONE)
    return max(batch.size - len(sent), 0)
