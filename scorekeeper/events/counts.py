"""What is counted or noted in a round."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Self

from pydantic import PlainSerializer, model_validator

from rules.carrying import carried
from rules.changes import Change
from rules.corrections import corrected
from rules.profile import Profile
from rules.reading import Count, Fault, Flag, Value
from rules.scoring import card_points, in_points, prices, score
from rules.tally import Tally, misfits
from rules.words import counted, number
from scorekeeper.events.base import GameEvent, Since, Undoable, already_undone, differences
from scorekeeper.events.fields import Doubts, Points, Position, RoundNumber
from scorekeeper.failure import Refused
from scorekeeper.queries.loading import LoadedGame

Place = tuple[int, int]
"""A round's number and a side's position."""
UNASKED = "unasked "
"""Goes before the code of a doubt that the phone which saved the count could not raise."""


class Snapshot(Value):
    """A tally as an event holds it."""

    counts: Annotated[Tally, PlainSerializer(Tally.as_json)]
    score: Points
    doubts: Doubts

    @classmethod
    def under(cls, profile: Profile, round_number: int, tally: Tally, doubts: Sequence[str] = ()) -> Self:
        return cls(counts=tally, score=score(profile, tally, round_number), doubts=tuple(doubts))

    @classmethod
    def stored(cls, loaded: LoadedGame, place: Place) -> Self:
        row = loaded.tallies[place]
        return cls(counts=row.counts, score=row.score, doubts=row.doubts)

    def in_words(self, profile: Profile) -> dict[str, str]:
        tally, labels = in_points(profile, self.counts), {price.key: price.label for price in prices(profile)}
        threes = {"red_laid": tally.red_laid, "red_caught": tally.red_caught, "black_caught": tally.black_caught}
        counts = (tally.books | tally.extras | threes).items()
        lines = {labels.get(key, "Counted under earlier rules"): str(count) for key, count in counts if count}
        lines["Went out"] = "yes" if tally.went_out else "no"
        if tally.total is not None:
            lines["Total only"] = number(tally.total)
        for label, held in (("Cards laid", tally.melded), ("Cards left", tally.left)):
            if held:
                lines[label] = number(card_points(profile, held))
        if tally.adjustment:
            lines["Adjustment"] = f"{number(tally.adjustment.points)} {tally.adjustment.reason}".strip()
        return lines


class WritesTallies(Undoable):
    def written(self) -> dict[Place, Snapshot | None]:
        """None clears a tally."""
        raise NotImplementedError


class Counted(WritesTallies):
    """By each side's position, as text. None is not entered."""

    kind = "counted"
    round: RoundNumber
    before: dict[str, Snapshot | None]
    after: dict[str, Snapshot | None]

    @classmethod
    def of(cls, loaded: LoadedGame, round_number: int, after: Mapping[int, Snapshot | None]) -> Self:
        before = {
            str(side): Snapshot.stored(loaded, (round_number, side)) if (round_number, side) in loaded.tallies else None
            for side in after
        }
        return cls(round=round_number, before=before, after={str(side): each for side, each in after.items()})

    def written(self) -> dict[Place, Snapshot | None]:
        return {(self.round, int(side)): each for side, each in self.after.items()}

    def _sides(self, loaded: LoadedGame) -> Iterator[tuple[str, Snapshot | None, Snapshot | None]]:
        return ((loaded.names[int(side)], self.before[side], self.after[side]) for side in sorted(self.after))

    def sentence(self, loaded: LoadedGame) -> str:
        parts, what = [], "the whole game" if loaded.game.totals_only else f"round {self.round}"
        for name, before, after in self._sides(loaded):
            if before and after:
                parts.append(f"changed {what} for {name}: {number(before.score)} → {number(after.score)}")
            elif after:
                parts.append(f"scored {what} for {name}: {number(after.score)}")
            elif before:
                parts.append(f"cleared {what} for {name}, which was {number(before.score)}")
            if after and after.doubts and not (before and before.doubts == after.doubts):
                asked = not all(code.startswith(UNASKED) for code in after.doubts)
                parts[-1] += " (doubted, and saved anyway)" if asked else " (doubted when it arrived)"
        return "; and ".join(parts)

    def changes(self, loaded: LoadedGame) -> list[Change]:
        found = []
        for name, before, after in self._sides(loaded):
            if before and after:
                prefix = f"{name}: " if len(self.after) > 1 else ""
                found += [replace(each, label=prefix + each.label) for each in corrected(before.counts, after.counts)]
                found += differences(before.in_words(loaded.profile), after.in_words(loaded.profile), prefix, "0")
        return found

    def faults(self, sides: int, versions: Mapping[str, Profile]) -> Iterator[Fault]:
        if not self.after or self.before.keys() != self.after.keys() or self.after.keys() - map(str, range(sides)):
            yield Fault((), f"its before and after must name the same sides, from 0 to {sides - 1}")
        for when, state in (("before", self.before), ("after", self.after)):
            if sum(each.counts.went_out for each in state.values() if each) > 1:
                yield Fault((when,), "has two sides out in one round")

    def is_touched_by(self, later: GameEvent) -> bool:
        return isinstance(later, WritesTallies) and bool(self.written().keys() & later.written().keys())

    def undo(self, loaded: LoadedGame, since: Since) -> tuple[Self, bool]:
        now = loaded.scorecard.entries(self.round)
        old = {int(side): each for side, each in self.before.items()}
        if any(any(misfits(loaded.profile, each.counts)) for each in old.values() if each):
            raise Refused(
                "That count has something that this game's rules no longer have. Undo the change of rules first."
            )

        def counts(snapshot: Snapshot | None) -> Tally | None:
            return carried(since.rules_then, loaded.profile, snapshot.counts) if snapshot else None

        wanted = [counts(old[side]) if side in old else tally for side, tally in enumerate(now)]
        if tuple(wanted) == now:
            raise already_undone()
        if len(out := [side for side, tally in enumerate(wanted) if tally and tally.went_out]) > 1:
            other = next(loaded.names[side] for side in out if side not in old)
            raise Refused(f"That would put two teams out in round {self.round}. Correct the count of {other} first.")
        if loaded.game.ended == "finished" and self.round == 1 and not all(wanted):
            raise Refused("This game was finished early, and would have no round left. Carry on playing, then undo it.")
        restored = {
            side: Snapshot.under(loaded.profile, self.round, tally, each.doubts)
            if each and (tally := wanted[side])
            else None
            for side, each in old.items()
        }
        changed = any(now[int(side)] != counts(each) for side, each in self.after.items())
        return self.of(loaded, self.round, restored), changed


class Note(Value):
    side: Position
    opened: Flag | None = None
    exact_cuts: Count | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if (self.opened is None) == (self.exact_cuts is None):
            raise ValueError("needs either opened or exact_cuts")
        return self


class Noted(GameEvent):
    kind = "noted"
    round: RoundNumber
    before: Note
    after: Note

    def sentence(self, loaded: LoadedGame) -> str:
        name = loaded.names[self.after.side]
        if self.after.exact_cuts is not None:
            return f"noted that {name} had {counted(self.after.exact_cuts, 'exact cut')} in round {self.round}"
        if self.after.opened:
            return f"noted that {name} opened in round {self.round}"
        return f"noted that {name} had not opened in round {self.round}"

    def faults(self, sides: int, versions: Mapping[str, Profile]) -> Iterator[Fault]:
        for when, note in (("before", self.before), ("after", self.after)):
            if note.side >= sides:
                yield Fault((when, "side"), f"the game has only {sides} sides")
