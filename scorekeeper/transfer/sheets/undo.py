"""What undoing a sheet takes back. Its games are its batch, so they are hidden with it."""

from scorekeeper.events.players import NamesForgotten, NamesMatched
from scorekeeper.models import Game, Import
from scorekeeper.services.writes import Sender, Write
from scorekeeper.transfer.undo.clear import NO_TABLE
from scorekeeper.transfer.undo.games import is_a_phones


def _sent_by_phones(batch: Import) -> set[str | None]:
    """These games stay, since a phone that has sent one has let it go."""
    arrivals = batch.club.arrivals.filter(game__batch=batch, game__deleted=False)
    return {row.game_id for row in arrivals if is_a_phones(row)}


def corrected(batch: Import) -> int:
    """How many of the games that would go have been changed here."""
    return batch.games.exclude(events=None).exclude(pk__in=_sent_by_phones(batch)).count()


def take_out(batch: Import, by: Sender) -> int:
    """With the club locked. Returns how many games go."""
    club, sent = by.club, _sent_by_phones(batch)
    Game.objects.filter(pk__in=sent).update(batch=None)
    # A club export may have given its games their tables.
    batch.games.filter(night__isnull=False).update(**NO_TABLE)
    for row in club.events.filter(game=None, kind=NamesMatched.kind, after__id=batch.id):
        Write(by, NamesForgotten, batch.id).record(NamesForgotten(before=NamesMatched.read(row).after))
    Import.objects.filter(pk=batch.pk).update(state=Import.State.UNDONE)
    return max(batch.size - len(sent), 0)
