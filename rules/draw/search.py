"""Improves a plan by swapping seats. Effort is counted in swaps weighed, never in time, so a seed has one result."""

from collections.abc import Sequence

from rules.draw import costs
from rules.draw.chance import Chance
from rules.draw.designs import designs
from rules.draw.moves import Swap, joint_moves
from rules.draw.parties import joined
from rules.draw.placing import Placer
from rules.draw.plan import Plan
from rules.draw.problem import Problem
from rules.draw.seats import RESTING, Order
from rules.draw.starts import start

_EFFORT_A_SEAT, _LEAST_EFFORT, _MOST_EFFORT = 500, 30_000, 400_000
_STARTS = 3
_SEATS_WEIGHED = 48
_SWAP_EFFORT = 6
_SHAKES = 4


def best_orders(problem: Problem, chance: Chance) -> list[Order]:
    """The best of several starts. One that leaves nothing to put right ends the search."""
    size = len(problem.entrants)
    places = size * problem.games
    # A few people can be seated in only a few ways.
    effort = min(max(_EFFORT_A_SEAT * places, _LEAST_EFFORT), _MOST_EFFORT, 3 * size**3 * problem.games**2)
    given = [] if problem.bonds or problem.met else list(designs(problem.seats, problem.games, chance))
    given += [[]] * (_STARTS if places <= 200 else 1)
    placer = Placer(problem.seats, chance)
    found = []
    for first_games in given:
        begun = start(problem, placer, chance, first_games)
        plan = Plan(problem, begun)
        flawless = _Search(plan, chance, effort // len(given)).run()
        found.append((begun.refused, plan.cost, plan.orders))
        if flawless and not begun.refused:
            break
    return min(found)[2]


class _Search:
    """Goes downhill until stuck, shakes the worst seats, and goes back if that led somewhere clearly worse."""

    def __init__(self, plan: Plan, chance: Chance, effort: int) -> None:
        self._plan, self._chance, self._effort = plan, chance, effort
        self._parties = joined(plan.problem.bonds, "partners", "together")
        self._best = plan.cost
        self._since_best: list[Swap] = []
        self._shaken: set[tuple[int, int]] = set()

    def run(self) -> bool:
        """Leaves the plan at the best that was seen, and says whether it has no fault."""
        plan = self._plan
        while self._effort > 0:
            before, faults = plan.cost, self._faults()
            self._sweep(faults)
            self._shaken.clear()
            if plan.cost < before:
                continue
            if plan.cost == self._best and not any(blame for blame, _, _ in faults):
                return True
            if plan.cost > self._best + 4 * costs.TABLE_MATE:
                self._undo(0)
            self._shake()
        self._undo(0)
        return False

    def _faults(self) -> list[tuple[int, int, int]]:
        """The seats worth changing, each with its blame and game. A blameless turn may still suit someone else."""
        plan = self._plan
        uneven = set(plan.uneven())
        self._effort -= len(plan.orders) * len(plan.mark) // 2 + 1
        faults = []
        for game, order in enumerate(plan.orders):
            for seat, mark in enumerate(plan.mark):
                blame = plan.blame(game, seat) + (costs.UNEVEN_TURNS if mark and order[seat] in uneven else 0)
                if blame or mark:
                    faults.append((blame, game, seat))
        return faults

    def _sweep(self, faults: Sequence[tuple[int, int, int]]) -> None:
        plan = self._plan
        # The gravest kinds first, in case the effort runs out.
        for blame, game, seat in sorted(self._chance.shuffled(faults), key=lambda each: each[0] < costs.UNEVEN_TURNS):
            if self._effort <= 0 and blame < costs.UNEVEN_TURNS:
                return
            entrant = plan.orders[game][seat]
            if (game, entrant) in self._shaken or not (plan.mark[seat] or plan.blame(game, seat)):
                continue
            change, there = self._best_swap(game, seat, shaking=False)
            if change <= 0 and there != seat:
                self._make([(game, seat, there)])
            if change >= 0:
                self._try_joint_moves(game, entrant)

    def _try_joint_moves(self, game: int, entrant: int) -> None:
        plan, party = self._plan, self._parties.get(entrant, (entrant,))
        for _ in range(6 if party[1:] else 1):
            self._effort -= 2
            for swaps in joint_moves(plan, game, plan.seat_of[game][entrant], party, self._chance):
                before, made = plan.cost, len(self._since_best)
                self._make(swaps)
                if swaps and plan.cost <= before:
                    return
                self._undo(made)

    def _shake(self) -> None:
        """Makes the best move for some of the worst seats even if it costs, and holds them there for one sweep."""
        plan = self._plan
        for _ in range(1 + self._chance.below(_SHAKES)):
            faults = self._faults()
            # The worst faults may be forced, so sometimes any will do.
            worst = max((blame for blame, _, _ in faults), default=0) >> 10 if self._chance.below(3) else 0
            free = [(g, s) for blame, g, s in faults if blame >= worst and (g, plan.orders[g][s]) not in self._shaken]
            if not free:
                return
            game, seat = self._chance.one_of(free)
            _, there = self._best_swap(game, seat, shaking=True)
            if there != seat:
                self._make([(game, seat, there)])
                self._shaken.add((game, plan.orders[game][there]))

    def _best_swap(self, game: int, here: int, *, shaking: bool) -> tuple[int, int]:
        """The change in cost and the other seat, which is `here` if there is no swap to make."""
        plan, seats = self._plan, self._plan.seats
        order, table, wishing = plan.orders[game], seats.table, plan.wishing
        size, first = len(order), self._chance.below(len(order))
        others = [
            seat % size for seat in range(first, first + (size if plan.mark[here] else min(size, _SEATS_WEIGHED)))
        ]
        if size > _SEATS_WEIGHED:
            others += seats.mates[here]
        self._effort -= len(others)
        least, best = 0, here
        for there in others:
            same_table = table[there] == table[here]
            if same_table and (there == here or there in seats.partners[here] or table[here] == RESTING):
                continue
            change = plan.change(game, here, there)
            if (best != here and change >= least) or (game, order[there]) in self._shaken:
                continue
            # Changing sides for nothing is always possible, and would crowd out the moves that lead somewhere.
            if same_table and change == 0 and (shaking or self._chance.below(4)):
                continue
            if (order[here] in wishing or order[there] in wishing) and not plan.allows(game, [(here, there)]):
                continue
            least, best = change, there
        return least, best

    def _make(self, swaps: Sequence[Swap]) -> None:
        for swap in swaps:
            self._plan.swap(*swap)
        self._effort -= _SWAP_EFFORT * len(swaps)
        self._since_best += swaps
        if swaps and self._plan.cost <= self._best:
            self._best = self._plan.cost
            self._since_best.clear()

    def _undo(self, keep: int) -> None:
        while len(self._since_best) > keep:
            self._plan.swap(*self._since_best.pop())
            self._effort -= _SWAP_EFFORT
