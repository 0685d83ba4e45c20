"""Adding, changing, merging and deleting players, bringing them back, and matching a sheet's names to them."""

from typing import Self

from rules.changes import Change
from rules.reading import Name
from rules.words import counted, listed
from scorekeeper.events.base import ClubEvent, ClubState, Nothing, differences
from scorekeeper.events.fields import Id
from scorekeeper.models import Player


class PlayerState(ClubState):
    name: str
    guest: bool
    retired: bool

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(name=player.name, guest=player.guest, retired=player.retired)


class PlayerSaved(ClubEvent):
    kind = "player_saved"
    before: PlayerState | Nothing
    after: PlayerState

    def sentence(self) -> str:
        if isinstance(self.before, Nothing):
            return f"added the player {self.after.name}"
        return f"changed the player {self.before.name}"

    def changes(self) -> list[Change]:
        return [] if isinstance(self.before, Nothing) else differences(self.before.in_words(), self.after.in_words())


class MergedInto(ClubState):
    name: str
    games: list[str]
    """The ids of those that moved."""


class PlayersMerged(ClubEvent):
    kind = "players_merged"
    before: PlayerState
    after: MergedInto

    def sentence(self) -> str:
        return f"merged {self.before.name} into {self.after.name}, moving {counted(len(self.after.games), 'game')}"


class Gone(ClubState):
    """All that is needed to bring a deleted player back."""

    player: Id
    """The id that they had. An import leaves it as it is, so that a return still matches its deletion."""
    name: Name
    guest: bool
    retired: bool


class PlayerDeleted(ClubEvent):
    kind = "player_deleted"
    before: Gone
    after: Nothing = Nothing()

    def sentence(self) -> str:
        return f"deleted the player {self.before.name}"


class PlayerReturned(ClubEvent):
    kind = "player_returned"
    before: Gone
    after: PlayerState

    def sentence(self) -> str:
        if self.after.name == self.before.name:
            return f"brought back the deleted player {self.before.name}"
        return f"brought back the deleted player {self.before.name} as {self.after.name}, since the name was taken"


class Match(ClubState):
    name: str
    """As a sheet has it."""
    player: str

    def __str__(self) -> str:
        return f"{self.name} means {self.player}"


class Matches(ClubState):
    id: str
    """The import's."""
    names: list[Match]


class NamesMatched(ClubEvent):
    kind = "names_matched"
    before: Nothing = Nothing()
    after: Matches

    def sentence(self) -> str:
        return f"said that in a sheet {listed(map(str, self.after.names))}"


class NamesForgotten(ClubEvent):
    kind = "names_forgotten"
    before: Matches
    after: Nothing = Nothing()

    def sentence(self) -> str:
        return f"took back that in a sheet {listed(map(str, self.before.names))}"
