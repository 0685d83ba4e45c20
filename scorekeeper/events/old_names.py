"""The names that a club's players have gone by, from its history of renames, merges and names matched in a sheet."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from scorekeeper.events.base import ClubEvent, of_the_club
from scorekeeper.events.players import (
    Gone,
    Match,
    NamesForgotten,
    NamesMatched,
    PlayerDeleted,
    PlayerReturned,
    PlayerSaved,
    PlayersMerged,
    PlayerState,
)
from scorekeeper.models import Club, Player
from scorekeeper.models.keys import name_key

_KINDS = [
    each.kind for each in (PlayerSaved, PlayersMerged, PlayerDeleted, PlayerReturned, NamesMatched, NamesForgotten)
]
_Who = str | Gone
"""A name's key, or a deleted player, who has no name for anyone else to take."""


@dataclass
class _OldName:
    key: str
    since: list[_Who]
    """All that its bearer has been since, in order."""
    match: Match | None = None


def of_club(club: Club) -> dict[str, Player]:
    """By the key of each old name that no present player has. The last to bear a name has it."""
    return {key: players[0] for key, players in bearers(club).items() if players[0].key != key}


def bearers(club: Club) -> dict[str, list[Player]]:
    """By each name's key, every present player who has gone by it: whoever has it now, and then the latest first."""
    players = list(club.players.all())
    by_key, by_id = {each.key: each for each in players}, {each.id: each for each in players}
    found = {key: [player] for key, player in by_key.items()}
    rows = club.events.filter(game=None, kind__in=_KINDS).order_by("at", "id")
    for old in reversed(_old_names(map(of_the_club, rows))):
        if (player := _today(old, by_key, by_id)) and player not in found.setdefault(old.key, []):
            found[old.key].append(player)
    return found


def _today(old: _OldName, by_key: Mapping[str, Player], by_id: Mapping[str, Player]) -> Player | None:
    # An imported history can tell of a rename that was never made in this club.
    for who in reversed(old.since):
        if isinstance(who, Gone):
            return by_id.get(who.player)
        if who in by_key:
            return by_key[who]
    return None


def _old_names(events: Iterable[ClubEvent]) -> list[_OldName]:
    """In the order that they were left or matched."""
    names: list[_OldName] = []
    borne_by: dict[_Who, list[_OldName]] = defaultdict(list)

    def add(old: _OldName) -> None:
        names.append(old)
        borne_by[old.since[-1]].append(old)

    def move(before: _Who, after: _Who) -> None:
        for old in borne_by.pop(before, []):
            old.since.append(after)
            borne_by[after].append(old)
        if before != after and isinstance(before, str):
            add(_OldName(before, [after]))

    for event in events:
        match event:
            case PlayerSaved(before=PlayerState() as before) | PlayersMerged(before=before):
                move(name_key(before.name), name_key(event.after.name))
            case PlayerDeleted():
                move(name_key(event.before.name), event.before)
            case PlayerReturned():
                move(event.before, name_key(event.after.name))
            case NamesMatched():
                for each in event.after.names:
                    add(_OldName(name_key(each.name), [name_key(each.player)], each))
            case NamesForgotten():
                names[:] = [old for old in names if old.match not in event.before.names]
    return names
