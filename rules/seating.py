"""Who sits where, who deals, and who partners whom next."""

from collections.abc import Sequence
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def around_the_table(sides: Sequence[Sequence[T]]) -> list[T]:
    """Partners sit apart, so the sides take turns."""
    return [side[seat] for seat in range(max(map(len, sides))) for side in sides if seat < len(side)]


def dealer(sides: Sequence[Sequence[T]], first_dealer: int, round_number: int) -> T:
    """The deal passes left each round. `first_dealer` counts around the table from 0."""
    players = around_the_table(sides)
    return players[(first_dealer + round_number - 1) % len(players)]


def swap_partners(sides: Sequence[Sequence[T]]) -> list[list[T]]:
    """The first player stays and the rest move up a place, so in time the first partners everyone."""
    first, second, *rest = [player for side in sides for player in side]
    players = iter([first, *rest, second])
    return [list(islice(players, len(side))) for side in sides]
