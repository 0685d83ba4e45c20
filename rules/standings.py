"""Who is ahead over many finished games."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from itertools import combinations, product
from typing import NamedTuple, TypeVar

from rules.words import counted

WAYS = {
    "win_share": "share of wins",
    "wins": "wins",
    "points": "total points",
    "average": "average points",
    "best": "best games",
    "rating": "rating",
    "margin": "margin",
}
BY_POINTS = ("points", "average", "best", "margin")

_Key = TypeVar("_Key")
_Result = tuple[str, int, int | Fraction]
"""A game's outcome, total and margin."""


class Team(NamedTuple):
    players: tuple[str, ...]
    total: int
    outcome: str
    """ "won", "tied" or "lost"."""


class Played(NamedTuple):
    """A finished game. Lists of them are in the order of play."""

    id: str
    date: date | None
    teams: tuple[Team, ...]
    rules: str = ""
    """Equal for games that were played under the same rules."""

    def team_of(self, player: str) -> Team | None:
        for team in self.teams:
            if player in team.players:
                return team
        return None

    def margin_of(self, team: Team) -> int | Fraction:
        """Its total less the mean of its opponents'. Against one it is an int, which adds up far faster."""
        if len(self.teams) == 2:
            return 2 * team.total - self.teams[0].total - self.teams[1].total
        return Fraction(team.total * len(self.teams) - sum(each.total for each in self.teams), len(self.teams) - 1)


@dataclass(frozen=True)
class Ranking:
    by: str = "win_share"
    best_of: int = 5
    minimum: int = 0

    @property
    def sentence(self) -> str:
        how = {
            "win_share": "the share of their games that they won, with a tie as half a win",
            "wins": "the games that they won, with a tie as half a win",
            "points": "their points in all games, each partner getting the team's whole total",
            "average": "their average points a game, each partner getting the team's whole total",
            "best": f"the points of their best {counted(self.best_of, 'game')} added up",
            "rating": "a rating that starts at 1,000 and rises most for beating strong players with little help",
            "margin": "their margin, which is how far their team finishes ahead of its opponents in an average game",
        }[self.by]
        tie_break = "" if self.by == "average" else ", then by average points"
        enough = f", once they have played {counted(self.minimum, 'game')}" if self.minimum > 1 else ""
        return f"Players are ranked by {how}{tie_break}{enough}."


@dataclass
class Record:
    won: int = 0
    tied: int = 0
    lost: int = 0
    totals: list[int] = field(default_factory=list)
    ahead: int | Fraction = 0
    """The games' margins, added up."""

    def add(self, outcome: str, total: int, margin: int | Fraction = 0) -> None:
        self.won += outcome == "won"
        self.tied += outcome == "tied"
        self.lost += outcome == "lost"
        self.totals.append(total)
        self.ahead += margin

    @property
    def games(self) -> int:
        return len(self.totals)

    @property
    def points(self) -> int:
        return sum(self.totals)

    @property
    def wins(self) -> Fraction:
        return self.won + Fraction(self.tied, 2)

    @property
    def win_share(self) -> Fraction:
        return self.wins / (self.games or 1)

    @property
    def average(self) -> Fraction:
        return Fraction(self.points, self.games or 1)

    @property
    def margin(self) -> Fraction:
        return Fraction(self.ahead, self.games or 1)

    def best(self, games: int) -> int:
        return sum(sorted(self.totals, reverse=True)[:games])


@dataclass(frozen=True)
class Standing:
    player: str
    record: Record
    figure: Fraction
    """What the ranking goes by."""
    rank: int | None
    """None for a guest, and for a player below the minimum of games."""
    shared: bool


def records(games: Iterable[Played]) -> dict[str, Record]:
    """Each partner is credited the side's whole total."""
    results: dict[str, list[_Result]] = defaultdict(list)
    for game in games:
        for team in game.teams:
            result = team.outcome, team.total, game.margin_of(team)
            for player in team.players:
                results[player].append(result)
    return _added_up(results)


def _added_up(results: Mapping[_Key, Sequence[_Result]]) -> dict[_Key, Record]:
    found = {}
    for key, own in results.items():
        outcomes, totals, margins = zip(*own, strict=True)
        won, tied, lost = map(outcomes.count, ("won", "tied", "lost"))
        found[key] = Record(won, tied, lost, list(totals), sum(margins))
    return found


def standings(
    games: Iterable[Played],
    ranking: Ranking,
    *,
    names: Mapping[str, str] | None = None,
    guests: Collection[str] = (),
    ratings: Mapping[str, int] | None = None,
) -> list[Standing]:
    """Best first, and the unranked last. Players who are level share a rank, and are listed by name."""
    found = records(games)

    def figure(player: str, record: Record) -> Fraction:
        if ranking.by == "rating":
            return Fraction((ratings or {})[player])
        return Fraction(record.best(ranking.best_of) if ranking.by == "best" else getattr(record, ranking.by))

    keys = {player: (figure(player, record), record.average) for player, record in found.items()}
    by_name = sorted(found, key=lambda player: (names or {}).get(player, player).casefold())
    order = sorted(by_name, key=keys.__getitem__, reverse=True)
    ranked = [player for player in order if player not in guests and found[player].games >= ranking.minimum]
    places: dict[tuple[Fraction, Fraction], list[int]] = defaultdict(list)
    for place, player in enumerate(ranked, 1):
        places[keys[player]].append(place)
    table = [
        Standing(each, found[each], keys[each][0], places[keys[each]][0], len(places[keys[each]]) > 1)
        for each in ranked
    ]
    has_rank = set(ranked)
    return table + [Standing(each, found[each], keys[each][0], None, False) for each in order if each not in has_rank]


def in_season(day: date | None, starts: date | None, ends: date | None) -> bool:
    """A season with no first day covers none, and one with no last day runs on."""
    return day is not None and starts is not None and starts <= day <= (ends or date.max)


def before_the_last_day(games: Sequence[Played]) -> Sequence[Played]:
    return [game for game in games if game.date != games[-1].date]


def mixes(games: Iterable[Played]) -> list[str]:
    """What makes these games' points unlike each other."""
    kinds = {(game.rules, tuple(sorted(len(team.players) for team in game.teams))) for game in games}
    differs: dict[str, Collection[object]] = {
        "house rules": {rules for rules, _ in kinds},
        "table shapes": {shape for _, shape in kinds},
    }
    return [what for what, seen in differs.items() if len(seen) > 1]


Pair = tuple[str, str]


def partnerships(games: Iterable[Played]) -> dict[Pair, Record]:
    """Each pair that shared a side, under its ids in order."""
    results: dict[Pair, list[_Result]] = defaultdict(list)
    for game in games:
        for team in game.teams:
            for pair in combinations(sorted(team.players), 2):
                results[pair].append((team.outcome, team.total, game.margin_of(team)))
    return _added_up(results)


def against(mine: Team, theirs: Team) -> str:
    """Head to head, the higher total wins, whoever won the game."""
    return "tied" if mine.total == theirs.total else "won" if mine.total > theirs.total else "lost"


def head_to_head(games: Iterable[Played]) -> dict[Pair, Record]:
    """The first player's record against the second. Each pair is there both ways round."""
    results: dict[Pair, list[_Result]] = defaultdict(list)
    for game in games:
        for mine, theirs in product(game.teams, repeat=2):
            if mine is not theirs:
                result = against(mine, theirs), mine.total, mine.total - theirs.total
                for pair in product(mine.players, theirs.players):
                    results[pair].append(result)
    return _added_up(results)
