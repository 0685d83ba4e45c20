"""Saving many of a paper game's totals at once."""

from collections.abc import Mapping

from django.db import transaction

from rules.tally import Tally
from scorekeeper.events.games import DetailsChanged
from scorekeeper.events.slips import changes_seats
from scorekeeper.failure import Refused
from scorekeeper.models import Game
from scorekeeper.queries import events
from scorekeeper.services import counts
from scorekeeper.services.writes import Sender, lock_game


class RefusedAt(Refused):
    def __init__(self, message: str, place: tuple[int, int]) -> None:
        super().__init__(message)
        self.place = place


@transaction.atomic
def save(*, game: Game, totals: Mapping[tuple[int, int], int], revision: int, teams_at: int, by: Sender) -> None:
    """All or nothing. `totals` is by round and side, and each is saved as a count is, with its own event.

    `teams_at` is the game's revision when the person last saw its teams and date. Raises Refused.
    """
    loaded = lock_game(game)
    for row in events.made_since(game, DetailsChanged.kind, teams_at):
        if (event := DetailsChanged.read(row)).moves_a_team_or_the_day or (game.night_id and changes_seats(event)):
            raise Refused(
                f"{row.who} has just changed this game's teams or date. It is now {loaded.title}. "
                "Check the date, and that each score is under its own team, and save again."
            )
    # A total is the same under any rules, so a change of rules since the form was drawn doesn't matter.
    version = loaded.game.version_id
    for place, total in sorted(totals.items()):
        try:
            counts.save(game=game, count=counts.Count(*place, Tally(total=total), revision, version), by=by)
        except Refused as refusal:
            raise RefusedAt(f"{refusal} Check the rounds above, or clear this box.", place) from None
        except counts.Conflict:
            message = "Another phone has just saved a different score here. Clear this box to keep theirs."
            raise RefusedAt(message, place) from None
