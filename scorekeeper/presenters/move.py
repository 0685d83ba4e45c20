"""The other rules that one game could have, and what moving it would do."""

from dataclasses import dataclass
from functools import cached_property

from rules.changes import Change, changes
from rules.glance import Trait, set_apart, traits
from rules.profile import Profile
from rules.replay import Replay
from scorekeeper.models import Game, ProfileVersion
from scorekeeper.queries import profiles
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.what_if import Replayed


def question(game: Game) -> dict[str, object]:
    """For the page that asks how far a change is to reach."""
    profile = profiles.set_of(game)
    others = [version for key, version in profiles.offered(game.club).items() if key != profile.id]
    return {"game": game, "profile": profile, "latest": profile.latest(), "others": _other_sets(game, others)}


def _other_sets(game: Game, versions: list[ProfileVersion]) -> list[tuple[ProfileVersion, list[Trait]]]:
    """Each with what sets it apart, leaving out what the game has already."""
    now = traits(game.version.rules)
    apart = set_apart([*(version.rules for version in versions), game.version.rules])
    return [
        (version, [trait for trait in own if trait not in now]) for version, own in zip(versions, apart, strict=False)
    ]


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
