"""Closed seasons' champions, beside who is first in them now."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache, partial

from django.db.models import Q, QuerySet

from rules.standings import Played
from rules.titles import leaders
from scorekeeper.models import Club, Game, Player, Season, Title
from scorekeeper.queries import results, seasons


def holders(closed: Sequence[Season]) -> list[list[Player]]:
    found = defaultdict(list)
    for title in Title.objects.filter(season__in=closed).select_related("player"):
        found[title.season_id].append(title.player)
    return [sorted(found[season.id], key=lambda player: player.key) for season in closed]


@dataclass(frozen=True)
class Claim:
    season: Season
    champions: list[Player]
    leaders: list[Player]

    @property
    def differs(self) -> bool:
        return self.champions != self.leaders

    @property
    def is_open(self) -> bool:
        """The owner has yet to say whether the title moves."""
        return self.differs and self.season.passed_over != sorted(player.id for player in self.leaders)


def claims(club: Club) -> list[Claim]:
    """One for each closed season, the latest first."""
    every = seasons.of_club(club)
    closed = [season for season in every if season.closed]
    if not closed:
        return []
    players, champions = sorted(club.players.all(), key=lambda player: player.key), holders(closed)
    rests_on = (
        tuple((each.starts, each.ends, each.follows_id, each.closed, each.how_ranked) for each in every),
        tuple((player.id, player.guest) for player in players),
        tuple(map(tuple, champions)),
        hash(frozenset(_up_to_the_last(club, every).values_list("id", "revision", "season", "after"))),
    )
    first = _leaders(club, tuple(every), rests_on)
    return [
        Claim(season, held, [player for player in players if player.id in first[season.id]])
        for season, held in zip(closed, champions, strict=True)
    ]


def _up_to_the_last(club: Club, every: Sequence[Season]) -> QuerySet[Game]:
    """The closed seasons' games are among these."""
    last = max((season.ends or date.max for season in every if season.closed and season.starts), default=date.min)
    return results.counting(club, None).filter(Q(season__closed=True) | Q(season=None, date__lte=last))


@lru_cache(maxsize=64)
def _leaders(club: Club, every: tuple[Season, ...], _rests_on: object) -> dict[str, frozenset[str]]:
    """An owner's home page asks at every save in the club, so the answer is kept by all that it rests on."""
    closed = [season for season in every if season.closed]
    games: dict[str | None, list[Played]] = defaultdict(list)
    season_on = cache(partial(seasons.on, closed))
    for game, moved_to, after in results.with_seasons(_up_to_the_last(club, every)):
        by_date = season_on(game.date, after)
        games[moved_to or (by_date.id if by_date else None)].append(game)
    guests = set(club.players.filter(guest=True).values_list("id", flat=True))
    return {
        season.id: leaders(games[season.id], season.how_ranked, guests - {player.id for player in held})
        for season, held in zip(closed, holders(closed), strict=True)
    }
