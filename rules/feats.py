"""The club's records. A round that is only a total counts wherever its score is enough."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import inf
from operator import attrgetter
from typing import NamedTuple

from rules.standings import Played


class Scored(NamedTuple):
    """One side's round that counted."""

    score: int
    books: int = 0
    red_caught: int = 0
    went_out: bool = False


Rounds = Mapping[tuple[str, int], Sequence[Scored]]
"""By game and side, in order. A game that is known only by its final totals has none."""


class Mark(NamedTuple):
    value: int
    players: tuple[str, ...]
    game: Played | None = None
    """None for a mark that was set over many games."""


_Attempt = tuple[int, tuple[str, ...], Played | None]
"""A mark that may not be the best. There are many, and a plain tuple is far quicker to make."""


@dataclass(frozen=True)
class Feat:
    key: str
    title: str
    holders: list[Mark]
    """All who are level, the earliest first."""


def feats(games: Sequence[Played], rounds: Rounds) -> list[Feat]:
    """Only those that someone holds."""
    sides = [
        (scored, team.players, game)
        for game in games
        for side, team in enumerate(game.teams)
        if (scored := rounds.get((game.id, side)))
    ]

    def each_side(together: Callable[[Iterable[int]], int], part: str) -> Iterator[_Attempt]:
        of_a_round = attrgetter(part)
        return ((together(map(of_a_round, scored)), players, game) for scored, players, game in sides)

    totals = ((team.total, team.players, game) for game in games for team in game.teams)
    outs: dict[str, int] = defaultdict(int)
    for times, players, _ in each_side(sum, "went_out"):
        for player in players:
            outs[player] += times
    found = [
        Feat("game", "Best game", _best(totals, any_value=True)),
        Feat("round", "Best round", _best(each_side(max, "score"), any_value=True)),
        Feat("books", "Most books in a round", _best(each_side(max, "books"))),
        Feat("out", "Most times out", _best((times, (player,), None) for player, times in outs.items())),
        Feat("comeback", "Biggest comeback", _best(_comebacks(games, rounds))),
        Feat("streak", "Longest winning streak", _best(_streaks(games))),
        Feat("red_threes", "Most red threes caught in a game", _best(each_side(sum, "red_caught"))),
    ]
    return [feat for feat in found if feat.holders]


def _best(attempts: Iterable[_Attempt], *, any_value: bool = False) -> list[Mark]:
    top, level = -inf if any_value else 1, []
    for attempt in attempts:
        if attempt[0] > top:
            top, level = attempt[0], [attempt]
        elif attempt[0] == top:
            level.append(attempt)
    return [Mark(*each) for each in level]


def _comebacks(games: Sequence[Played], rounds: Rounds) -> Iterator[_Attempt]:
    """The furthest that an outright winner was behind the leader, at the end of any round."""
    score = attrgetter("score")
    for game in games:
        running = [accumulate(map(score, rounds.get((game.id, side), ()))) for side in range(len(game.teams))]
        after_each_round = list(zip(*running, strict=False))
        for side, team in enumerate(game.teams):
            if team.outcome == "won" and after_each_round:
                yield max([max(now) - now[side] for now in after_each_round]), team.players, game


def _streaks(games: Sequence[Played]) -> Iterator[_Attempt]:
    """A tie ends a streak, and sitting a game out does not."""
    now: dict[str, int] = defaultdict(int)
    longest: dict[str, int] = defaultdict(int)
    for game in games:
        for team in game.teams:
            for player in team.players:
                now[player] = now[player] + 1 if team.outcome == "won" else 0
                longest[player] = max(longest[player], now[player])
    return ((wins, (player,), None) for player, wins in longest.items())
