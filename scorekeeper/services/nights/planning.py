"""The rest of a night is planned at once, and the plan is followed until something that it rests on changes."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from rules import draw
from scorekeeper.failure import Refused
from scorekeeper.queries import draws
from scorekeeper.queries.nights import LoadedNight

_SEATINGS = TypeAdapter(tuple[draw.Seating, ...])


def _pairs_to_keep(loaded: LoadedNight, number: int) -> list[draw.Wish]:
    """When a first game is drawn again because someone came or went, the other fixed pairs stay as they are."""
    had = {*loaded.seated(number), *loaded.resting(number)}
    if not loaded.night.format.fixed_pairs or number > 1 or had == set(loaded.here):
        return []
    sides = (side for table in loaded.seating(number).tables for side in table)
    return [draw.Wish("partners", side[0], side[1]) for side in sides if len(side) > 1]


@dataclass(frozen=True)
class Basis:
    """What a plan rests on."""

    players: tuple[str, ...]
    games: int
    rest: bool
    fixed_pairs: bool
    wishes: tuple[draw.Wish, ...]
    tonight: tuple[draw.Seating, ...]

    @classmethod
    def of(cls, loaded: LoadedNight, number: int) -> "Basis":
        """For the games from that one on. Raises Refused."""
        if len(loaded.here) < 2:
            raise Refused("A draw needs at least two people. Tap the names of those who are here.")
        own = loaded.night.format
        return cls(
            tuple(sorted(player.id for player in loaded.here)),
            max(loaded.length - number, 0) + 1,
            own.rest,
            own.fixed_pairs,
            (*map(draws.value_of, draws.wishes(loaded.night.club)), *_pairs_to_keep(loaded, number)),
            tuple(loaded.seating(each) for each in loaded.games if each < number),
        )

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()


@dataclass(frozen=True)
class Plan:
    basis: Basis
    games: Sequence[draw.Seating]

    def after(self, drawn: int) -> dict[str, Any]:
        """For `Night.plan`, once so many of its games have their tables."""
        done = tuple(replace(each, resting=tuple(sorted(each.resting))) for each in self.games[:drawn])
        basis = replace(self.basis, games=self.basis.games - drawn, tonight=self.basis.tonight + done)
        return {"basis": basis.digest, "games": _SEATINGS.dump_python(tuple(self.games[drawn:]), mode="json")}


def plan(loaded: LoadedNight, basis: Basis, seed: int | None = None) -> Plan:
    night = loaded.night
    if night.plan.get("basis") == basis.digest:
        return Plan(basis, _SEATINGS.validate_python(night.plan["games"]))
    found = draw.draw(
        basis.players,
        games=basis.games,
        rest=basis.rest,
        fixed_pairs=basis.fixed_pairs,
        wishes=basis.wishes,
        tonight=basis.tonight,
        earlier=draws.earlier(night),
        phones=draws.phones(night.club),
        seed=secrets.randbits(32) if seed is None else seed,
    )
    return Plan(basis, found.games)
