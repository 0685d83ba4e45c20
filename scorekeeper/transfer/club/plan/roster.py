"""Matches a file's players with a club's: by id, which outlasts a new name, then by name, then by an old name."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

from rules import limits
from scorekeeper.events import old_names
from scorekeeper.events.base import ClubEvent, of_the_club
from scorekeeper.events.players import PlayerDeleted, PlayerReturned, PlayerSaved, PlayersMerged, PlayerState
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
        self._taken, since = set(by_key), _changes_since(file, club)
        self.merged_into = _merged(file, since, by_key)
        self.of: dict[str, Player] = {each.id: row for each in file.players if (row := ids.find(each.id, by_id))}
        gone = {each.before.player: each for each in since if isinstance(each, PlayerDeleted)}
        self._deleted = {each.id for each in file.players if ids.find(each.id, gone)} - {*self.of, *self.merged_into}
        # Whoever has taken the name of one who was deleted or merged here is someone else.
        left = self._deleted | (set(self.merged_into) if file.club.id == club.id else set())
        for each in file.players:
            if each.id not in left and (row := by_key.get(name_key(each.name))):
                self.of.setdefault(each.id, row)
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
            if row and each.id not in self.of and each.id not in self._deleted:
                others = {other for other, theirs in self.of.items() if theirs == row}
                merged = each.id in self.merged_into or key in self._merged_away
                if not others or (merged and not others & met[each.id]):
                    self.of[each.id] = row

    def add_missing(self, wanted: set[str]) -> None:
        """`wanted` are those in the games to be added, and the champions whom the file leaves to its games."""
        file = self._file
        free = self._ids.free((each.id for each in file.players), Player.objects.all())
        champions = {player for season in file.seasons for player in season.champions or ()}
        came = {each.player for night in file.nights for each in night.attendance}
        # A deleted player's wishes went with them.
        needed = wanted | (((file.came_or_wished - self._deleted) | came | champions) - self.merged_into.keys())
        for each in file.players:
            left = name_key(each.name) in self._merged_away or each.id in self.merged_into or each.id in self._deleted
            if each.id not in self.of and (each.id in needed or not left):
                name = self._free_name(each.name)
                values = dict(each) | {"id": free[each.id], "name": name}
                self.of[each.id] = Player(club=self._club, key=name_key(name), **values)
                self.new.append(self.of[each.id])

    def _free_name(self, name: str) -> str:
        """With a number, if somebody else in the club has it."""
        if name_key(name) not in self._taken:
            return name
        taken = self._taken | {name_key(each.name) for each in self._file.players} | {row.key for row in self.new}
        numbered = (f"{name[: limits.NAME - 6]} ({number})" for number in count(2))
        return next(each for each in numbered if name_key(each) not in taken)

    @property
    def staying_out(self) -> set[str]:
        """Those whom the club has deleted, and who are in nothing that it lacks."""
        return self._deleted - self.of.keys()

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


def _changes_since(file: ClubFile, club: Club) -> list[ClubEvent]:
    """The club's changes to its players that the file doesn't know of, in order."""
    kinds = [each.kind for each in (PlayerSaved, PlayersMerged, PlayerDeleted, PlayerReturned)]
    known = {(event.at, event.kind) for event in file.history if event.kind in kinds}
    rows = Event.objects.filter(club=club.id, kind__in=kinds).order_by("at", "id")
    return [of_the_club(row) for row in rows if (row.at, row.kind) not in known]


def _merged(file: ClubFile, since: Sequence[ClubEvent], by_key: Mapping[str, Player]) -> dict[str, Player]:
    """Whom the file's players have become, if that was by a merge."""
    called = {name_key(each.name): [each.id] for each in file.players}
    deleted: dict[str, list[str]] = {}
    merged: set[str] = set()
    for event in since:
        if isinstance(event, PlayerDeleted):
            deleted[event.before.player] = called.pop(name_key(event.before.name), [])
        elif isinstance(event, PlayerReturned):
            called.setdefault(name_key(event.after.name), []).extend(deleted.pop(event.before.player, []))
        elif isinstance(event, PlayerSaved | PlayersMerged) and isinstance(event.before, PlayerState):
            moved = called.pop(name_key(event.before.name), [])
            called.setdefault(name_key(event.after.name), []).extend(moved)
            merged.update(moved if isinstance(event, PlayersMerged) else ())
    return {each: by_key[key] for key, own in called.items() if key in by_key for each in own if each in merged}
