"""A first plan for the night, which meets the wishes and takes turns. Partners and table-mates are left to chance."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from rules.draw.chance import Chance
from rules.draw.parties import sides_for
from rules.draw.placing import Placer, Placing
from rules.draw.problem import Bond, Problem
from rules.draw.rota import Rota
from rules.draw.seats import RESTING, Order, Seats


@dataclass
class Start:
    orders: list[Order] = field(default_factory=list)
    kept: list[list[Bond]] = field(default_factory=list)
    """For each game, the bonds that it meets and the search must not break."""
    refused: int = 0


def start(problem: Problem, placer: Placer, chance: Chance, given: Sequence[Order] = ()) -> Start:
    """`given` holds the first games, where a design supplies them. A design knows nothing of wishes."""
    seats, rota, made = problem.seats, Rota(problem, chance), Start()
    staying = [bond.one for bond in problem.bonds if bond.kind == "stays"]
    homes = dict(problem.homes)

    def place(queue: Sequence[int], resting: int) -> tuple[list[Bond], list[Bond], Placing]:
        bonds = _binding(problem.bonds, queue[:resting], homes)
        # Whoever stays has an odd table in every game or in none, whichever is nearer to everyone else's share.
        due = set(queue[: len(seats.turns)]).difference(staying)
        kept, placing = placer.place(bonds, due.union(staying if 2 * len(seats.turns) > len(queue) else ()))
        return [bond for bond in bonds if bond not in kept], kept, placing

    if staying and seats.resting:
        # A table for the night is chosen with everyone in mind, including those who rest first.
        *_, placing = place(rota.queue(), 0)
        homes = {each: at for at, here in enumerate(placing) for party in here for each in party.members} | homes

    for game in range(problem.games):
        queue = rota.queue()
        refused, kept, placing = place(queue, len(seats.resting))
        if refused and seats.resting:
            # A wish does not bind someone who rests, and one of its people may be as due as anyone.
            other_queue = rota.queue(first=[each for bond in refused for each in (bond.one, bond.other)])
            if len((other := place(other_queue, len(seats.resting)))[0]) < len(refused):
                queue, (refused, kept, placing) = other_queue, other
        order = given[game] if game < len(given) else _seated(seats, placing, queue, chance)
        rota.note([order[seat] for seat in seats.turns])
        tables = {each: table for each in staying if (table := seats.table[order.index(each)]) != RESTING}
        homes |= tables
        made.orders.append(order)
        made.kept.append(kept + [Bond("pinned", each, each, table) for each, table in tables.items()])
        made.refused += len(refused)
    return made


def _binding(bonds: Sequence[Bond], resting: Collection[int], homes: dict[int, int]) -> list[Bond]:
    return [
        bond._replace(kind="pinned", table=homes[bond.one]) if bond.kind == "stays" and bond.one in homes else bond
        for bond in bonds
        if bond.one not in resting and bond.other not in resting
    ]


def _seated(seats: Seats, placing: Placing, queue: Sequence[int], chance: Chance) -> Order:
    taken: dict[int, int] = {}
    for shape, sides, parties in zip(seats.shapes, seats.sides, placing, strict=True):
        blocks = [block for party in parties for block in party.blocks]
        for block, side in zip(blocks, sides_for(shape, tuple(map(len, blocks))) or (), strict=True):
            taken.update(zip([seat for seat in sides[side] if seat not in taken], block, strict=False))
    placed = set(taken.values())
    waiting = [each for each in queue if each not in placed]
    turns = chance.shuffled(seat for seat in seats.turns if seat not in taken)
    others = chance.shuffled(seat for seat in seats.all if seat not in taken and seat not in turns)
    taken.update(zip(turns + others, waiting, strict=True))
    return [taken[seat] for seat in seats.all]
