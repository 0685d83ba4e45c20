"""A seat that changes hands: who has it in each round, and whom the game counts for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

T = TypeVar("T")
U = TypeVar("U")

EARLIEST = 2
"""Whoever plays round 1 is the starter."""


@dataclass(frozen=True)
class Spell(Generic[T]):
    """Rounds that one player played in a row."""

    player: T
    first: int
    last: int


@dataclass(frozen=True)
class Seat(Generic[T]):
    starter: T
    substitutes: tuple[tuple[int, T], ...] = ()
    """Each with the round from which they have the seat, earliest first. The starter may come back."""
    chosen: T | None = None
    """Whom the table chose for the game to count for."""

    @property
    def turns(self) -> tuple[tuple[int, T], ...]:
        return ((1, self.starter), *self.substitutes)

    @property
    def players(self) -> list[T]:
        """Each once, in the order that they sat down."""
        return list(dict.fromkeys(player for _, player in self.turns))

    def in_round(self, round_number: int) -> T:
        return next((player for first, player in reversed(self.substitutes) if first <= round_number), self.starter)

    def within(self, rounds: int) -> Self:
        """In a game of so many rounds. Someone who was to sit down after its end never played."""
        return self._with({first: player for first, player in self.substitutes if first <= rounds})

    def spells(self, rounds: int) -> list[Spell[T]]:
        turns = self.within(rounds).turns
        ends = [*(first - 1 for first, _ in turns[1:]), rounds]
        return [Spell(player, first, last) for (first, player), last in zip(turns, ends, strict=True)]

    def rounds_played(self, player: T, rounds: int) -> int:
        return sum(self.in_round(number) == player for number in range(1, rounds + 1))

    def played_most(self, rounds: int) -> T:
        """Of players who are level, the one who sat down first."""
        return max(self.players, key=lambda player: self.rounds_played(player, rounds))

    def counts_for(self, rounds: int) -> T:
        chosen = self.within(rounds).chosen
        return self.played_most(rounds) if chosen is None else chosen

    def taken_by(self, player: T, from_round: int) -> Self:
        """Until the next change of hands, if one is already known."""
        return self._with(dict(self.substitutes) | {from_round: player})

    def without(self, from_round: int) -> Self:
        """Whoever had the seat before that round keeps it."""
        return self._with({first: player for first, player in self.substitutes if first != from_round})

    def renamed(self, name: Callable[[T], U]) -> "Seat[U]":
        """Two who turn out to be one person have one spell."""
        seat = Seat(name(self.starter), chosen=None if self.chosen is None else name(self.chosen))
        return seat._with({first: name(player) for first, player in self.substitutes})

    def _with(self, substitutes: dict[int, T]) -> Self:
        turns = [(1, self.starter)]
        for first in sorted(substitutes):
            if substitutes[first] != turns[-1][1]:
                turns.append((first, substitutes[first]))
        can_choose = len(turns) > 1 and any(player == self.chosen for _, player in turns)
        return replace(self, substitutes=tuple(turns[1:]), chosen=self.chosen if can_choose else None)
