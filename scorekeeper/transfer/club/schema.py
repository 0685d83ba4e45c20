"""The club export: what each of its records holds."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field

from rules import limits
from rules.lineup import Lineup
from rules.night import Format, GameNumber
from rules.profile import Profile
from rules.reading import Count, Flag, GameNote, Line, Name, Note, Value, Whole, whole
from rules.standings import WAYS, in_season
from rules.tally import Tally
from scorekeeper.events.fields import Dealer, Doubts, Id, RoundNumber, Serial

_DEEPEST = 8
_LAST_TICKET = 32_767
_YEARS = f"from {limits.YEARS[0]} to {limits.YEARS[-1]}"


def _day(value: object) -> date:
    try:
        if isinstance(value, str) and (day := date.fromisoformat(value)).year in limits.YEARS:
            return day
    except ValueError:
        pass
    raise ValueError(f"must be a date such as 2026-03-04, {_YEARS}")


def _moment(value: object) -> datetime:
    try:
        if isinstance(value, str) and (moment := datetime.fromisoformat(value)).tzinfo and moment.year in limits.YEARS:
            return moment.astimezone(UTC)
    except ValueError:
        pass
    raise ValueError(f"must be a time with its zone, such as 2026-03-04T19:30:00+00:00, {_YEARS}")


def _way(text: str) -> str:
    if text not in WAYS:
        raise ValueError(f"must be one of {', '.join(WAYS)}")
    return text


def _plain(value: object, depth: int = 0) -> object:
    """JSON that both databases store, and give back the same."""
    if depth > _DEEPEST:
        raise ValueError("nests its lists or objects too deeply")
    if isinstance(value, dict):
        return {_plain(key): _plain(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        return [_plain(each, depth + 1) for each in value]
    if isinstance(value, str) and ("\0" in value or value.encode(errors="replace").decode() != value):
        raise ValueError("holds a character that is not text")
    if isinstance(value, str) and len(value) > limits.FILE_BYTES:
        raise ValueError("holds text that is far too long")
    if isinstance(value, int | float) and not isinstance(value, bool):
        if not (abs(value) < 10**15 and value == int(value)):
            raise ValueError("holds a number that is not whole, or is far too large")
        return int(value)
    return value


Day = Annotated[date, BeforeValidator(_day)]
Moment = Annotated[datetime, BeforeValidator(_moment)]
State = Annotated[dict[str, Any], AfterValidator(_plain)]
_Games = Annotated[int, whole(0, 999), Whole]
_Ids = Annotated[list[Id], Field(fail_fast=True)]
_GameOrNone = Annotated[int, whole(0, limits.NIGHT_GAMES), Whole]
_TableOrNone = Annotated[int, whole(0, limits.NIGHT_PLAYERS), Whole]


class Club(Value):
    id: Id
    name: Name
    time_zone: Name
    created: Moment


class _Named(Value):
    id: Id
    name: Name

    def named(self, name: str) -> Self:
        return self.model_copy(update={"name": name})


class Player(_Named):
    guest: Flag
    retired: Flag


class Season(_Named):
    starts: Day | None
    ends: Day | None
    ranking: Annotated[str, AfterValidator(_way)]
    best_of: Annotated[_Games, Field(ge=1)]
    minimum_games: _Games
    closed: Flag
    follows: Id | None = None
    planned_end: Day | None = None
    champions: _Ids | None = None
    """Left out where they are the ones that the file's games give."""
    passed_over: _Ids | None = None

    def covers(self, day: date | None) -> bool:
        return in_season(day, self.starts, self.ends)

    def holds(self, game: "Game") -> bool:
        by_date = self.covers(game.date) and game.after == (self.follows if game.date == self.starts else None)
        return game.season == self.id if game.season else by_date


class Version(Value):
    id: Id
    number: Serial
    who: Line
    at: Moment
    reason: Note
    rules: Profile


class HouseRules(Value):
    id: Id
    default: Flag
    retired: Flag
    versions: Annotated[list[Version], Field(min_length=1, fail_fast=True)]
    """Oldest first."""

    @property
    def name(self) -> str:
        return self.versions[-1].rules.name

    def named(self, name: str) -> Self:
        *earlier, latest = self.versions
        latest = latest.model_copy(update={"rules": latest.rules.model_copy(update={"name": name})})
        return self.model_copy(update={"versions": [*earlier, latest]})


class Sheet(Value):
    """A sheet that was imported, with the players and seasons that it added."""

    id: Id
    name: Annotated[str, AfterValidator(_plain)]
    at: Moment
    size: Serial
    players: _Ids
    seasons: _Ids


class Attendance(Value):
    player: Id
    here: Flag
    rested: Annotated[tuple[GameNumber, ...], Field(max_length=limits.NIGHT_GAMES)]
    ticket: Annotated[int, whole(1, _LAST_TICKET), Whole] | None


class Night(Value):
    id: Id
    date: Day
    created: Moment
    setup: Format
    profile: Id | None
    called_off: Flag
    started: _GameOrNone
    started_at: Moment | None
    attendance: Annotated[list[Attendance], Field(fail_fast=True)]


class Wish(Value):
    id: Id
    kind: Literal["pinned", "stays", "partners", "together", "apart"]
    player: Id
    other: Id | None
    table: _TableOrNone


class Counted(Value):
    round: RoundNumber
    counts: Tally
    doubts: Doubts
    revision: Serial


class Noted(Value):
    round: RoundNumber
    opened: Flag
    exact_cuts: Count


class Side(Lineup):
    name: Line
    players: Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.PLAYERS_IN_A_SIDE)]
    tallies: Annotated[tuple[Counted, ...], Field(max_length=limits.ROUNDS)]
    notes: Annotated[tuple[Noted, ...], Field(max_length=limits.ROUNDS)]


class Game(Value):
    id: Id
    version: Id
    date: Day | None
    order: Serial
    season: Id | None
    friendly: Flag
    sheet: Id | None
    fingerprint: Annotated[str, Field(max_length=64), AfterValidator(_plain)]
    from_paper: Flag
    totals_only: Flag
    first_dealer: Dealer
    ended: Literal["finished", "abandoned", "recorded"] | None
    deleted: Flag
    revision: Serial
    sides: Annotated[tuple[Side, ...], Field(min_length=2, max_length=limits.SIDES)]
    note: GameNote = ""
    after: Id | None = None
    night: Id | None = None
    number: _GameOrNone = 0
    table: _TableOrNone = 0

    @property
    def starters(self) -> list[str]:
        return [player for side in self.sides for player in side.players]

    @property
    def everyone(self) -> list[str]:
        return [player for side in self.sides for player in side.everyone]


class Event(Value):
    id: Id
    game: Id | None
    revision: Serial | None
    round: RoundNumber | None
    kind: Annotated[Name, Field(max_length=24)]
    who: Line
    at: Moment
    before: State
    after: State
    undoes: Id | None


@dataclass(frozen=True)
class ClubFile:
    club: Club
    players: list[Player]
    seasons: list[Season]
    profiles: list[HouseRules]
    sheets: list[Sheet]
    nights: list[Night]
    wishes: list[Wish]
    games: list[Game]
    history: list[Event]
    """Oldest first."""

    @property
    def versions(self) -> list[Version]:
        return [version for profile in self.profiles for version in profile.versions]

    @property
    def came_or_wished(self) -> set[str]:
        came = {each.player for night in self.nights for each in night.attendance}
        return came | {player for wish in self.wishes for player in (wish.player, wish.other) if player}
