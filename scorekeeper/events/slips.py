"""A night's table whose whole game is one total a side, typed from its paper slip."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field

from rules import limits
from rules.carrying import carried
from rules.changes import Change
from rules.profile import Profile
from rules.reading import Fault, Value, within
from rules.tally import Tally, misfits
from rules.words import listed, number
from scorekeeper.events.base import GameEvent, Since, already_undone, differences
from scorekeeper.events.counts import Place, Snapshot, WritesTallies
from scorekeeper.events.fields import Position, RoundNumber
from scorekeeper.events.games import DetailsChanged, Ended
from scorekeeper.failure import Refused
from scorekeeper.models import Game
from scorekeeper.queries.loading import LoadedGame


def has_a_slip(game: Game) -> bool:
    """The only other games of totals alone came from a sheet."""
    return game.totals_only and not game.batch_id


class Scores(Value):
    """Every tally of a game, since a slip stands in place of them all."""

    ended: Literal["", "finished", "abandoned", "recorded"]
    tallies: Annotated[
        tuple[tuple[RoundNumber, Position, Snapshot], ...], Field(max_length=limits.ROUNDS * limits.SIDES)
    ]

    @classmethod
    def stored(cls, loaded: LoadedGame) -> Self:
        tallies = tuple((*place, Snapshot.stored(loaded, place)) for place in sorted(loaded.tallies))
        return cls.model_validate({"ended": loaded.game.ended, "tallies": tallies})

    @classmethod
    def of_a_slip(cls, totals: Sequence[int]) -> Self:
        """With no totals, the game is unplayed."""
        bare = (Snapshot(counts=Tally(total=total), score=total, doubts=()) for total in totals)
        return cls(ended="recorded" if totals else "", tallies=tuple((1, at, each) for at, each in enumerate(bare)))

    @property
    def is_a_slip(self) -> bool:
        return self.ended == "recorded"

    @property
    def totals(self) -> tuple[int, ...]:
        """The slip's, if it is one."""
        return tuple(each.score for _, _, each in self.tallies) if self.is_a_slip else ()

    def under(self, profile: Profile, counted_under: Profile) -> Self:
        tallies = tuple(
            (at, side, Snapshot.under(profile, at, carried(counted_under, profile, each.counts), each.doubts))
            for at, side, each in self.tallies
        )
        return type(self)(ended=self.ended, tallies=tallies)

    def in_words(self, names: Sequence[str]) -> dict[str, str]:
        return {
            names[side] if self.is_a_slip else f"Round {at}, {names[side]}": number(each.score)
            for at, side, each in self.tallies
        }

    def faults(self, sides: int) -> Iterator[Fault]:
        places = [(at, side) for at, side, _ in self.tallies]
        if len(set(places)) < len(places) or any(side >= sides for _, side in places):
            yield Fault(("tallies",), f"needs at most one a round for each side, from 0 to {sides - 1}")
        elif self.is_a_slip and (len(places) != sides or self != self.of_a_slip(self.totals)):
            yield Fault(("tallies",), f"a slip has one bare total in round 1 for each of the {sides} sides, in order")
        out = [at for at, _, each in self.tallies if each.counts.went_out]
        if len(set(out)) < len(out):
            yield Fault(("tallies",), "has two sides out in one round")


class SlipTyped(WritesTallies):
    """Typed, corrected or taken back."""

    kind = "slip"
    if_undone = (
        "Undoing puts back the scores from before this change in place of all the later ones, "
        "for whoever has the seats now."
    )
    before: Scores
    after: Scores

    def written(self) -> dict[Place, Snapshot | None]:
        cleared: dict[Place, Snapshot | None] = {(at, side): None for at, side, _ in self.before.tallies}
        written = cleared | {(at, side): each for at, side, each in self.after.tallies}
        if self.before.is_a_slip and self.after.is_a_slip:
            # A total that stays keeps its row, or another form's correction of it would seem to conflict.
            return {(1, side): written[1, side] for _, side, _ in self.after.tallies if self._corrects(side)}
        return written

    def _corrects(self, side: int) -> bool:
        return self.before.totals[side] != self.after.totals[side]

    def sentence(self, loaded: LoadedGame) -> str:
        if not self.after.is_a_slip:
            return "put the rounds back in place of the slip" if self.after.tallies else "took the slip back"
        if self.before.is_a_slip:
            return "corrected the slip"
        totals = listed(f"{total} for {name}" for name, total in self.after.in_words(loaded.names).items())
        if self.before.tallies:
            return f"typed in the slip in place of the rounds: {totals}"
        return f"typed in the slip: {totals}"

    def changes(self, loaded: LoadedGame) -> list[Change]:
        before, after = (each.in_words(loaded.names) for each in (self.before, self.after))
        return differences(before, after, absent="none") if before else []

    def faults(self, sides: int, versions: Mapping[str, Profile]) -> Iterator[Fault]:
        yield from within(("before",), self.before.faults(sides))
        yield from within(("after",), self.after.faults(sides))

    def is_touched_by(self, later: GameEvent) -> bool:
        return isinstance(later, WritesTallies | Ended) or changes_seats(later)

    def undo(self, loaded: LoadedGame, since: Since) -> tuple[Self, bool]:
        now, wanted = Scores.stored(loaded), self.before.under(loaded.profile, since.rules_then)
        if wanted == now:
            raise already_undone()
        if any(any(misfits(loaded.profile, each.counts)) for _, _, each in self.before.tallies):
            raise Refused(
                "Those rounds have something that this game's rules no longer have. Undo the change of rules first."
            )
        for_others = bool(wanted.tallies) and any(map(changes_seats, since.events))
        return type(self)(before=now, after=wanted), for_others or now != self.after.under(
            loaded.profile, since.rules_then
        )


def changes_seats(event: GameEvent) -> bool:
    """Whether any total would now go to someone else. One player is enough."""
    if not isinstance(event, DetailsChanged):
        return False
    before, after = ([set(side.players) for side in each.sides] for each in (event.before, event.after))
    return before != after


def misdirects_a_score(event: DetailsChanged, game: Game) -> bool:
    """Whether a score that was typed before the event would now go to other people."""
    # At a night, a new name in a seat is another person, and not a correction.
    return changes_seats(event) if game.night_id else event.moves_a_team
