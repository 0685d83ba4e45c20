"""Writing the tallies that an event holds."""

from scorekeeper import models
from scorekeeper.events.counts import WritesTallies
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.rows import tally_row
from scorekeeper.services.writes import Sender


def put(loaded: LoadedGame, event: WritesTallies, by: Sender | None = None) -> None:
    """Writes an event's tallies. Recording the event then stores the totals."""
    written = event.written()
    # The old rows go first, because the database allows one side out at every step.
    for place in written.keys() & loaded.tallies.keys():
        models.Tally(pk=loaded.tallies[place].pk).delete()
    for (round_number, side), each in written.items():
        if each:
            row = tally_row(round_number, each.counts, each.doubts, loaded.game.revision + 1)
            row.game, row.side, row.score = loaded.game, loaded.sides[side], each.score
            if by:
                row.request_key, row.pressed = by.key, by.pressed
            row.save()
