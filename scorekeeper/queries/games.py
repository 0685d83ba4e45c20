"""A club's games, as lists."""

from django.db.models import F, Q, QuerySet

from scorekeeper.models import Club, Game
from scorekeeper.queries import tables
from scorekeeper.queries.tables import Table


def _newest_first(club: Club) -> QuerySet[Game]:
    shown = Q(batch=None) | Q(batch__shown=True)
    return club.games.filter(shown).select_related("version").order_by(F("date").desc(nulls_last=True), "-order")


def kept(club: Club) -> QuerySet[Game]:
    return _newest_first(club).filter(deleted=False)


def running(club: Club) -> QuerySet[Game]:
    return kept(club).filter(status=Game.Status.RUNNING)


def past(club: Club) -> QuerySet[Game]:
    return kept(club).exclude(status=Game.Status.RUNNING)


def deleted(club: Club) -> QuerySet[Game]:
    return _newest_first(club).filter(deleted=True)


def last_table(club: Club) -> Table | None:
    game = kept(club).first()
    return tables.load(game) if game else None


def revision(club: Club) -> int:
    """Changes whenever anything in the club does."""
    return club.events.count()
