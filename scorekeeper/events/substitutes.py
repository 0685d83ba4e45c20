"""A seat changing hands, and the table's choice of whom the game counts for."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field

from rules import limits
from rules.changes import Change
from rules.lineup import FromRound
from rules.profile import Profile
from rules.reading import Fault, Name, Value, whole
from rules.substitutes import Seat
from scorekeeper.events.base import GameEvent, Since, Undoable, already_undone, differences
from scorekeeper.events.fields import Position
from scorekeeper.failure import Refused
from scorekeeper.queries.loading import LoadedGame


class Substitute(Value):
    from_round: FromRound
    player: Name


class SeatState(Value):
    """Players are named as they were called at the time."""

    side: Position
    seat: Annotated[int, whole(0, limits.PLAYERS_IN_A_SIDE - 1)]
    starter: Name
    substitutes: Annotated[tuple[Substitute, ...], Field(max_length=limits.ROUNDS)]
    chosen: Name | None

    @classmethod
    def of(cls, side: int, at: int, seat: Seat[str]) -> Self:
        later = tuple(Substitute(from_round=first, player=name) for first, name in seat.substitutes)
        return cls(side=side, seat=at, starter=seat.starter, substitutes=later, chosen=seat.chosen)

    @property
    def held(self) -> Seat[str]:
        later = tuple((each.from_round, each.player) for each in self.substitutes)
        return Seat(self.starter, later, self.chosen).renamed(str)

    def in_words(self) -> dict[str, str]:
        seat = self.held
        rounds = {f"From round {first}": name for first, name in seat.substitutes}
        return rounds | {"Counts for": seat.chosen or "whoever plays more rounds"}


class Substituted(Undoable):
    kind = "substitute"
    before: SeatState
    after: SeatState

    @classmethod
    def of(cls, side: int, at: int, before: Seat[str], after: Seat[str]) -> Self:
        return cls(before=SeatState.of(side, at, before), after=SeatState.of(side, at, after))

    def sentence(self, loaded: LoadedGame) -> str:
        before, after = self.before.held, self.after.held
        for first, name in after.substitutes:
            if before.in_round(first) != name:
                return f"gave {before.in_round(first)}'s seat to {name} from round {first}"
        for first, name in before.substitutes:
            if after.in_round(first) != name:
                return f"gave {name}'s seat back to {after.in_round(first)} from round {first}"
        if after.chosen:
            return f"chose that the game counts for {after.chosen}"
        return f"let the game count for whoever plays more rounds in {after.starter}'s seat"

    def changes(self, loaded: LoadedGame) -> list[Change]:
        """Only where there is more than the sentence tells."""
        found = differences(self.before.in_words(), self.after.in_words(), absent="no substitute")
        return found if len(found) > 1 else []

    def faults(self, sides: int, versions: Mapping[str, Profile]) -> Iterator[Fault]:
        for name, state in (("before", self.before), ("after", self.after)):
            if state.side >= sides:
                yield Fault((name, "side"), f"the game has only {sides} sides")

    def is_touched_by(self, later: GameEvent) -> bool:
        return isinstance(later, Substituted) and (
            later.after.starter == self.after.starter
            or (later.after.side, later.after.seat) == (self.after.side, self.after.seat)
        )

    def undo(self, loaded: LoadedGame, since: Since) -> tuple[Self, bool]:
        """Only what the event changed goes back, so a later substitute keeps the seat."""
        side, at = self._place(loaded, since.names.today)
        now = loaded.seats[side][at].renamed(str)

        def today(name: str) -> str:
            return now.starter if name == self.after.starter else since.names.today(name)

        before, after = (each.held.renamed(today) for each in (self.before, self.after))
        was, became, held = (dict(each.substitutes) for each in (before, after, now))
        changed = [first for first in was | became if was.get(first) != became.get(first)]
        turns = {first: name for first, name in held.items() if first not in changed}
        turns |= {first: was[first] for first in changed if first in was}
        chosen = now.chosen if before.chosen == after.chosen else before.chosen
        exact = replace(now, substitutes=tuple(sorted(turns.items())), chosen=chosen)
        if (wanted := exact.renamed(str)) == now:
            raise already_undone()
        overtaken = any(held.get(first) != became.get(first) for first in changed)
        rechosen = now.chosen not in (after.chosen, wanted.chosen)
        return self.of(side, at, now, wanted), overtaken or rechosen or wanted != exact

    def _place(self, loaded: LoadedGame, today: Callable[[str], str]) -> tuple[int, int]:
        """Since then the seat may have moved, or had its starter's name corrected."""
        seats = {(side, at): seat for side, own in enumerate(loaded.seats) for at, seat in enumerate(own)}
        starter, *others = map(today, self.after.held.players)
        places = [place for place, seat in seats.items() if seat.starter.name == starter]
        places += [place for place, seat in seats.items() if any(each.name in others for each in seat.players[1:])]
        places += [place for place in seats if place == (self.after.side, self.after.seat)]
        if not places:
            raise Refused(f"{starter}'s seat is no longer in this game.")
        return places[0]
