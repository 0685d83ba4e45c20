"""Matches a file's players and seasons with a club's: by id, which outlasts a new name, and then by name."""

from datetime import date

from scorekeeper.events.base import of_the_club
from scorekeeper.events.players import PlayersMerged
from scorekeeper.models import Club, Event, Player, Season
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.club import schema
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
        self.of: dict[str, Player] = {}
        self.new: list[Player] = []
        for each in file.players:
            key = name_key(each.name)
            if row := ids.find(each.id, by_id) or by_key.get(key):
                self.of[each.id] = row
            elif each.id in seated or key not in merged_away:
                self.of[each.id] = Player(club=club, key=key, **dict(each) | {"id": free[each.id]})
                self.new.append(self.of[each.id])


class Seasons:
    """Seasons never overlap, so one whose dates the club has taken comes without them, and holds its games by hand."""

    def __init__(self, file: ClubFile, club: Club, ids: Ids) -> None:
        by_id = {row.id: row for row in Season.objects.filter(club=club.id)}
        by_key = {row.key: row for row in by_id.values()}
        free = ids.free((each.id for each in file.seasons), Season.objects.all())
        self.of: dict[str, Season] = {}
        self.new: list[Season] = []
        self._dated = [each for each in file.seasons if each.starts]
        for each in file.seasons:
            key = name_key(each.name)
            row = ids.find(each.id, by_id) or by_key.get(key)
            if row is None:
                row = Season(club=club, key=key, **dict(each) | {"id": free[each.id]})
                if any(each.covers(other.starts) or other.covers(each.starts) for other in by_id.values()):
                    row.starts = row.ends = None
                self.new.append(row)
            self.of[each.id] = row

    def chosen_for(self, game: schema.Game) -> str | None:
        """The season to move the game to, if its date would not put it where the file has it."""
        if game.season:
            return self.of[game.season].id
        row = None if game.friendly else self._on(game.date)
        return row.id if row and not row.covers(game.date) else None

    def _on(self, day: date | None) -> Season | None:
        return next((self.of[each.id] for each in self._dated if each.covers(day)), None)
