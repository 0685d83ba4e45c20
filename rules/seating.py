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


def places(before: Sequence[Sequence[T]], after: Sequence[Sequence[T]]) -> list[int | None]:
    """For each side of `after`, the place of the side that it was, or None where partners changed and nobody can say.

    A side is the one that all its known players came from, if the others who sat there have left the game.
    """
    came_from = [{at for at, old in enumerate(before) if set(old) & set(side)} for side in after]
    found: list[int | None] = [None] * len(after)
    for at, sources in enumerate(came_from):
        if len(sources) == 1 and sum(bool(sources & each) for each in came_from) == 1:
            place = min(sources)
            found[at] = place if len(before[place]) == len(after[at]) else None
    # A side of newcomers takes a place that nobody came from, its own if it can.
    newcomers = [at for at, sources in enumerate(came_from) if not sources]
    free = [place for place in range(len(before)) if not any(place in each for each in came_from)]
    for at in sorted(newcomers, key=lambda at: at not in free):
        fitting = [place for place in free if len(before[place]) == len(after[at])]
        if fitting:
            found[at] = place = at if at in fitting else fitting[0]
            free.remove(place)
    return found


def same_dealer(before: Sequence[Sequence[T]], after: Sequence[Sequence[T]], first_dealer: int) -> int:
    """Where that player sits now. If they have left, the deal goes to the newcomer who took their place."""
    was, now = around_the_table(before), around_the_table(after)
    if (player := dealer(before, first_dealer, 1)) in now:
        return now.index(player)
    side = next(new for old, new in zip(before, after, strict=True) if player in old)
    heirs = [each for each in (dealer(after, first_dealer, 1), *side, *now) if each not in was]
    return now.index(heirs[0]) if heirs else first_dealer % len(now)
