"""Writing the tallies that an event holds."""

from scorekeeper import models
from scorekeeper.events.counts import Place, Snapshot, WritesTallies
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.rows import tally_row
from scorekeeper.services.writes import Sender


def put(loaded: LoadedGame, event: WritesTallies, by: Sender | None = None) -> None:
    """Writes an event's tallies. Recording the event then stores the totals."""
    written = event.written()
    # The old rows go first, because the database allows one side out at every step.
    for place in written.keys() & loaded.tallies.keys():
        models.Tally(pk=loaded.tallies[place].pk).delete()
    for place, each in written.items():
        if each:
            row(loaded, place, each, by).save()


def row(loaded: LoadedGame, place: Place, snapshot: Snapshot, by: Sender | None) -> models.Tally:
    """Not yet saved. It belongs to the game's next revision."""
    round_number, side = place
    made = tally_row(round_number, snapshot.counts, snapshot.doubts, loaded.game.revision + 1)
    made.game, made.side, made.score = loaded.game, loaded.sides[side], snapshot.score
    if by:
        made.request_key, made.pressed = by.key, by.pressed
    return made
