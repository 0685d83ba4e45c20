"""Who wins a season."""

from collections.abc import Collection, Sequence

from rules.ratings import ratings
from rules.standings import Played, Ranking, standings

SUGGESTED_MINIMUM = 3
"""Games for a rank, so that one lucky win doesn't top three in four."""


def leaders(games: Sequence[Played], ranking: Ranking, guests: Collection[str] = ()) -> frozenset[str]:
    """Everyone in first place."""
    table = standings(games, ranking, guests=guests, ratings=ratings(games) if ranking.by == "rating" else None)
    return frozenset(each.player for each in table if each.rank == 1)
