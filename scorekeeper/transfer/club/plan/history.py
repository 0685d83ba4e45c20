"""The entries of a file's history that a club lacks, with the club's ids in them."""

from collections.abc import Mapping
from typing import Any

from scorekeeper.events.house_rules import NamedVersion
from scorekeeper.models import Club, Event, ProfileVersion
from scorekeeper.services.rows import BATCH
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.schema import ClubFile


class History:
    def __init__(
        self,
        file: ClubFile,
        club: Club,
        ids: Ids,
        new_games: Mapping[str, str],
        versions: Mapping[str, ProfileVersion],
        other_ids: Mapping[str, str],
    ) -> None:
        self._versions, self._other_ids = versions, other_ids
        here = set(Event.objects.filter(club=club.id, game=None).values_list("at", "kind", "who"))
        missing = [
            event
            for event in file.history
            if (event.game in new_games if event.game else (event.at, event.kind, event.who) not in here)
        ]
        free = ids.free((event.id for event in missing), Event.objects.all(), "public_id")
        self._undoes = {free[event.id]: free[event.undoes] for event in missing if event.undoes in free}
        self.rows = [
            Event(
                **event.model_dump(include={"revision", "round", "kind", "who", "at"}),
                public_id=free[event.id],
                club_id=club.id,
                game_id=event.game and new_games[event.game],
                before=self._translated(event.before),
                after=self._translated(event.after),
            )
            for event in missing
        ]

    def _translated(self, state: dict[str, Any]) -> dict[str, Any]:
        if isinstance(key := state.get("version"), str) and key in self._versions:
            return state | NamedVersion.of(self._versions[key]).model_dump()
        return {name: self._value(name, value) for name, value in state.items()}

    def _value(self, name: str, value: object) -> object:
        if name == "rules" and isinstance(value, dict):
            return self._translated(value)
        if name == "games" and isinstance(value, list):
            return [self._value("id", each) for each in value]
        if name in ("id", "season", "import") and isinstance(value, str):
            return self._other_ids.get(value, value)
        return value

    def write(self) -> None:
        events = {event.public_id: event for event in Event.objects.bulk_create(self.rows, BATCH)}
        for undo, undone in self._undoes.items():
            events[undo].undoes = events[undone]
        Event.objects.bulk_update([events[undo] for undo in self._undoes], ["undoes"], batch_size=200)
