"""Wishes gathered into parties: the entrants who must share a table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.draw.problem import Bond
from rules.draw.shapes import Shape

Group = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Party:
    members: Group
    blocks: tuple[Group, ...]
    """The members, split into those who must share a side."""
    pin: int | None
    shuns: frozenset[int]


def joined(bonds: Iterable[Bond], *kinds: str) -> dict[int, Group]:
    """For each entrant in a bond, everyone to whom bonds of these kinds lead, themselves included."""
    groups: dict[int, Group] = {}
    for bond in bonds:
        one, other = groups.setdefault(bond.one, (bond.one,)), groups.setdefault(bond.other, (bond.other,))
        if bond.kind in kinds and one is not other:
            groups.update(dict.fromkeys(one + other, one + other))
    return groups


def gather(bonds: Sequence[Bond], shapes: Sequence[Shape]) -> list[Party] | None:
    """The parties, or None if one of them could not be seated even in an empty hall."""
    tables, sides = joined(bonds, "partners", "together"), joined(bonds, "partners")
    pins: dict[Group, int] = {}
    shuns: dict[Group, set[int]] = {members: set() for members in tables.values()}
    for kind, one, other, table in bonds:
        if kind == "pinned" and (pins.setdefault(tables[one], table) != table or not 0 <= table < len(shapes)):
            return None
        if kind == "apart":
            shuns[tables[one]].add(other)
            shuns[tables[other]].add(one)
    parties = [
        Party(members, tuple(dict.fromkeys(sides[each] for each in members)), pins.get(members), frozenset(shunned))
        for members, shunned in shuns.items()
    ]
    kinds = set(shapes)
    for party in parties:
        if not any(fit(shape, [party]) for shape in (kinds if party.pin is None else [shapes[party.pin]])):
            return None
    return parties if all(party.shuns.isdisjoint(party.members) for party in parties) else None


def fit(shape: Shape, parties: Iterable[Party]) -> bool:
    return sides_for(shape, tuple([len(block) for party in parties for block in party.blocks])) is not None


@lru_cache(maxsize=4096)
def sides_for(room: Shape, blocks: tuple[int, ...]) -> tuple[int, ...] | None:
    """A side for each block of these sizes, or None if they don't all fit."""
    if not blocks:
        return ()
    # The emptiest side first, so that nobody is made a partner without a wish.
    for side in sorted(range(len(room)), key=lambda side: -room[side]):
        if blocks[0] <= room[side] and sum(blocks) <= sum(room):
            others = sides_for((*room[:side], room[side] - blocks[0], *room[side + 1 :]), blocks[1:])
            if others is not None:
                return (side, *others)
    return None
