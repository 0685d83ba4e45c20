"""A club's nights, and one night read whole."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from zoneinfo import ZoneInfo

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from rules.draw import Seating
from scorekeeper.models import Attendance, Club, Game, Night, Player
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame

SMALL_HOURS = timedelta(hours=4)
_SITTING_DOWN = timedelta(minutes=15)


def of_club(club: Club) -> QuerySet[Night]:
    """The latest first."""
    return club.nights.order_by("-date", "-created")


def days_of_tonight(club: Club) -> set[date]:
    """A night may run past midnight."""
    return {club.today(), timezone.localdate(timezone.now() - SMALL_HOURS, ZoneInfo(club.time_zone))}


def is_tonight(night: Night) -> bool:
    return night.date in days_of_tonight(night.club)


def tonight(club: Club) -> Night | None:
    """In the small hours, a night that is still being played comes before the new day's."""
    playing = Exists(Game.objects.filter(night=OuterRef("pk"), status=Game.Status.RUNNING, deleted=False))
    found = list(of_club(club).filter(date__in=days_of_tonight(club), called_off=False).annotate(playing=playing))
    return next((each for each in found if each.playing and each.date < club.today()), next(iter(found), None))


def coming(club: Club) -> QuerySet[Night]:
    return of_club(club).filter(date__gt=club.today(), called_off=False).reverse()


def sent_late(night: Night) -> QuerySet[Game]:
    """Removed tables to which a phone has sent scores."""
    return night.games.filter(deleted=True, has_question=True).order_by("number", "table")


def is_dealt(night: Night, number: int) -> bool:
    """By the time alone, since a game on paper has no scores here until long after."""
    if number != night.started:
        return number < night.started
    if night.started_at is None:
        return night.date <= night.club.today()
    return timezone.now() - night.started_at > _SITTING_DOWN


def has_begun(loaded: LoadedGame) -> bool:
    """Whether the game holds something that belongs to the people who are in it now."""
    return bool(loaded.tallies or loaded.shared or loaded.game.has_question)


@dataclass
class LoadedNight:
    night: Night
    attendance: list[Attendance]
    """By name."""
    games: dict[int, list[LoadedGame]]
    """By game number, in order, and each game's by table. Deleted games are left out."""

    @property
    def here(self) -> list[Player]:
        return [each.player for each in self.attendance if each.here]

    @property
    def drawn(self) -> int:
        """The number of the last game that has tables."""
        return max(self.games, default=0)

    @cached_property
    def started(self) -> int:
        """Where every game was drawn beforehand, a table's first score starts one as the organiser's tap does."""
        scored = [number for number, tables in self.games.items() if any(each.tallies for each in tables)]
        return max([min(self.night.started, self.drawn), *scored])

    @property
    def current(self) -> int:
        """The game that is being played or is about to be. 0 before any draw."""
        return self.started or min(self.games, default=0)

    @property
    def length(self) -> int:
        return max(self.night.format.games, self.drawn)

    @property
    def every_table(self) -> list[LoadedGame]:
        return [each for tables in self.games.values() for each in tables]

    def tables(self, number: int) -> list[LoadedGame]:
        return self.games.get(number, [])

    def still_playing(self, number: int) -> list[LoadedGame]:
        return [each for each in self.tables(number) if each.game.status == Game.Status.RUNNING]

    @property
    def is_over(self) -> bool:
        return self.drawn == self.length and not any(map(self.still_playing, self.games))

    def seated(self, number: int) -> dict[Player, LoadedGame]:
        """Everyone who has a seat in that game, for all of it or some."""
        return {
            player: each
            for each in self.tables(number)
            for side in each.seats
            for seat in side
            for player in seat.players
        }

    def resting(self, number: int) -> list[Player]:
        seated = self.seated(number)
        return [each.player for each in self.attendance if number in each.rested and each.player not in seated]

    def seating(self, number: int) -> Seating:
        """By the players' ids. A table whose game was deleted is empty."""
        tables = {
            each.game.table: tuple(tuple(player.id for player in side) for side in each.players)
            for each in self.tables(number)
        }
        resting = sorted(player.id for player in self.resting(number))
        return Seating(tuple(tables.get(at + 1, ()) for at in range(max(tables, default=0))), tuple(resting))

    def stamp(self, number: int) -> str:
        """Differs once anyone in that game has moved, so a form can tell that its page is out of date."""
        return hashlib.sha256(repr(self.seating(number)).encode()).hexdigest()[:12]


def load(night: Night) -> LoadedNight:
    return load_all([night])[0]


def load_all(nights: Iterable[Night]) -> list[LoadedNight]:
    """In as many queries for fifty tables, or twenty nights, as for one."""
    every = {night.id: LoadedNight(night, [], {}) for night in nights}
    rows = Game.objects.filter(night__in=every, deleted=False).order_by("number", "table").prefetch_related("version")
    for each in loading.load_all(rows):
        own = every[str(each.game.night_id)]
        each.game.night = own.night
        own.games.setdefault(each.game.number, []).append(each)
    for came in Attendance.objects.filter(night__in=every).select_related("player").order_by("player__key"):
        came.night = every[came.night_id].night
        every[came.night_id].attendance.append(came)
    return list(every.values())
