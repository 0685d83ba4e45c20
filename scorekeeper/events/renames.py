"""Who a name means today. Forms and events hold names, and a player may be renamed, merged or deleted meanwhile."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from itertools import count

from django.db.models import Max, QuerySet

from rules import limits
from scorekeeper.events.base import of_the_club
from scorekeeper.events.players import Gone, PlayerDeleted, PlayerReturned, PlayerSaved, PlayersMerged, PlayerState
from scorekeeper.models import Club, Event
from scorekeeper.models.keys import name_key

_KINDS = [each.kind for each in (PlayerSaved, PlayersMerged, PlayerDeleted, PlayerReturned)]
_Step = PlayerSaved | PlayersMerged | PlayerDeleted | PlayerReturned
_Who = str | Gone
"""A name's key, or a deleted player, who has no name for anyone else to take."""


def _of_players(club: Club) -> QuerySet[Event]:
    return club.events.filter(game=None, kind__in=_KINDS).order_by("at", "id")


def _steps_in(rows: Iterable[Event]) -> list[_Step]:
    return [event for event in map(of_the_club, rows) if isinstance(event, _Step)]


def latest(club: Club) -> datetime:
    """The moment that the club's names, as they are now, date from."""
    at: datetime = _of_players(club).aggregate(at=Max("at", default=club.created))["at"]
    return at


def deletion(club: Club, player_id: str) -> Event | None:
    """The last one of the player who had this id."""
    rows = _of_players(club).filter(kind=PlayerDeleted.kind).reverse()
    return next((row for row in rows if row.before.get("player") == player_id), None)


class Renames:
    """Those made after a moment. With no moment, a name is taken as today's.

    A deleted player is given a name that is nobody's, and `services.players.bring_back` returns them under it.
    """

    def __init__(self, club: Club, after: datetime | None, after_id: int = 0) -> None:
        self._club, self._after, self._after_id = club, after, after_id
        self._set_aside: dict[Gone, str] = {}

    @classmethod
    def since(cls, event: Event) -> "Renames":
        """An imported event is older than its row, and the renames between the two were of other people."""
        return cls(event.club, event.at, event.pk)

    @cached_property
    def _steps(self) -> list[_Step]:
        if self._after is None:
            return []
        return _steps_in(_of_players(self._club).filter(at__gt=self._after, id__gt=self._after_id))

    @cached_property
    def _players(self) -> dict[str, str]:
        return dict(self._club.players.values_list("key", "name"))

    def is_taken(self, name: str) -> bool:
        return name_key(name) in self._players

    def today(self, name: str) -> str:
        """As the club spells it. A name that is nobody's comes back as it is."""
        return self._name_at_end(_trail(name_key(name), self._steps)) or name

    def of_deleted(self, player_id: str) -> str | None:
        """Today's name for the player who was deleted with this id, however long ago."""
        if (row := deletion(self._club, player_id)) and isinstance(event := of_the_club(row), PlayerDeleted):
            return self._name_at_end(_trail(event.before, Renames.since(row)._steps))
        return None

    def was_deleted(self, name: str) -> bool:
        """Even if they have come back since."""
        return any(isinstance(who, Gone) for who in _trail(name_key(name), self._steps))

    def gone(self, names: Iterable[str]) -> dict[Gone, str]:
        """Of the names that this has given as today's, those that stand for deleted players."""
        keys = set(map(name_key, names))
        return {who: name for who, name in self._set_aside.items() if name_key(name) in keys}

    def _name_at_end(self, trail: list[_Who]) -> str | None:
        # An imported history can tell of a rename that was never made in this club.
        for who in reversed(trail):
            if isinstance(who, Gone):
                # An export from before the deletion may have put them back.
                back = self._club.players.filter(pk=who.player).first()
                return back.name if back else self._free_name(who)
            if who in self._players:
                return self._players[who]
        return None

    def _free_name(self, who: Gone) -> str:
        if who not in self._set_aside:
            taken = {*self._players, *map(name_key, self._set_aside.values())}
            names = (who.name if at == 1 else f"{who.name[: limits.NAME - 6]} ({at})" for at in count(1))
            self._set_aside[who] = next(name for name in names if name_key(name) not in taken)
        return self._set_aside[who]


def _trail(start: _Who, steps: Iterable[_Step]) -> list[_Who]:
    """All that one person has been, in order."""
    trail = [start]
    for step in steps:
        if isinstance(step, PlayerDeleted):
            if name_key(step.before.name) == trail[-1]:
                trail.append(step.before)
        elif trail[-1] == (name_key(step.before.name) if isinstance(step.before, PlayerState) else step.before):
            trail.append(name_key(step.after.name))
    return trail
