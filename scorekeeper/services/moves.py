"""Moving one game to other house rules."""

from django.db import transaction

from rules.replay import Replay
from scorekeeper.models import Game, ProfileVersion
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import counts, profiles
from scorekeeper.services.counts import Snapshot
from scorekeeper.services.writes import Refused, Sender, Write, lock_game, must_not_be_deleted


@transaction.atomic
def move(*, game: Game, version: ProfileVersion, revision: int, may_drop: bool, by: Sender) -> None:
    """`revision` is the game's when the person saw the old and new totals."""
    loaded = lock_game(game)
    write = Write(by, "moved", game.id, version.id)
    if loaded.game.version_id == version.id or write.already_made():
        return
    must_not_be_deleted(loaded.game)
    if loaded.game.events.filter(revision__gt=revision).exclude(kind="noted").exists():
        raise Refused("The game changed while you were looking, so it was not moved. Here are the totals again.")
    replay = Replay(loaded.scorecard, version.rules)
    if replay.dropped and not may_drop:
        raise Refused("The game was not moved. Tick the box if those counts may be dropped.")
    fitted = {
        (number, side): counts.snapshot(version.rules, number, tally, row.doubts)
        for (number, side), row in loaded.tallies.items()
        if (tally := replay.new.entries(number)[side]) and tally != loaded.scorecard.entries(number)[side]
    }
    pin(loaded, version, fitted, write)


def pin(loaded: LoadedGame, version: ProfileVersion, tallies: dict[tuple[int, int], Snapshot], write: Write) -> None:
    """Pins the game to a version and writes the tallies that change with it. The event keeps what they were."""
    game = loaded.game
    before = _state(game.version, {place: counts.stored(loaded.tallies.get(place)) for place in tallies})
    before["totals"] = loaded.result.totals
    for number in {number for number, _ in tallies}:
        counts.put(loaded, number, {side: each for (at, side), each in tallies.items() if at == number})
    game.version = version
    write.record(before, _state(version, tallies) | {"totals": loading.load(game).result.totals}, game)


def _state(version: ProfileVersion, tallies: dict[tuple[int, int], Snapshot]) -> dict[str, object]:
    return {"rules": profiles.described(version), "tallies": [[*place, each] for place, each in tallies.items()]}
