"""A draw as the search sees it. Entrants are numbered, and each is one player or, with fixed pairs, one team."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from rules.draw.seats import Order, Seats
from rules.draw.shapes import FOUR
from rules.draw.values import Seating, Table, Wish
from rules.draw.wishes import latest_tables

Entrant = tuple[str, ...]
Pair = tuple[int, int]


class Bond(NamedTuple):
    """A wish, by numbers. In one about a single entrant, `other` is that entrant too. Tables count from 0."""

    kind: str
    one: int
    other: int
    table: int = 0


class Record(NamedTuple):
    """An entrant's part in the games so far. A turn is a rest if some will rest, and otherwise an odd table."""

    turns: int
    missed: int
    just_rested: bool
    unpaired: int
    other_turns: int
    """Rests and odd tables on earlier nights, and tonight's that are not turns."""


@dataclass(frozen=True)
class Past:
    tonight: Sequence[Seating]
    earlier: Sequence[Seating]


@dataclass(frozen=True)
class Problem:
    entrants: Sequence[Entrant]
    seats: Seats
    games: int
    bonds: Sequence[Bond]
    homes: Mapping[int, int]
    """The table at which each entrant who stays has last played."""
    partnered: Counter[Pair]
    partnered_earlier: Counter[Pair]
    met: Counter[Pair]
    records: Sequence[Record]
    phones: Sequence[bool]

    def seating(self, order: Order) -> Seating:
        def players(seats: Iterable[int]) -> tuple[str, ...]:
            return tuple(player for each in sorted(self.entrants[order[seat]] for seat in seats) for player in each)

        tables = tuple(tuple(players(side) for side in table) for table in self.seats.sides)
        return Seating(tables, players(self.seats.resting))


def pose(
    entrants: Sequence[Entrant], seats: Seats, games: int, wishes: Sequence[Wish], past: Past, phones: Collection[str]
) -> Problem:
    numbers = {player: number for number, entrant in enumerate(entrants) for player in entrant}
    latest = latest_tables(past.tonight)
    staying = [wish.player for wish in wishes if wish.kind == "stays" and wish.player in numbers]
    return Problem(
        entrants=entrants,
        seats=seats,
        games=games,
        bonds=list(dict.fromkeys(_bonds(wishes, numbers))),
        homes={numbers[player]: latest[player] for player in reversed(staying) if player in latest},
        partnered=_pairs((side for table in _tables(past.tonight) for side in table), numbers),
        partnered_earlier=_pairs((side for table in _tables(past.earlier) for side in table), numbers),
        met=_pairs((sum(table, ()) for table in _tables(past.tonight)), numbers),
        records=_records(entrants, past, rest=bool(seats.resting)),
        phones=[any(player in phones for player in entrant) for entrant in entrants],
    )


def _bonds(wishes: Sequence[Wish], numbers: Mapping[str, int]) -> Iterator[Bond]:
    for wish in wishes:
        one, other = numbers.get(wish.player), numbers.get(wish.other)
        if one is not None and wish.kind in ("pinned", "stays"):
            yield Bond(wish.kind, one, one, wish.table - 1)
        elif one is not None and other is not None and one != other:
            yield Bond(wish.kind, one, other)


def _tables(games: Sequence[Seating]) -> Iterator[Table]:
    return (table for game in games for table in game.tables)


def _pairs(groups: Iterable[Sequence[str]], numbers: Mapping[str, int]) -> Counter[Pair]:
    present = (sorted({numbers[player] for player in group if player in numbers}) for group in groups)
    return Counter(pair for group in present for pair in combinations(group, 2))


def _records(entrants: Sequence[Entrant], past: Past, *, rest: bool) -> list[Record]:
    teams = any(len(entrant) > 1 for entrant in entrants)

    def odd(games: Sequence[Seating]) -> Counter[str]:
        # A fixed team of three can't take turns at being one, so among teams only a third side makes a table odd.
        tables = (each for each in _tables(games) if (len(each) > 2 if teams else tuple(map(len, each)) != FOUR))
        return Counter(player for table in tables for side in table for player in side)

    def rests(games: Sequence[Seating]) -> Counter[str]:
        return Counter(player for game in games for player in game.resting)

    turns, others = (rests(past.tonight), odd(past.tonight)) if rest else (odd(past.tonight), rests(past.tonight))
    others += odd(past.earlier) + rests(past.earlier)
    sides = [side for table in _tables(past.tonight) for side in table]
    here = Counter(player for side in sides for player in side) + rests(past.tonight)
    unpaired = Counter(player for side in sides if len(side) != 2 for player in side)
    just_rested = rests(past.tonight[-1:])

    def most(counts: Counter[str], entrant: Entrant) -> int:
        return max(counts[player] for player in entrant)

    # A latecomer has at most one turn to make up, however many the others have had.
    longest = max(most(here, entrant) for entrant in entrants)
    least = min(most(turns, entrant) for entrant in entrants if most(here, entrant) == longest) - 1
    return [
        Record(
            turns=max(most(turns, entrant), least),
            missed=longest - most(here, entrant),
            just_rested=bool(most(just_rested, entrant)),
            unpaired=most(unpaired, entrant),
            other_turns=most(others, entrant),
        )
        for entrant in entrants
    ]
