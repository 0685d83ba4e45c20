"""Moving one game to other house rules."""

from django.db import transaction

from rules.replay import Replay
from scorekeeper.events.counts import Noted
from scorekeeper.events.moves import Moved
from scorekeeper.failure import Refused
from scorekeeper.models import Game, ProfileVersion
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import tallies
from scorekeeper.services.writes import Sender, Write, lock_game, must_not_be_deleted


@transaction.atomic
def move(*, game: Game, version: ProfileVersion, revision: int, may_drop: bool, by: Sender) -> None:
    """`revision` is the game's when the person saw the old and new totals."""
    loaded = lock_game(game)
    write = Write(by, Moved, game.id, version.id)
    if loaded.game.version_id == version.id or write.already_made():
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
