"""Starting a game, changing its details, ending it and deleting it."""

import datetime
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from django.utils.dateformat import format as format_date
from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from rules import limits, seating
from rules.changes import Change
from rules.profile import Profile
from rules.reading import Fault, Flag, GameNote, Line, Name, Value, within
from scorekeeper.events.base import GameEvent, Names, Nothing, Since, Undoable, already_undone, differences
from scorekeeper.events.counts import Counted
from scorekeeper.events.fields import Dealer, Serial
from scorekeeper.events.house_rules import NamedVersion
from scorekeeper.failure import Refused
from scorekeeper.models.keys import folded, name_key
from scorekeeper.queries.loading import LoadedGame

FRIENDLY = "friendly"


class Seated(Value):
    name: Line
    players: Annotated[tuple[Name, ...], Field(min_length=1, max_length=limits.PLAYERS_IN_A_SIDE)]


class Setup(Value):
    """Players are named as they were called at the time. `with_names` gives what they are called now."""

    sides: Annotated[tuple[Seated, ...], Field(max_length=limits.SIDES)]
    date: datetime.date | None
    first_dealer: Dealer
    season: Line
    """A season's id or FRIENDLY. Empty leaves it to the date."""
    note: GameNote = ""

    @model_serializer(mode="wrap")
    def _without_an_empty_note(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """The first release refuses a key that it doesn't know, and should still read a club that has no notes."""
        return {key: value for key, value in dump(self).items() if key != "note" or value}

    @classmethod
    def of(cls, loaded: LoadedGame) -> "Setup":
        game = loaded.game
        return Setup(
            sides=tuple(Seated(name=side.name, players=side.players) for side in loaded.scorecard.sides),
            date=game.date,
            first_dealer=game.first_dealer,
            season=FRIENDLY if game.friendly else game.season_id or "",
            note=game.note,
        )

    @property
    def players(self) -> list[str]:
        return [name for side in self.sides for name in side.players]

    @property
    def sizes(self) -> list[int]:
        return [len(side.players) for side in self.sides]

    def with_names(self, names: Names) -> Self:
        sides = [Seated(name=side.name, players=tuple(map(names.today, side.players))) for side in self.sides]
        return self.model_copy(update={"sides": tuple(sides)})

    def parts(self) -> dict[object, Any]:
        """Each thing that can be changed by itself. A side's name goes by its position, and a player by the seat."""
        parts: dict[object, Any] = {name: value for name, value in self if name != "sides"}
        for at, side in enumerate(self.sides):
            parts[at] = side.name
            parts |= {(at, seat): name for seat, name in enumerate(side.players)}
        return parts

    def with_parts(self, changed: Mapping[object, Any]) -> "Setup":
        parts = {**self.parts(), **changed}
        sides = tuple(
            Seated(name=parts[at], players=tuple(parts[at, seat] for seat in range(len(side.players))))
            for at, side in enumerate(self.sides)
        )
        return Setup(sides=sides, **{name: value for name, value in parts.items() if isinstance(name, str)})

    def places_in(self, other: "Setup") -> list[int | None]:
        """The position that each of these teams has there, or None where partners differ."""
        return seating.places([side.players for side in other.sides], [side.players for side in self.sides])

    def in_the_order_of(self, other: "Setup") -> "Setup | None":
        """The same teams and first dealer, with each team where it is there. None if partners differ."""
        if None in (places := self.places_in(other)):
            return None
        sides = tuple(self.sides[places.index(place)] for place in range(len(other.sides)))
        was, now = ([side.players for side in each] for each in (self.sides, sides))
        dealer = seating.same_dealer(was, now, self.first_dealer)
        return self.model_copy(update={"sides": sides, "first_dealer": dealer})

    def must_seat_no_substitute(self, loaded: LoadedGame) -> None:
        """As a starter too, they would swallow their own turn, and no undo could bring it back."""
        later = {player.key for _, seat in loaded.shared for player in seat.players if player != seat.starter}
        if name := next((name for name in self.players if name_key(name) in later), None):
            raise Refused(f"{name} is a substitute in this game. Take that back first, under “Bring in a substitute”.")

    def must_seat_nobody_twice(self) -> None:
        keys = list(map(name_key, self.players))
        if twice := next((name for name in self.players if keys.count(name_key(name)) > 1), None):
            raise Refused(f"That would give {twice} two seats, so nothing was changed.")

    def in_words(self) -> dict[str, str]:
        teams = {
            f"Team {at}": " & ".join(side.players) + (f" ({side.name})" if side.name else "")
            for at, side in enumerate(self.sides, 1)
        }
        return teams | {
            "Date": format_date(self.date, "j M Y") if self.date else "none",
            "First dealer": seating.dealer([side.players for side in self.sides], self.first_dealer, 1),
            "Season": {"": "by its date", FRIENDLY: "none, as a friendly"}.get(self.season, "chosen by hand"),
            "Note": f"“{self.note}”" if self.note else "none",
        }

    def faults(self, sides: int) -> Iterator[Fault]:
        if len(self.sides) != sides or len(set(map(folded, self.players))) < len(self.players):
            yield Fault(("sides",), f"needs the game's {sides} sides, with no player twice")
        if self.date and self.date.year not in limits.YEARS:
            yield Fault(("date",), f"must be from {limits.YEARS[0]} to {limits.YEARS[-1]}")


class Start(Setup):
    rules: NamedVersion


class Started(GameEvent):
    kind = "started"
    before: Nothing = Nothing()
    after: Start

    def sentence(self, loaded: LoadedGame) -> str:
        return f"started the game under {self.after.rules}"

    def faults(self, sides: int, versions: Mapping[str, Profile]) -> Iterator[Fault]:
        missing = [] if self.after.rules.version in versions else [self.after.rules.missing()]
        yield from within(("after",), [*missing, *self.after.faults(sides)])


class DetailsChanged(Undoable):
    kind = "details"
    if_undone = "Undoing puts back what this change replaced. Every count is kept, in its place on the scoreboard."
    before: Setup
    after: Setup

    def sentence(self, loaded: LoadedGame) -> str:
        if self.before.model_copy(update={"note": self.after.note}) != self.after:
            return "changed the details"
        if not self.after.note:
            return "removed the note"
        return "changed the note" if self.before.note else "added a note"

    def changes(self, loaded: LoadedGame) -> list[Change]:
        return differences(self.before.in_words(), self.after.in_words())

    def faults(self, sides: int, versions: Mapping[str, Profile]) -> Iterator[Fault]:
        yield from within(("before",), self.before.faults(sides))
        yield from within(("after",), self.after.faults(sides))

    @property
    def _changes_partners(self) -> bool:
        return len(self.before.sides) == len(self.after.sides) and None in self.before.places_in(self.after)

    @property
    def moves_a_team(self) -> bool:
        return self.after.places_in(self.before) != list(range(len(self.after.sides)))

    @property
    def moves_the_day(self) -> bool:
        return self.before.date != self.after.date

    def is_touched_by(self, later: GameEvent) -> bool:
        return isinstance(later, DetailsChanged) or (isinstance(later, Counted) and self._changes_partners)

    def undo(self, loaded: LoadedGame, since: Since) -> tuple[Self, bool]:
        """Only what the event changed goes back, so the other seats keep whoever has them now."""
        now = Setup.of(loaded)
        was, became, held = self.before.parts(), self.after.parts(), now.parts()
        before, after = (each.with_names(since.names).parts() for each in (self.before, self.after))
        changed = [part for part in held if part in was and part in became and was[part] != became[part]]
        if (wanted := now.with_parts({part: before[part] for part in changed})) == now:
            raise already_undone()
        wanted.must_seat_nobody_twice()
        wanted.must_seat_no_substitute(loaded)
        scored_since = any(isinstance(later, Counted) for later in since.events)
        # Teams go back to their old positions only if every score was made there, before a swap by the first release.
        if (scored_since or not loaded.tallies) and (wanted := wanted.in_the_order_of(now) or wanted) == now:
            raise Refused("Each team keeps its place on the scoreboard with its scores, so there is nothing to undo.")
        changed_again = any(held[part] != after[part] for part in changed)
        return type(self)(before=now, after=wanted), changed_again or (scored_since and self._changes_partners)


class PlaceInDay(Value):
    place: Serial


class Reordered(GameEvent):
    kind = "reordered"
    before: PlaceInDay
    after: PlaceInDay

    def sentence(self, loaded: LoadedGame) -> str:
        return f"made it game {self.after.place} of its day, not {self.before.place}"


class Ending(Value):
    ended: Literal["", "finished", "abandoned"]


class Ended(Undoable):
    kind = "ended"
    if_undone = "Undoing changes whether the game is over. Every count is kept."
    before: Ending
    after: Ending

    @classmethod
    def of(cls, loaded: LoadedGame, how: str) -> Self:
        return cls.model_validate({"before": {"ended": loaded.game.ended}, "after": {"ended": how}})

    def sentence(self, loaded: LoadedGame) -> str:
        said = {"finished": "finished the game early", "abandoned": "abandoned the game", "": "opened the game again"}
        return said[self.after.ended]

    def is_touched_by(self, later: GameEvent) -> bool:
        return isinstance(later, Ended) or (isinstance(later, Counted) and bool(self.before.ended))

    def undo(self, loaded: LoadedGame, since: Since) -> tuple[Self, bool]:
        how = self.before.ended
        if loaded.game.ended in (how, "recorded"):
            raise already_undone()
        if how == "finished" and not all(loaded.scorecard.entries(1)):
            raise Refused("That would finish the game with no round counted, so nobody could win. Score a round first.")
        played_on = bool(how) and any(isinstance(later, Counted) for later in since.events)
        return self.of(loaded, how), played_on or loaded.game.ended != self.after.ended


class Deletion(Value):
    deleted: Flag


class Deleted(GameEvent):
    kind = "deleted"
    before: Deletion
    after: Deletion

    def sentence(self, loaded: LoadedGame) -> str:
        return "deleted the game" if self.after.deleted else "restored the game"
