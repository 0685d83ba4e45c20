"""A club's and a game's events. `queries.history` puts them into words."""

from collections.abc import Sequence

from django.db.models import QuerySet

from scorekeeper.models import Club, Event, Game, Import
from scorekeeper.queries.joined import Joined, any_of

_EVENTS = Joined("scorekeeper_event e", e=Event)


def of_club(club: Club, *, with_deleted: bool) -> QuerySet[Event]:
    events = club.events.exclude(game__batch__state=Import.State.UNDONE).order_by("-id")
    return events if with_deleted else events.exclude(game__deleted=True)


def of_game(game: Game) -> QuerySet[Event]:
    return game.events.order_by("-revision")


def latest_with_key(club: Club, key: str) -> Event | None:
    """Keys are random, so the club is checked afterwards. In the query, it could make SQLite walk the whole history."""
    found = _EVENTS.first("WHERE e.request_key = %s ORDER BY e.id DESC", key)
    return found[0] if found and found[0].club_id == club.pk else None


def latest_of(game: Game, kinds: Sequence[str]) -> Event | None:
    found = _EVENTS.first(
        f"WHERE e.game_id = %s AND e.kind IN {any_of(kinds)} ORDER BY e.revision DESC", game.pk, *kinds
    )
    return found[0] if found else None
