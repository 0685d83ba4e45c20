"""Moving a game to other house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field

from rules import carrying, limits
from rules.changes import Change
from rules.game import play
from rules.profile import Profile
from rules.reading import Fault, Value, within
from rules.tally import Tally, misfits
from rules.words import number
from scorekeeper.events.base import GameEvent, Since, already_undone, differences
from scorekeeper.events.counts import Counted, Place, Snapshot, WritesTallies
from scorekeeper.events.fields import Points, Position, RoundNumber
from scorekeeper.events.house_rules import NamedVersion
from scorekeeper.models import Event, ProfileVersion
from scorekeeper.models.profiles import ONE_GAME
from scorekeeper.queries.loading import LoadedGame


class UnderRules(Value):
    rules: NamedVersion
    tallies: Annotated[
        tuple[tuple[RoundNumber, Position, Snapshot], ...], Field(max_length=limits.ROUNDS * limits.SIDES)
    ]
    """Only those that the move changes."""
    totals: Annotated[tuple[Points, ...], Field(max_length=limits.SIDES)]

    def counts(self) -> dict[Place, Tally]:
        return {(at, side): each.counts for at, side, each in self.tallies}

    def faults(self, sides: int, versions: Mapping[str, Profile]) -> Iterator[Fault]:
        if self.rules.version not in versions:
            yield self.rules.missing()
            return
        if len(self.totals) != sides:
            yield Fault(("totals",), f"needs one for each of the game's {sides} sides")
        for at, (_, _, each) in enumerate(self.tallies):
            yield from within(("tallies", at, 2, "counts"), misfits(versions[self.rules.version], each.counts))


class Moved(WritesTallies):
    kind = "moved"
    if_undone = "Undoing goes back to the earlier rules. Later counts stay, without anything that those rules lack."
    before: UnderRules
    after: UnderRules

    @classmethod
    def of(cls, loaded: LoadedGame, version: ProfileVersion, changed: Mapping[Place, Tally]) -> Self:
        scorecard, before, after = replace(loaded.scorecard, profile=version.rules), [], []
        for place, tally in changed.items():
            scorecard = scorecard.with_tally(*place, tally)
            before.append((*place, old := Snapshot.stored(loaded, place)))
            after.append((*place, Snapshot.under(version.rules, place[0], tally, old.doubts)))
        was = NamedVersion.of(loaded.game.version)
        return cls(
            before=UnderRules(rules=was, tallies=tuple(before), totals=loaded.result.totals),
            after=UnderRules(rules=NamedVersion.of(version), tallies=tuple(after), totals=play(scorecard).totals),
        )

    def written(self) -> dict[Place, Snapshot | None]:
        return {(at, side): each for at, side, each in self.after.tallies}

    def sentence(self, loaded: LoadedGame) -> str:
        if self.after.rules.name.endswith(ONE_GAME):
            return "changed the rules for this game only"
        return f"moved the game from {self.before.rules} to {self.after.rules}"

    def changes(self, loaded: LoadedGame) -> list[Change]:
        before, after = (
            dict(zip(loaded.names, map(number, each.totals), strict=True)) for each in (self.before, self.after)
        )
        return differences(before, after)

    def faults(self, sides: int, versions: Mapping[str, Profile]) -> Iterator[Fault]:
        yield from within(("before",), self.before.faults(sides, versions))
        yield from within(("after",), self.after.faults(sides, versions))
        before, after = (
            {place: tally.went_out for place, tally in each.counts().items()} for each in (self.before, self.after)
        )
        if before != after:
            yield Fault(("after", "tallies"), "must be of the same rounds and sides as before, with the same sides out")

    def is_touched_by(self, later: GameEvent) -> bool:
        return isinstance(later, Counted | Moved)

    def undo(self, loaded: LoadedGame, since: Since) -> tuple[Self, bool]:
        """Counts that the move dropped come back, unless they have been corrected since."""
        version = ProfileVersion.objects.get(pk=self.before.rules.version)
        if version.id == loaded.game.version_id:
            raise already_undone()
        old, new = self.before.counts(), self.after.counts()
        changed = loaded.game.version_id != self.after.rules.version
        written_since = {place for each in since.events if isinstance(each, WritesTallies) for place in each.written()}
        restored = {}
        for place, row in loaded.tallies.items():
            now = Tally.model_validate(row.counts)
            if place not in written_since or new.get(place) == now:
                tally = old.get(place, now)
            else:
                tally = carrying.carried(loaded.profile, version.rules, now)
                changed |= place in old or bool(carrying.dropped(loaded.profile, version.rules, now))
            if tally != now:
                restored[place] = tally
        return self.of(loaded, version, restored), changed


def rules_at(loaded: LoadedGame, event: Event) -> Profile:
    """The game's rules just after one of its events."""
    later = loaded.game.events.filter(kind=Moved.kind, revision__gt=event.revision).order_by("revision").first()
    return ProfileVersion.objects.get(pk=Moved.read(later).before.rules.version).rules if later else loaded.profile
