"""Regular plans, for nights so full that swapping seats would seldom find a plan with no repeats."""

import operator
from collections.abc import Callable, Iterator
from itertools import combinations

from rules.draw.chance import Chance
from rules.draw.seats import Order, Seats
from rules.draw.shapes import FOUR

Shifts = tuple[int, ...]
Arithmetic = Callable[[int, int], int]

_SHIFTS_TRIED = 20_000


def designs(seats: Seats, games: int, chance: Chance) -> Iterator[list[Order]]:
    """The first games of each design that suits these seats, with the entrants in a random order."""
    size, kinds = len(seats.all), set(seats.shapes)
    found = []
    if kinds == {FOUR} and not seats.resting and size >= 16 and size < 8 * games:
        found.append(_transversal(size // 4, games))
    in_twos = kinds == {(1, 1)} or all(side == 2 for shape in kinds for side in shape)
    if in_twos and len(seats.resting) <= 1 and size < 3 * games:
        found.append(_round_robin(size, games))
    for design in found:
        entrants = chance.shuffled(seats.all)
        yield [[entrants[each] for each in order] for order in design[:games]]


def _round_robin(size: int, games: int) -> list[Order]:
    """The circle method: neighbours in each order are a new two. The one left over joins the hub, or else rests."""
    circle = size - 1 + size % 2
    return [
        [(game + way * step) % circle for step in range(1, circle // 2 + 1) for way in (1, -1)]
        + [game % circle, *range(circle, size)]
        for game in range(games)
    ]


def _transversal(tables: int, games: int) -> list[Order]:
    """People stand in four rows, and a table takes one from each. Every game shifts the rows against each other."""
    add: Arithmetic = operator.xor
    subtract: Arithmetic = operator.xor
    # Exclusive or allows more games than clock arithmetic does, but only for a power of two.
    if tables & (tables - 1):
        add, subtract = (lambda a, b: (a + b) % tables), (lambda a, b: (a - b) % tables)
    orders = [
        [row * tables + add(table, shift) for table in range(tables) for row, shift in enumerate(shifts)]
        for shifts in _difference_matrix(tables, min(games, tables), subtract)
    ]
    # Nobody has met their own row, which makes one more game if it divides into tables.
    return orders + [list(range(4 * tables))] * (tables % 4 == 0)


def _difference_matrix(tables: int, games: int, subtract: Arithmetic) -> list[Shifts]:
    """Shifts for as many games as are found. No two rows are the same distance apart twice, so no two meet again."""
    best: list[Shifts] = []
    tries = _SHIFTS_TRIED

    def gaps(shifts: Shifts) -> set[tuple[int, int, int]]:
        return {(a, b, subtract(shifts[a], shifts[b])) for a, b in combinations(range(len(shifts)), 2)}

    def extend(chosen: list[Shifts], used: set[tuple[int, int, int]], shifts: Shifts) -> None:
        nonlocal best, tries
        if len(shifts) == 4:
            chosen, used, shifts = [*chosen, shifts], used | gaps(shifts), (0,)
            best = max(best, chosen, key=len)
        # The games' order doesn't matter, so the second row's shift only rises.
        for shift in range(chosen[-1][1] + 1 if len(shifts) == 1 else 0, tables):
            tries -= 1
            if len(best) >= games or tries < 0:
                return
            if used.isdisjoint(gaps((*shifts, shift))):
                extend(chosen, used, (*shifts, shift))

    extend([], set(), (0, 0, 0, 0))
    return best
