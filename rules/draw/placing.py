"""Finds tables for the people in wishes, and so decides which wishes can be met."""

from collections import Counter
from collections.abc import Collection, Sequence

from rules.draw.chance import Chance
from rules.draw.parties import Party, fit, gather
from rules.draw.problem import Bond
from rules.draw.seats import Seats

Placing = list[list[Party]]
"""The parties at each table."""

# A placing that is not found in this many evictions is taken to be impossible. The second figure applies once a
# draw has spent its effort, counted in tables and wishes looked at, on wishes that contradict each other.
_EVICTIONS, _HURRIED_EVICTIONS = 300, 8
_EFFORT = 60_000


class Placer:
    """Places one game after another, and remembers what was impossible, since finding that out is the slow part."""

    def __init__(self, seats: Seats, chance: Chance, after: "Placer | None" = None) -> None:
        """A placer that comes `after` another has only the effort that it left."""
        self._seats, self._chance = seats, chance
        self._effort: int = after._effort if after else _EFFORT
        self._refused: set[Bond] = set()
        self._asked: Sequence[Bond] = ()
        self._tables: dict[int, int] = {}
        self._due: Collection[int] = ()

    @property
    def is_spent(self) -> bool:
        return self._effort <= 0

    def place(self, bonds: Sequence[Bond], due: Collection[int]) -> tuple[list[Bond], Placing]:
        """The bonds that are kept, and how. Of two that conflict, the first is kept. Those `due` prefer odd tables."""
        self._due = due
        settled = bonds == self._asked or self.is_spent
        wanted = [bond for bond in bonds if not (settled and bond in self._refused)]
        kept, placing = wanted, self._attempt(wanted, afresh=True)
        if placing is None:
            kept, placing = self._admit([], [[] for _ in self._seats.shapes], wanted)
        self._asked = bonds
        self._refused = (self._refused | set(bonds)) - set(kept)
        return kept, placing

    def _admit(self, kept: list[Bond], placing: Placing, more: list[Bond]) -> tuple[list[Bond], Placing]:
        if (found := self._attempt(kept + more, afresh=False)) is not None:
            return kept + more, found
        if len(more) == 1:
            return kept, placing
        half = len(more) // 2
        return self._admit(*self._admit(kept, placing, more[:half]), more[half:])

    def _attempt(self, bonds: Sequence[Bond], *, afresh: bool) -> Placing | None:
        """Seats the hardest parties first. One that finds no room evicts whoever has been evicted least."""
        self._effort -= 0 if afresh else len(bonds)
        shapes = self._seats.shapes
        waiting = gather(bonds, shapes)
        if waiting is None or sum(len(party.members) for party in waiting) > sum(map(sum, shapes)):
            return None
        waiting = self._chance.shuffled(waiting)
        waiting.sort(key=lambda party: (party.pin is not None, len(party.members), len(party.shuns)))
        placing: Placing = [[] for _ in shapes]
        evicted: Counter[Party] = Counter()
        evictions = _HURRIED_EVICTIONS if self.is_spent else _EVICTIONS
        while waiting:
            party = waiting.pop()
            table = self._free_table(party, placing, afresh=afresh)
            if table is None:
                evictions -= 1
                self._effort -= len(shapes)
                if party.pin is not None or evictions < 0 or not (room := self._room(party, placing, evicted)):
                    return None
                table, leaving = room
                placing[table] = [each for each in placing[table] if each not in leaving]
                evicted.update(leaving)
                waiting += leaving
            placing[table].append(party)
        self._tables |= {each: table for table, here in enumerate(placing) for party in here for each in party.members}
        return placing

    def _free_table(self, party: Party, placing: Placing, *, afresh: bool) -> int | None:
        def is_free(table: int) -> bool:
            here = placing[table]
            return fit(self._seats.shapes[table], [*here, party]) and all(
                party.shuns.isdisjoint(each.members) for each in here
            )

        def dislike(table: int) -> tuple[bool, int, float]:
            is_odd = self._seats.at[table][0] in self._seats.turns
            return is_odd != (party.members[0] in self._due), len(placing[table]), self._chance.fraction()

        if party.pin is not None:
            return party.pin if is_free(party.pin) else None
        last = None if afresh else self._tables.get(party.members[0])
        if last is not None and is_free(last):
            return last
        return next(filter(is_free, sorted(range(len(placing)), key=dislike)), None)

    def _room(self, party: Party, placing: Placing, evicted: Counter[Party]) -> tuple[int, list[Party]] | None:
        """The table at which room is most cheaply made, and who must leave it."""
        ways = []
        for table, (shape, here) in enumerate(zip(self._seats.shapes, placing, strict=True)):
            leaving = [each for each in here if not party.shuns.isdisjoint(each.members)]
            others = self._chance.shuffled(each for each in here if each not in leaving)
            others.sort(key=lambda each: each.pin is None)
            while others and not fit(shape, [*others, party]):
                leaving.append(others.pop())
            if fit(shape, [*others, party]) and all(each.pin is None for each in leaving):
                price = sum(len(each.members) + evicted[each] for each in leaving) + 2 * self._chance.fraction()
                ways.append((price, table, leaving))
        return min(ways)[1:] if ways else None
