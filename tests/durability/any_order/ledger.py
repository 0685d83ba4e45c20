"""A whole club in a notebook: what people did, with nothing worked out. It imports nothing of the product."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta

ROUNDS = 4


@dataclass(eq=False)
class Person:
    name: str
    guest: bool = False
    became: "Person | None" = None
    """Whom they were merged into."""
    deleted: bool = False
    from_a_file: bool = False

    @property
    def today(self):
        return self.became.today if self.became else self


@dataclass(frozen=True)
class Seat:
    by_round: tuple[Person, ...]
    chosen: Person | None = None

    @classmethod
    def of(cls, starter):
        return cls((starter,) * ROUNDS)

    @property
    def people(self):
        return [each.today for each in self.by_round]


@dataclass(eq=False)
class Season:
    name: str
    starts: date
    ends: date | None
    ranking: str
    minimum: int
    closed_at: datetime | None = None
    planned_end: date | None = None
    champions: frozenset[Person] = frozenset()
    id: str = ""

    def covers(self, day):
        return self.starts <= day <= (self.ends or date.max)


@dataclass(eq=False)
class Night:
    id: str
    day: date
    ranking: str


@dataclass(eq=False)
class Game:
    teams: list[list[Seat]]
    day: date
    counts: dict = field(default_factory=dict)
    """By round and side, each as a game file has it."""
    rules: str = "classic"
    friendly: bool = False
    ended: str = ""
    slip: tuple[int, ...] = ()
    """It stands in place of the counts, which stay beneath it."""
    deleted: bool = False
    too_late_for: set[Season] = field(default_factory=set)
    """The seasons that closed on its day, before it began."""
    night: Night | None = None
    number: int = 0
    id: str = ""
    """Empty until the product's game has been found."""

    @classmethod
    def of(cls, teams, day, **more):
        return cls([[Seat.of(each) for each in team] for team in teams], day, **more)

    @property
    def starters(self):
        return [[seat.people[0] for seat in team] for team in self.teams]

    @property
    def everyone(self):
        return {each for team in self.teams for seat in team for each in seat.people}

    def copy(self):
        teams = [list(team) for team in self.teams]
        return replace(self, teams=teams, counts=dict(self.counts), too_late_for=set(self.too_late_for))


@dataclass
class Ledger:
    people: list[Person] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    seasons: list[Season] = field(default_factory=list)
    """The earliest first."""
    nights: list[Night] = field(default_factory=list)

    @property
    def roster(self):
        return [each for each in self.people if not (each.became or each.deleted)]

    @property
    def kept(self):
        return [game for game in self.games if not game.deleted]

    def called(self, name):
        return next(each for each in self.roster if each.name == name)

    def tables(self, night, number=None):
        return [game for game in self.kept if game.night is night and number in (None, game.number)]

    def next_season(self, season):
        return next(iter(self.seasons[self.seasons.index(season) + 1 :]), None)

    def add(self, game, begun=None):
        """`begun` is when it began at the table. One from paper or a file is too late for nothing."""
        for season in self.seasons if begun else ():
            following = self.next_season(season)
            is_over = season.closed_at < begun if season.closed_at else following and following.starts == game.day
            if season.ends == game.day and is_over:
                game.too_late_for.add(season)
            elif season.covers(game.day):
                break
        self.games.append(game)
        return game

    def close(self, season, champions, now):
        season.planned_end, season.ends = season.ends, min(season.ends or date.max, now.date())
        season.closed_at, season.champions = now, champions

    def reopen(self, season):
        season.closed_at, season.champions, following = None, frozenset(), self.next_season(season)
        if following and following.starts == season.ends:
            return
        season.ends = season.planned_end
        if following:
            season.ends = min(season.ends or date.max, following.starts - timedelta(days=1))
        for game in self.games:
            game.too_late_for.discard(season)

    def seat_again(self, people):
        """Someone who was deleted comes back, with a number if their name has been taken."""
        for person in (each.today for each in people):
            if person.deleted:
                taken = {each.name for each in self.roster}
                names = (person.name, *(f"{person.name} ({number})" for number in range(2, 9)))
                person.name, person.deleted = next(name for name in names if name not in taken), False
