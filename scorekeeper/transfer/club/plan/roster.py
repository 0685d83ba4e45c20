"""Matches a file's players with a club's: by id, which outlasts a new name, then by name, then by an old name."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from scorekeeper.events import old_names
from scorekeeper.events.base import Nothing, of_the_club
from scorekeeper.events.players import PlayerSaved, PlayersMerged, PlayerState
from scorekeeper.models import Club, Event, Player
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.schema import ClubFile


class Players:
    def __init__(self, file: ClubFile, club: Club, ids: Ids) -> None:
        self._file, self._club, self._ids = file, club, ids
        by_id = {row.id: row for row in Player.objects.filter(club=club.id)}
        by_key = {row.key: row for row in by_id.values()}
        merges = map(of_the_club, Event.objects.filter(club=club.id, kind=PlayersMerged.kind))
        self._merged_away = {name_key(each.before.name) for each in merges if isinstance(each, PlayersMerged)}
        self.merged_into = _merged_since(file, club, by_key)
        found = ((each.id, ids.find(each.id, by_id) or by_key.get(name_key(each.name))) for each in file.players)
        self.of: dict[str, Player] = {key: row for key, row in found if row}
        self.new: list[Player] = []
        self.aliases: dict[str, str] = {}
        """By id, the club's players whom the file has since merged, and whom the club knows the other one as."""
        if by_id:
            former = _former_names(file)
            self._match_old_names(former)
            self._match_former_names(former, by_key)

    def _match_former_names(self, former: Mapping[str, str], by_key: Mapping[str, Player]) -> None:
        """The club may know someone from a workbook that was saved before the file's club renamed them."""
        called, taken = {name_key(each.name): each.id for each in self._file.players}, set(self.of.values())
        for old, now in former.items():
            row = by_key.get(old)
            if row and row not in taken and now in called and row.seats.exclude(game__batch=None).exists():
                known_as = self.of.setdefault(called[now], row)
                self.aliases[row.id] = known_as.id

    def _match_old_names(self, former: Mapping[str, str]) -> None:
        """Two who sat in one game are two people, and so are two of the file's whom the club never merged."""
        if len(self.of) == len(self._file.players):
            return
        old, met = old_names.of_club(self._club), defaultdict(set)
        for game in self._file.games:
            for player in (everyone := game.everyone):
                met[player].update(everyone)
        for each in self._file.players:
            key = name_key(each.name)
            # A name that the file saw someone leave, and yet has, is a newcomer's.
            row = self.merged_into.get(each.id) or (None if key in former else old.get(key))
            if row and each.id not in self.of:
                others = {other for other, theirs in self.of.items() if theirs == row}
                merged = each.id in self.merged_into or key in self._merged_away
                if not others or (merged and not others & met[each.id]):
                    self.of[each.id] = row

    def add_missing(self, wanted: set[str]) -> None:
        """`wanted` are those in the games to be added, and the champions whom the file leaves to its games."""
        file = self._file
        free = self._ids.free((each.id for each in file.players), Player.objects.all())
        champions = {player for season in file.seasons for player in season.champions or ()}
        needed = wanted | ((file.came_or_wished | champions) - self.merged_into.keys())
        for each in file.players:
            key = name_key(each.name)
            merged = key in self._merged_away or each.id in self.merged_into
            if each.id not in self.of and (each.id in needed or not merged):
                self.of[each.id] = Player(club=self._club, key=key, **dict(each) | {"id": free[each.id]})
                self.new.append(self.of[each.id])

    @property
    def doubled(self) -> set[str]:
        """Those of the file's who are one player in the club."""
        times = Counter(self.of.values())
        return {key for key, row in self.of.items() if times[row] > 1}

    def today(self, file_id: str) -> Player:
        """For anyone whom a night, a wish or a title names."""
        return self.of.get(file_id) or self.merged_into[file_id]


def _former_names(file: ClubFile) -> dict[str, str]:
    """By the key of each name that someone left in the file's history, the key of the name that they came to."""
    former: dict[str, str] = {}
    for event in (of_the_club(each) for each in file.history if each.kind in (PlayerSaved.kind, PlayersMerged.kind)):
        if isinstance(event, PlayerSaved | PlayersMerged) and isinstance(event.before, PlayerState):
            before, after = name_key(event.before.name), name_key(event.after.name)
            former = {old: after if now == before else now for old, now in former.items()} | {before: after}
    return {old: now for old, now in former.items() if old != now}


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
