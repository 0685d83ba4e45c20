"""What a draw avoids, as whole numbers. One fault of any kind outweighs all the faults of the kinds below it.

Wishes have no cost. They are met before the search starts, and it may not break them.
"""

from collections import Counter
from collections.abc import Callable, Collection

from rules.draw.problem import Pair, Problem, Record

(
    PARTNER_TONIGHT,
    PARTNER_EARLIER,
    UNEVEN_TURNS,
    OUT_OF_TURN,
    PARTNER_OFTEN_TONIGHT,
    TABLE_MATE,
    NO_PHONE,
    PARTNER_OFTEN_EARLIER,
    LATECOMERS_TURN,
    RESTS_IN_A_ROW,
    OFTEN_UNPAIRED,
    TURNS_EARLIER,
) = (1 << 20 * rank for rank in reversed(range(12)))


class Meetings:
    """How often each two entrants have met in one way, with what one more meeting costs and one fewer saves."""

    def __init__(self, size: int, price: Callable[[Pair, int], int], so_far: Counter[Pair], free: Collection[Pair]):
        self._price, self._free = price, free
        self._times = [[0] * size for _ in range(size)]
        self.more = [[0] * size for _ in range(size)]
        self.fewer = [[0] * size for _ in range(size)]
        for (one, other), times in so_far.items():
            self.change(one, other, times)

    def change(self, one: int, other: int, by: int) -> None:
        pair = (one, other) if one < other else (other, one)
        if pair not in self._free:
            times = self._times[one][other] = self._times[other][one] = self._times[one][other] + by
            self.more[one][other] = self.more[other][one] = self._price(pair, times)
            self.fewer[one][other] = self.fewer[other][one] = self._price(pair, times - 1) if times else 0


def partnerships(problem: Problem) -> Meetings:
    def price(pair: Pair, before: int) -> int:
        if before:
            return PARTNER_TONIGHT + before * PARTNER_OFTEN_TONIGHT
        earlier = problem.partnered_earlier.get(pair)
        return PARTNER_EARLIER + earlier * PARTNER_OFTEN_EARLIER if earlier else 0

    so_far = Counter(dict.fromkeys(problem.partnered_earlier, 0))
    so_far.update(problem.partnered)
    return Meetings(len(problem.entrants), price, so_far, _wished(problem, "partners"))


def table_mates(problem: Problem) -> Meetings:
    def price(_: Pair, before: int) -> int:
        # A third meeting costs more than a second, or the fewest repeats would keep some people together all night.
        return (before + 1) * TABLE_MATE if before else 0

    return Meetings(len(problem.entrants), price, problem.met, _wished(problem, "partners", "together"))


def _wished(problem: Problem, *kinds: str) -> set[Pair]:
    return {(min(bond.one, bond.other), max(bond.one, bond.other)) for bond in problem.bonds if bond.kind in kinds}


def turns_cost(record: Record, turns: list[bool], unpaired: int, *, rest: bool) -> int:
    """For one entrant, who has a turn in these games. A sum of squares is least when the counts are even."""
    count, before = record.turns, record.just_rested
    cost = (record.unpaired + unpaired) ** 2 * OFTEN_UNPAIRED
    for turn in turns:
        if turn:
            count += 1
            cost += record.missed * LATECOMERS_TURN + record.other_turns * TURNS_EARLIER
            cost += (rest and before) * RESTS_IN_A_ROW
        # Counted after every game too, since a night can end early or be drawn again.
        cost += count**2 * OUT_OF_TURN
        before = turn
    return cost + count**2 * UNEVEN_TURNS
