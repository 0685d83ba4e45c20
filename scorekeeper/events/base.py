"""What every kind of event has, and how a stored one is read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self

from pydantic import ConfigDict

from rules.changes import Change
from rules.profile import Profile
from rules.reading import Fault, Unreadable, Value, read
from scorekeeper.failure import Refused
from scorekeeper.queries.loading import LoadedGame

KINDS: dict[str, type["TypedEvent"]] = {}


class Stored(Protocol):
    """An `Event` row, or an entry in an export's history."""

    @property
    def kind(self) -> str: ...
    @property
    def round(self) -> int | None: ...
    @property
    def before(self) -> Any: ...
    @property
    def after(self) -> Any: ...


class Nothing(Value):
    """The state before a thing was made, or after it went."""


class TypedEvent(Value):
    """Each kind has a `before` and an `after`. Their JSON is stored and exported, so its form can never change."""

    kind: ClassVar[str]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    @classmethod
    def read(cls, stored: Stored) -> Self:
        """Raises Unreadable."""
        values = {"before": stored.before, "after": stored.after, "round": stored.round}
        return read(cls, {name: each for name, each in values.items() if name in cls.model_fields and each is not None})

    def columns(self) -> dict[str, Any]:
        """Its part of an `Event` row."""
        return {"kind": self.kind, "before": {}, "after": {}} | self.model_dump(mode="json", exclude_unset=True)


class ClubState(Value):
    """These are only ever told, so a key that is not known does no harm."""

    model_config = ConfigDict(extra="ignore")

    def in_words(self) -> dict[str, str]:
        def words(value: object) -> str:
            if value is None or isinstance(value, bool):
                return {None: "none", True: "yes", False: "no"}[value]
            return str(value)

        return {name.replace("_", " ").capitalize(): words(value) for name, value in self if name != "id"}


class ClubEvent(TypedEvent):
    """By itself it stands for a kind that is not known."""

    def sentence(self) -> str:
        """Follows the name of who did it."""
        return "made a change"

    def changes(self) -> list[Change]:
        return []


class GameEvent(TypedEvent):
    def sentence(self, loaded: LoadedGame) -> str:
        """Follows the name of who did it."""
        raise NotImplementedError

    def changes(self, loaded: LoadedGame) -> list[Change]:
        return []

    def faults(self, sides: int, versions: Mapping[str, Profile]) -> Iterator[Fault]:
        """Where one from a file doesn't fit its game of so many sides, or the file's versions of the rules."""
        yield from ()


class Names(Protocol):
    def today(self, name: str) -> str: ...


@dataclass(frozen=True)
class Since:
    """What has happened after an event."""

    events: Sequence[GameEvent]
    names: Names
    rules_then: Profile
    """The game's, at the event. Its counts mean what they did under these."""


class Undoable(GameEvent):
    if_undone: ClassVar[str] = (
        "Undoing goes back to how it was before the first change, and what came later is replaced."
    )
    """Said when the undo would lose a later change."""

    def undo(self, loaded: LoadedGame, since: Since) -> tuple[Self, bool]:
        """The event that would take this one back, and whether it would lose a later change. Raises Refused."""
        raise NotImplementedError

    def is_touched_by(self, later: GameEvent) -> bool:
        """Whether the person should see that event before undoing this one."""
        return later.kind == self.kind


def already_undone() -> Refused:
    return Refused("That has already been undone.")


def undoable_kinds() -> set[str]:
    return {kind for kind, typed in KINDS.items() if issubclass(typed, Undoable)}


def differences(
    before: Mapping[str, str], after: Mapping[str, str], prefix: str = "", absent: str | None = None
) -> list[Change]:
    return [
        Change(prefix + label, before.get(label, absent), after.get(label, absent))
        for label in {**before, **after}
        if before.get(label) != after.get(label)
    ]


def typed(stored: Stored) -> TypedEvent:
    """Raises Unreadable."""
    return KINDS.get(stored.kind, ClubEvent).read(stored)


def of_a_game(stored: Stored) -> GameEvent:
    """Raises Unreadable."""
    if not isinstance(event := typed(stored), GameEvent):
        raise Unreadable(Fault(("kind",), f"{stored.kind!r} is not something that happens to a game"))
    return event


def of_the_club(stored: Stored) -> ClubEvent:
    """The first release imported these with fewer checks, so one that can't be read is taken as an unknown kind."""
    try:
        event = typed(stored)
    except Unreadable:
        return ClubEvent()
    return event if isinstance(event, ClubEvent) else ClubEvent()
