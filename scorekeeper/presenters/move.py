"""The other rules that one game could have, and what moving it would do."""

from dataclasses import dataclass
from functools import cached_property

from rules.changes import Change, changes
from rules.glance import Trait, set_apart, traits
from rules.profile import Profile
from rules.replay import Replay
from scorekeeper.events.moves import Moved
from scorekeeper.models import Event, Game, ProfileVersion
from scorekeeper.queries import profiles
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.what_if import Replayed


def question(game: Game) -> dict[str, object]:
    """For the page that asks how far a change is to reach."""
    profile = profiles.set_of(game)
    others = [version for key, version in profiles.offered(game.club).items() if key != profile.id]
    latest = profile.latest()
    return {
        "game": game,
        "profile": profile,
        "latest": latest,
        "differs_from_latest": differs_from(game, latest),
        "others": _other_sets(game, others),
    }


def differs_from(game: Game, version: ProfileVersion) -> bool:
    """In more than the name."""
    return game.version.rules.model_copy(update={"name": version.rules.name}) != version.rules


def left_by_undoing(game: Game, undone: Event) -> str:
    """What to say when a game has gone back from its set's latest version, and the set has not."""
    if undone.kind != Moved.kind:
        return ""
    game.refresh_from_db()
    latest = profiles.set_of(game).latest()
    if latest.number == 1 or latest.id != Moved.read(undone).after.rules.version:
        return ""
    return (
        f"Only this game went back. The club's {latest.profile} stays changed for new games. "
        "To take that back too, tap Rules on the club's page, then History."
    )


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
