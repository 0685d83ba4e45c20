"""Clubs, their links and their players."""

from django.db.models import F, Max, QuerySet

from rules.words import listed
from scorekeeper.failure import Failure
from scorekeeper.models import Club, Link, Player, Role
from scorekeeper.models.keys import name_key

_MOST_NAMED = 10


def every() -> QuerySet[Club]:
    return Club.objects.order_by("created")


def matching(name_or_id: str) -> list[Club]:
    clubs = list(every())
    by_id = [club for club in clubs if club.id == name_or_id]
    return by_id or [club for club in clubs if name_key(club.name) == name_key(name_or_id)]


def named(name_or_id: str) -> Club:
    """Raises Failure."""
    found = matching(name_or_id)
    if len(found) > 1:
        ids = ", ".join(club.id for club in found)
        raise Failure(f"{len(found)} clubs are called {name_or_id!r}; give one of their ids: {ids}")
    if not found:
        names = [club.name for club in every()]
        known = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)}, which `scorekeeper links` lists"
        raise Failure(f"there is no club called {name_or_id!r}; this server has {known or 'none'}")
    return found[0]


def last_used() -> Club | None:
    return Club.objects.annotate(used=Max("events__at")).order_by(F("used").desc(nulls_last=True)).first()


def links(club: Club) -> list[Link]:
    """The strongest first."""
    return sorted(club.links.filter(revoked=False), key=lambda link: -Role.values.index(link.role))


def players(club: Club) -> QuerySet[Player]:
    """Those who still play."""
    return club.players.filter(retired=False).order_by("key")
