"""Which of the tables of tonight and the nights to come a phone keeps."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q

from scorekeeper.models import Club, Game, Member, Seat
from scorekeeper.queries import games

_NIGHTS = 8
# The largest night has 50 tables a game, and a player has a seat in at most 20 games.
_TABLES = 120


def coming(club: Club) -> list[str]:
    """Their ids, the soonest first. Yesterday's may have run past midnight."""
    since = club.nights.filter(date__gte=club.today() - timedelta(days=1))
    return list(since.order_by("date", "created").values_list("id", flat=True)[:_NIGHTS])


def tables(member: Member, nights: Sequence[str]) -> list[Game]:
    """The phone's own player's first, then from the present game on. Finished ones too, or a copy would stay open."""
    if not nights:
        return []
    own = Exists(Seat.objects.filter(game=OuterRef("pk"), player=member.player_id))
    behind = Q(number__lt=F("night__started"))
    found = games.kept(member.club).filter(night__in=nights)
    found = found.annotate(own=own, behind=behind | ~Q(status=Game.Status.RUNNING))
    return list(found.order_by("-own", "behind", "date", "number", "table")[:_TABLES])


def removed(club: Club, nights: Sequence[str]) -> list[str]:
    """The ids of tables that a phone may still hold, and should lead nobody to."""
    return list(games.deleted(club).filter(night__in=nights).values_list("id", flat=True)[:_TABLES]) if nights else []
