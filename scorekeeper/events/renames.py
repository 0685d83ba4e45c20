"""Who a name means today. Forms and stored events hold names, and a player may be renamed or merged meanwhile."""

from datetime import datetime
from functools import cached_property

from django.db.models import Max, QuerySet

from scorekeeper.events.base import Nothing, of_the_club
from scorekeeper.events.players import PlayerSaved, PlayersMerged
from scorekeeper.models import Club, Event
from scorekeeper.models.keys import name_key


def _of_players(club: Club) -> QuerySet[Event]:
    return club.events.filter(game=None, kind__in=[PlayerSaved.kind, PlayersMerged.kind])


def latest(club: Club) -> datetime:
    """The moment that the club's names, as they are now, date from."""
    at: datetime = _of_players(club).aggregate(at=Max("at", default=club.created))["at"]
    return at


class Renames:
    """Those made after a moment. With no moment, a name is taken as today's."""

    def __init__(self, club: Club, after: datetime | None, after_id: int = 0) -> None:
        self._club, self._after, self._after_id = club, after, after_id

    @classmethod
    def since(cls, event: Event) -> "Renames":
        """An imported event is older than its row, and the renames between the two were of other people."""
        return cls(event.club, event.at, event.pk)

    @cached_property
    def _steps(self) -> list[tuple[str, str]]:
        if self._after is None:
            return []
        rows = _of_players(self._club).filter(at__gt=self._after, id__gt=self._after_id).order_by("at", "id")
        return [
            (name_key(event.before.name), name_key(event.after.name))
            for event in map(of_the_club, rows)
            if isinstance(event, PlayerSaved | PlayersMerged) and not isinstance(event.before, Nothing)
        ]

    @cached_property
    def _players(self) -> dict[str, str]:
        return dict(self._club.players.values_list("key", "name"))

    def is_taken(self, name: str) -> bool:
        return name_key(name) in self._players

    def today(self, name: str) -> str:
        """As the club spells it. A name that is nobody's comes back as it is."""
        keys = [name_key(name)]
        for old, new in self._steps:
            if old == keys[-1]:
                keys.append(new)
        # An imported history can tell of a rename that was never made in this club.
        return next((self._players[key] for key in reversed(keys) if key in self._players), name)
