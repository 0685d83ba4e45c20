"""What moving one game to other rules would do."""

from dataclasses import dataclass
from functools import cached_property

from rules.changes import Change, changes
from rules.profile import Profile
from rules.replay import Replay
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.what_if import Replayed


@dataclass(frozen=True)
class Move:
    loaded: LoadedGame
    values: Profile

    @cached_property
    def replayed(self) -> Replayed:
        return Replayed(self.loaded, Replay(self.loaded.scorecard, self.values))

    @property
    def changes(self) -> list[Change]:
        """The page's heading gives the name."""
        old = self.loaded.profile
        return changes(old, self.values.model_copy(update={"name": old.name})) or changes(old, self.values)
