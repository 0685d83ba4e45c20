"""A side's substitutes as a file lists them. A game file has names here, and a club export has ids."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from rules import limits
from rules.reading import Fault, Name, Value, Whole, whole
from rules.substitutes import EARLIEST, Seat
from rules.words import listed

FromRound = Annotated[int, whole(EARLIEST, limits.ROUNDS), Whole]


class Substitute(Value):
    player: Name
    starter: Annotated[Name, Field(alias="for")]
    from_round: FromRound


class Lineup(Value):
    players: Annotated[tuple[Name, ...], Field(min_length=1, max_length=limits.PLAYERS_IN_A_SIDE)]
    """Those who started."""
    substitutes: Annotated[tuple[Substitute, ...], Field(max_length=limits.ROUNDS * limits.PLAYERS_IN_A_SIDE)] = ()
    counts_for: Annotated[tuple[Name, ...], Field(max_length=limits.PLAYERS_IN_A_SIDE)] = ()
    """Whom the table chose, for the seats where it did."""

    @property
    def everyone(self) -> list[str]:
        return list(dict.fromkeys([*self.players, *(each.player for each in self.substitutes)]))

    @property
    def shared(self) -> tuple[Seat[str], ...]:
        """The seats that change hands."""
        seats: dict[str, Seat[str]] = {}
        for each in sorted(self.substitutes, key=lambda each: each.from_round):
            seats[each.starter] = seats.get(each.starter, Seat(each.starter)).taken_by(each.player, each.from_round)
        return tuple(
            replace(seat, chosen=next((player for player in self.counts_for if player in seat.players), None))
            for seat in seats.values()
            if seat.substitutes
        )


def written(shared: Sequence[Seat[str]]) -> dict[str, Any]:
    """The keys that a side gains. It gains none that would be empty, since the first release refuses them."""
    keys = {
        "substitutes": [
            {"player": player, "for": seat.starter, "from_round": first}
            for seat in shared
            for first, player in seat.substitutes
        ],
        "counts_for": [seat.chosen for seat in shared if seat.chosen],
    }
    return {key: value for key, value in keys.items() if value}


def faults(sides: Sequence[Lineup]) -> Iterator[Fault]:
    seat_of = {player: (at, player) for at, side in enumerate(sides) for player in side.players}
    for at, side in enumerate(sides):
        taken = set()
        for index, each in enumerate(side.substitutes):
            place = (at, "substitutes", index)
            if each.starter not in side.players:
                yield Fault((*place, "for"), f"must be who started in that seat: {listed(side.players, 'or')}")
            elif side.players.count(each.starter) > 1:
                yield Fault((*place, "for"), f"two of this side's players are called {each.starter}")
            elif seat_of.setdefault(each.player, (at, each.starter)) != (at, each.starter):
                yield Fault((*place, "player"), f"{each.player} has another seat in this game")
            if (each.starter, each.from_round) in taken:
                yield Fault((*place, "from_round"), f"that seat already changes hands in round {each.from_round}")
            taken.add((each.starter, each.from_round))
        chosen = {seat.chosen for seat in side.shared}
        for index, player in enumerate(side.counts_for):
            if player not in chosen:
                yield Fault((at, "counts_for", index), "must be one player from each seat that changes hands, at most")
