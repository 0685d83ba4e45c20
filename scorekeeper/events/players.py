"""Adding, changing and merging players."""

from typing import Self

from rules.changes import Change
from rules.words import counted
from scorekeeper.events.base import ClubEvent, ClubState, Nothing, differences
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
