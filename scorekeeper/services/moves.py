"""Moving one game to other house rules, which are stored only if the game does move."""

from dataclasses import dataclass

from django.db import transaction

import rules.profile
from rules.presets import PRESETS
from rules.replay import Replay
from scorekeeper.events.counts import Noted
from scorekeeper.events.moves import Moved
from scorekeeper.failure import Refused
from scorekeeper.models import Game, Profile, ProfileVersion
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import profiles, tallies
from scorekeeper.services.writes import Sender, Write, lock_club, lock_game, must_not_be_deleted


@dataclass(frozen=True)
class Edit:
    """Rules that were edited from a game."""

    profile: Profile
    """The club's set."""
    values: rules.profile.Profile
    drawn_from: int
    """The number of the set's version that the person saw."""
    reason: str
    onward: bool
    """Whether the set changes too."""

    def is_like(self, version: ProfileVersion) -> bool:
        return version.rules.model_copy(update={"name": self.values.name}) == self.values


@transaction.atomic
def move(*, game: Game, version: ProfileVersion, revision: int, may_drop: bool, by: Sender) -> None:
    """`revision` is the game's when the person saw the old and new totals."""
    loaded = lock_game(game)
    write = Write(by, Moved, game.id, version.id)
    if not write.already_made():
        _move(loaded, version, revision, may_drop, write)


@transaction.atomic
def move_to_built_in(*, game: Game, key: str, revision: int, may_drop: bool, by: Sender) -> None:
    lock_club(by.club)
    version = profiles.version_for(key, by)
    if version.rules != PRESETS[key]:
        raise Refused(f"The club now has its own {version.rules.name}, so the game was not moved. Look again.")
    move(game=game, version=version, revision=revision, may_drop=may_drop, by=by)


@transaction.atomic
def move_to_edit(*, game: Game, edit: Edit, revision: int, may_drop: bool, by: Sender) -> None:
    """Raises `profiles.EditedMeanwhile`."""
    lock_club(by.club)
    loaded, values = lock_game(game), edit.values
    write = Write(by, Moved, game.id, values.as_json(), edit.onward)
    if write.already_made():
        return
    if edit.onward:
        version = profiles.save(
            profile=edit.profile, values=values, drawn_from=edit.drawn_from, reason=edit.reason, by=Sender(by.member)
        )
    else:
        alike = next(filter(edit.is_like, (loaded.game.version, edit.profile.latest())), None)
        version = alike or profiles.keep_for_one_game(values=values, reason=edit.reason, by=by)
    _move(loaded, version, revision, may_drop, write)


def _move(loaded: LoadedGame, version: ProfileVersion, revision: int, may_drop: bool, write: Write) -> None:
    if loaded.game.version_id == version.id:
        return
    must_not_be_deleted(loaded.game)
    if loaded.game.events.filter(revision__gt=revision).exclude(kind=Noted.kind).exists():
        raise Refused("The game changed while you were looking, so it was not moved. Here are the totals again.")
    replay = Replay(loaded.scorecard, version.rules)
    if replay.dropped and not may_drop:
        raise Refused("The game was not moved. Tick the box if those counts may be dropped.")
    fitted = {
        (number, side): tally
        for number, side in loaded.tallies
        if (tally := replay.new.entries(number)[side]) and tally != loaded.scorecard.entries(number)[side]
    }
    apply(loaded, event := Moved.of(loaded, version, fitted))
    write.record(event, loaded.game)


def apply(loaded: LoadedGame, event: Moved) -> None:
    tallies.put(loaded, event)
    loaded.game.version = ProfileVersion.objects.get(pk=event.after.rules.version)
