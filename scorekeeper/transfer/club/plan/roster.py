"""Matches a file's players with a club's: by id, which outlasts a new name, and then by name."""

from scorekeeper.events.base import Nothing, of_the_club
from scorekeeper.events.players import PlayerSaved, PlayersMerged
from scorekeeper.models import Club, Event, Player
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.schema import ClubFile


class Players:
    def __init__(self, file: ClubFile, club: Club, ids: Ids, seated: set[str]) -> None:
        """`seated` are those in the games to be added."""
        by_id = {row.id: row for row in Player.objects.filter(club=club.id)}
        by_key = {row.key: row for row in by_id.values()}
        merges = map(of_the_club, Event.objects.filter(club=club.id, kind=PlayersMerged.kind))
        merged_away = {name_key(each.before.name) for each in merges if isinstance(each, PlayersMerged)}
        free = ids.free((each.id for each in file.players), Player.objects.all())
        self.merged_into = _merged_since(file, club, by_key)
        champions = {player for season in file.seasons for player in season.champions or ()}
        needed = seated | ((file.came_or_wished | champions) - self.merged_into.keys())
        self.of: dict[str, Player] = {}
        self.new: list[Player] = []
        for each in file.players:
            key = name_key(each.name)
            if row := ids.find(each.id, by_id) or by_key.get(key):
                self.of[each.id] = row
            elif each.id in needed or not (key in merged_away or each.id in self.merged_into):
                self.of[each.id] = Player(club=club, key=key, **dict(each) | {"id": free[each.id]})
                self.new.append(self.of[each.id])

    def today(self, file_id: str) -> Player:
        """For anyone whom a night, a wish or a title names."""
        return self.of.get(file_id) or self.merged_into[file_id]


def _merged_since(file: ClubFile, club: Club, by_key: dict[str, Player]) -> dict[str, Player]:
    """Whom the file's players have become, by the renames and merges that the file doesn't know of."""
    kinds = (PlayerSaved.kind, PlayersMerged.kind)
    known = {(event.at, event.kind) for event in file.history if event.kind in kinds}
    called = {name_key(each.name): [each.id] for each in file.players}
    merged: set[str] = set()
    for row in Event.objects.filter(club=club.id, kind__in=kinds).order_by("at", "id"):
        event = None if (row.at, row.kind) in known else of_the_club(row)
        if isinstance(event, PlayerSaved | PlayersMerged) and not isinstance(event.before, Nothing):
            moved = called.pop(name_key(event.before.name), [])
            called.setdefault(name_key(event.after.name), []).extend(moved)
            merged.update(moved if isinstance(event, PlayersMerged) else ())
    return {each: by_key[key] for key, own in called.items() if key in by_key for each in own if each in merged}
