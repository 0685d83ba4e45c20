"""Who is ahead at a club night, and who wins its prizes."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from rules.night import Format, Prize
from rules.ratings import ratings
from rules.standings import Played, Ranking, Record, Standing, mixes, records, standings


class Award(NamedTuple):
    prize: Prize
    winners: tuple[str, ...]
    """Several if they tied, and none if nobody can have it."""
    figure: Fraction | None = None


def more_than_half(games: int) -> int:
    return games // 2 + 1


def in_the_hat(there: Sequence[Collection[str]], here: Collection[str]) -> list[str]:
    """For the door prize. `there` has those who sat or rested in each game so far."""
    if not there:
        return sorted(here)
    games = Counter(player for game in there for player in set(game))
    return sorted(player for player, count in games.items() if count >= more_than_half(len(there)))


@dataclass(frozen=True)
class Outcome:
    """A guest is ranked here, and wins, as anyone else does."""

    format: Format
    finished: Mapping[int, Sequence[Played]]
    """The finished tables of each game that has any, by its number."""
    names: Mapping[str, str] = field(default_factory=dict)
    tickets: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def _tables(self) -> list[Played]:
        return [table for number in sorted(self.finished) for table in self.finished[number]]

    @cached_property
    def _records(self) -> dict[str, Record]:
        return records(self._tables)

    @cached_property
    def is_uneven(self) -> bool:
        """Whether people played different numbers of games."""
        return len({record.games for record in self._records.values()}) > 1

    @property
    def mixes_shapes(self) -> bool:
        return "table shapes" in mixes(self._tables)

    @cached_property
    def ranking(self) -> Ranking:
        """Points are added up only where everyone has as many games to add."""
        by, best_of = self.format.ranking, self.format.best_of
        is_short = by == "best" and any(record.games < best_of for record in self._records.values())
        return Ranking("average" if self.is_uneven and (by == "points" or is_short) else by, best_of)

    @cached_property
    def standings(self) -> list[Standing]:
        rated = ratings(self._tables) if self.ranking.by == "rating" else None
        return standings(self._tables, self.ranking, names=self.names, ratings=rated)

    @property
    def games_needed(self) -> int:
        """For a prize that goes by score."""
        return more_than_half(len(self.finished)) if self.is_uneven else 1

    @cached_property
    def qualified(self) -> set[str]:
        """A substitute with two scores in one game has still played only that game."""
        games = Counter(player for tables in self.finished.values() for player in records(tables))
        return {player for player, count in games.items() if count >= self.games_needed}

    @cached_property
    def awards(self) -> list[Award]:
        given: list[Award] = []
        for prize in self.format.prizes:
            taken = {player for each in given for player in each.winners if self.format.one_prize_each}
            given.append(self._door(taken) if prize == "door" else self._for_score(prize, taken))
        return given

    def _door(self, taken: Collection[str]) -> Award:
        in_order = sorted(self.tickets, key=self.tickets.__getitem__)
        return Award("door", tuple(player for player in in_order if player not in taken)[:1])

    def _for_score(self, prize: Prize, taken: Collection[str]) -> Award:
        figures = {player: self._figure(prize, self._records[player]) for player in self.qualified}
        if prize == "low_total":
            # The highest total is not a low one, even when there is no other.
            highest = max(figures.values(), default=0)
            figures = {player: figure for player, figure in figures.items() if figure < highest}
        figures = {player: figure for player, figure in figures.items() if player not in taken}
        if not figures:
            return Award(prize, ())
        best = (min if prize == "low_total" else max)(figures.values())
        winners = (player for player, figure in figures.items() if figure == best)
        return Award(prize, tuple(sorted(winners, key=lambda each: self.names.get(each, each).casefold())), best)

    def _figure(self, prize: Prize, record: Record) -> Fraction:
        if prize == "high_game":
            return Fraction(record.best(1))
        return record.average if self.is_uneven else Fraction(record.points)
