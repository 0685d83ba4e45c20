"""A season's standings, or all time's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache

import rules.standings
from rules.ratings import Skills, ratings, skills
from rules.standings import Played, Ranking, Standing
from scorekeeper.models import Club, Player, Season
from scorekeeper.queries import results, seasons, titles


@lru_cache(maxsize=2)
def _skills(games: tuple[Played, ...]) -> Skills:
    """Kept by the games themselves, so it can't be stale. They take room, so only a season's and all time's are."""
    return skills(games)


@dataclass(frozen=True)
class Line:
    standing: Standing
    player: Player
    moved: int | None
    """Places gained since before the last day of play. None if the player had no rank then, or has none now."""
    games_short: int


class Standings:
    def __init__(self, club: Club, season: Season | None, by: str = "") -> None:
        self.club, self.season = club, season
        own = season.how_ranked if season else Ranking()
        self.own_way = own.by
        self.ranking = replace(own, by=by) if by in rules.standings.WAYS else own

    @property
    def title(self) -> str:
        return self.season.name if self.season else "All time"

    @cached_property
    def games(self) -> list[Played]:
        return results.played(self.club, self.season)

    @property
    def last_day(self) -> date | None:
        return self.games[-1].date if self.games else None

    @cached_property
    def players(self) -> dict[str, Player]:
        return {player.id: player for player in self.club.players.all()}

    @property
    def ratings(self) -> dict[str, int]:
        return self._ratings(self.games)

    @cached_property
    def _earlier(self) -> Sequence[Played]:
        return rules.standings.before_the_last_day(self.games)

    def _ratings(self, games: Sequence[Played]) -> dict[str, int]:
        """The table needs them before the last day and after it, so the second carries on from the first."""
        shared = len(self._earlier) if games[: len(self._earlier)] == self._earlier else 0
        return ratings(games[shared:], _skills(tuple(games[:shared])))

    def over(self, games: Sequence[Played], ranking: Ranking | None = None) -> list[Standing]:
        """A champion who has since become a guest keeps a rank in that season."""
        ranking = ranking or self.ranking
        return rules.standings.standings(
            games,
            ranking,
            names={key: player.name for key, player in self.players.items()},
            guests={key for key, player in self.players.items() if player.guest} - self._title_holders,
            ratings=self._ratings(games) if ranking.by == "rating" else None,
        )

    def against(self, now: Sequence[Played], before: Sequence[Played]) -> list[Line]:
        earlier = {each.player: each.rank for each in self.over(before)}
        return [
            Line(
                each,
                self.players[each.player],
                was - each.rank if each.rank and (was := earlier.get(each.player)) else None,
                max(self.ranking.minimum - each.record.games, 0),
            )
            for each in self.over(now)
        ]

    @cached_property
    def lines(self) -> list[Line]:
        return self.against(self.games, self._earlier)

    @property
    def mixes(self) -> list[str]:
        """Only a ranking by points is thrown by it."""
        return rules.standings.mixes(self.games) if self.ranking.by in rules.standings.BY_POINTS else []

    @cached_property
    def _title_holders(self) -> set[str]:
        closed = self.season if self.season and self.season.closed else None
        return set(closed.titles.values_list("player", flat=True)) if closed else set()

    @cached_property
    def leaders(self) -> list[Player]:
        """Who is first now, by the season's own ranking."""
        own = replace(self.ranking, by=self.own_way)
        table = [line.standing for line in self.lines] if own == self.ranking else self.over(self.games, own)
        return [self.players[each.player] for each in table if each.rank == 1]

    @property
    def champions(self) -> list[Player]:
        """A closed season's are fixed. Until then they are its leaders."""
        if self.season and self.season.closed:
            return sorted((self.players[key] for key in self._title_holders), key=lambda player: player.key)
        return self.leaders


def current_season(club: Club, every: Sequence[Season]) -> Season | None:
    return next(reversed(list(seasons.through(every, club.today()))), None)


def past_champions(club: Club) -> list[tuple[Season, list[Player]]]:
    closed = [season for season in seasons.of_club(club) if season.closed]
    return list(zip(closed, titles.holders(closed), strict=True))
