"""What undoing an import would take away, and what it would leave. Nothing here writes."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from django.db.models import QuerySet

from scorekeeper.events.moves import Moved
from scorekeeper.models import (
    Attendance,
    Club,
    Import,
    Night,
    Player,
    Profile,
    ProfileVersion,
    Season,
    Seat,
    Title,
    Turn,
)
from scorekeeper.transfer.undo.games import Games, added_to
from scorekeeper.transfer.undo.made import Made

T = TypeVar("T")


@dataclass
class Parted(Generic[T]):
    going: list[T] = field(default_factory=list)
    staying: list[T] = field(default_factory=list)

    def add(self, row: T, *, used: object) -> None:
        (self.staying if used else self.going).append(row)


class Plan:
    """What an earlier undo had to leave goes too, once nothing uses it."""

    def __init__(self, batch: Import) -> None:
        self.club = club = batch.club
        self.made = made = Made.by(batch)
        undone = club.imports.filter(state=Import.State.UNDONE).exclude(pk=batch.pk).defer("file")
        self._earlier = [(each.kind, each.made) for each in undone]
        self.games = Games(club, made)
        self.added_to = added_to(club, made, self.games)
        self.questions = made.arrivals_in(club).filter(held=True).exists()
        self.wishes = [row for row in club.wishes.all() if row.id in made.wishes]
        self.nights = self._nights()
        self.attendance = self._attendance()
        self.seasons = self._seasons()
        self.titles = list(Title.objects.filter(season__in=self.seasons.going).select_related("season", "player"))
        self.rules = self._rules()
        self.players = self._players()

    def _made_or_left(self, part: str) -> set[str]:
        return {*getattr(self.made, part), *(each for _, made in self._earlier for each in made.get(part, ()))}

    def _left(self, rows: QuerySet[Any], *columns: str, game: str = "game") -> Iterable[tuple[Any, ...]]:
        """Those of the games that are not going."""
        return (row[1:] for row in rows.values_list(game, *columns).iterator() if row[0] not in self.games.going)

    def _nights(self) -> Parted[Night]:
        """One that has been ticked at since is in use, though it has no game yet."""
        seated = set(self.made.seated)
        at_a_night = self._left(self.club.games.filter(night__isnull=False), "id", "night", game="id")
        used = {night for game, night in at_a_night if game not in seated}
        nights: Parted[Night] = Parted()
        for row in self.club.nights.defer("plan").order_by("date"):
            if row.id in self.made.nights:
                nights.add(row, used=row.id in used or row.revision != self.made.nights[row.id])
        return nights

    def _attendance(self) -> list[Attendance]:
        """At the club's own nights. Someone who sits in a game there was there."""
        added, seated = set(self.made.attendance), set(self.made.seated)
        if not added:
            return []
        seats = Seat.objects.filter(game__club=self.club, game__night__isnull=False)
        sat = {
            (night, who)
            for game, night, who in self._left(seats, "game", "game__night", "player")
            if game not in seated
        }
        rows = Attendance.objects.filter(night__club=self.club)
        return [row for row in rows if row.pk in added and (row.night_id, row.player_id) not in sat]

    def _seasons(self) -> Parted[Season]:
        """One that an owner has closed since has a champion who is not the import's."""
        every, older = list(self.club.seasons.order_by("key")), self._made_or_left("older_games")
        of_sheets = {
            key for kind, made in self._earlier if kind == Import.Kind.SHEET for key in made.get("seasons", ())
        }
        dated = {row.id for row in every if row.id in of_sheets and (row.starts or row.closed)}
        made = self._made_or_left("seasons") - dated | set(self.made.seasons)
        used, days = {row.follows_id for row in every if row.id not in made}, set()
        games = self._left(self.club.games.all(), "id", "season", "date", "after", "friendly", game="id")
        for game, moved_to, day, after, friendly in games:
            used.add(moved_to)
            if not (moved_to or friendly or game in older):
                days.add((day, after))
        seasons: Parted[Season] = Parted()
        for row in (row for row in every if row.id in made):
            seasons.add(row, used=row.id in used or row.closed_at or any(row.holds(*each) for each in days))
        return seasons

    def _rules(self) -> Parted[Profile]:
        going = {row.id for row in self.nights.going}
        return unused_rules(self.club, self.versions, self.made.default_was, self.games.going, going)

    @property
    def versions(self) -> set[str]:
        return self._made_or_left("versions")

    def _players(self) -> Parted[Player]:
        club, nights = self.club, {row.id for row in self.nights.going}
        attendance = {row.pk for row in self.attendance}
        came = Attendance.objects.filter(night__club=club).values_list("pk", "night", "player")
        wishes = (row for row in club.wishes.all() if row not in self.wishes)
        used = {
            *(who for (who,) in self._left(Seat.objects.filter(game__club=club), "player")),
            *(who for (who,) in self._left(Turn.objects.filter(seat__game__club=club), "player", game="seat__game")),
            *(who for key, night, who in came if night not in nights and key not in attendance),
            *(who for row in wishes for who in (row.player_id, row.other_id)),
            *(row.player_id for row in Title.objects.filter(season__club=club) if row not in self.titles),
            *club.members.values_list("player", flat=True),
        }
        made, own = self._made_or_left("players"), set(self.made.players)
        players: Parted[Player] = Parted()
        for row in club.players.order_by("key"):
            if row.id in own or (row.id in made and row.id not in used):
                players.add(row, used=row.id in used)
        return players


def unused_rules(
    club: Club, made: Collection[str], default_was: str, games: Collection[str] = (), nights: Collection[str] = ()
) -> Parted[Profile]:
    """The sets that would lose the versions in `made`, once these games and nights have gone.

    A set loses all of them or none, and only from its end, since versions count up and the last is the one in use.
    """
    used = {version for game, version in club.games.values_list("id", "version") if game not in games}
    for row in club.events.filter(kind=Moved.kind):
        if row.game_id not in games:
            moved = Moved.read(row)
            used |= {moved.before.rules.version, moved.after.rules.version}
    versions = defaultdict(list)
    rows = ProfileVersion.objects.filter(profile__club=club).order_by("number")
    for profile, version in rows.values_list("profile", "id"):
        versions[profile].append(version)
    wanted = {profile for night, profile in club.nights.values_list("id", "profile") if night not in nights}
    sets: Parted[Profile] = Parted()
    for each in club.profiles.order_by("key"):
        if own := [version for version in versions[each.id] if version in made]:
            is_whole, is_its_end = own == versions[each.id], own == versions[each.id][-len(own) :]
            needed = each.id in wanted or (each.is_default and default_was not in versions.keys() - {each.id})
            sets.add(each, used=used.intersection(own) or not is_its_end or (is_whole and needed))
    return sets
