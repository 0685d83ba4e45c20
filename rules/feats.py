"""The club's records. A round that is only a total counts wherever its score is enough."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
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


@dataclass(frozen=True)
class Feat:
    key: str
    title: str
    holders: list[Mark]
    """All who are level, the earliest first."""


def feats(games: Sequence[Played], rounds: Rounds) -> list[Feat]:
    """Only those that someone holds."""

    def each_side(measure: Callable[[Sequence[Scored]], int]) -> Iterator[Mark]:
        for game in games:
            for side, team in enumerate(game.teams):
                if scored := rounds.get((game.id, side)):
                    yield Mark(measure(scored), team.players, game)

    totals = (Mark(team.total, team.players, game) for game in games for team in game.teams)
    outs: Counter[str] = Counter()
    for mark in each_side(lambda scored: sum(each.went_out for each in scored)):
        outs.update(dict.fromkeys(mark.players, mark.value))
    found = [
        Feat("game", "Best game", _best(totals, any_value=True)),
        Feat(
            "round", "Best round", _best(each_side(lambda scored: max(each.score for each in scored)), any_value=True)
        ),
        Feat("books", "Most books in a round", _best(each_side(lambda scored: max(each.books for each in scored)))),
        Feat("out", "Most times out", _best(Mark(times, (player,)) for player, times in outs.items())),
        Feat("comeback", "Biggest comeback", _best(_comebacks(games, rounds))),
        Feat("streak", "Longest winning streak", _best(_streaks(games))),
        Feat(
            "red_threes",
            "Most red threes caught in a game",
            _best(each_side(lambda scored: sum(each.red_caught for each in scored))),
        ),
    ]
    return [feat for feat in found if feat.holders]


def _best(marks: Iterable[Mark], *, any_value: bool = False) -> list[Mark]:
    every = [mark for mark in marks if any_value or mark.value > 0]
    top = max((mark.value for mark in every), default=0)
    return [mark for mark in every if mark.value == top]


def _comebacks(games: Sequence[Played], rounds: Rounds) -> Iterator[Mark]:
    """The furthest that an outright winner was behind the leader, at the end of any round."""
    for game in games:
        running = [
            accumulate(each.score for each in rounds.get((game.id, side), ())) for side in range(len(game.teams))
        ]
        after_each_round = list(zip(*running, strict=False))
        for side, team in enumerate(game.teams):
            if team.outcome == "won":
                yield Mark(max((max(now) - now[side] for now in after_each_round), default=0), team.players, game)


def _streaks(games: Sequence[Played]) -> Iterator[Mark]:
    """A tie ends a streak, and sitting a game out does not."""
    now: dict[str, int] = defaultdict(int)
    longest: dict[str, int] = defaultdict(int)
    for game in games:
        for team in game.teams:
            for player in team.players:
                now[player] = now[player] + 1 if team.outcome == "won" else 0
                longest[player] = max(longest[player], now[player])
    return (Mark(wins, (player,)) for player, wins in longest.items())
