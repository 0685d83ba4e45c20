"""Changes of several seats at once, for what no single swap can reach without first making things worse."""

from collections.abc import Iterator

from rules.draw.chance import Chance
from rules.draw.parties import Group
from rules.draw.plan import Plan
from rules.draw.seats import RESTING

Swap = tuple[int, int, int]
"""A game and two of its seats."""


def joint_moves(plan: Plan, game: int, here: int, party: Group, chance: Chance) -> Iterator[list[Swap]]:
    """Random moves for the entrant in this seat, whose `party` must stay at one table with them."""
    seats = plan.seats
    there = chance.one_of(seats.turns if seats.turns and party[1:] and chance.below(3) == 0 else seats.all)
    if seats.table[here] == seats.table[there]:
        return
    if plan.mark[here] != plan.mark[there]:
        yield _trade_turns(plan, game, here, there, chance)
    if RESTING in (seats.table[here], seats.table[there]):
        return
    ours = [here, *seats.partners[here]]
    if party[1:] and (
        len(party) > 2 or plan.seat_of[game][party[0]] not in seats.partners[plan.seat_of[game][party[1]]]
    ):
        ours = [seat for seat in dict.fromkeys(ours + seats.mates[here]) if plan.orders[game][seat] in party]
    theirs = list(dict.fromkeys([there, *seats.partners[there], *chance.shuffled(seats.mates[there])]))
    if party[1:] and chance.below(2):
        theirs = chance.shuffled(theirs)
    swaps = list(zip(ours, theirs, strict=False))
    if len(swaps) > 1 and plan.allows(game, swaps):
        yield [(game, *swap) for swap in swaps]


def _trade_turns(plan: Plan, game: int, here: int, there: int, chance: Chance) -> list[Swap]:
    """Two entrants swap in this game, and in another where their places are the other way about."""
    one, other = plan.orders[game][here], plan.orders[game][there]
    returns = [
        (when, seat_of[one], seat_of[other])
        for when, seat_of in enumerate(plan.seat_of)
        if plan.mark[seat_of[one]] & 1 == plan.mark[there] & 1 != plan.mark[seat_of[other]] & 1 and when != game
    ]
    swaps = [(game, here, there), chance.one_of(returns)] if returns else []
    return swaps if all(plan.allows(when, [(a, b)]) for when, a, b in swaps) else []
