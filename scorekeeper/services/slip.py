"""Putting a slip into one game, and taking it out. The game is locked throughout."""

from scorekeeper.events.moves import rules_at
from scorekeeper.events.slips import Scores, SlipTyped, has_a_slip
from scorekeeper.queries import events
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import tallies
from scorekeeper.services.writes import Sender, Write


def put(loaded: LoadedGame, scores: Scores, write: Write) -> None:
    apply(loaded, event := SlipTyped(before=Scores.stored(loaded), after=scores), write.by)
    write.record(event, loaded.game)


def apply(loaded: LoadedGame, event: SlipTyped, by: Sender) -> None:
    tallies.put(loaded, event, by)
    loaded.game.ended, loaded.game.totals_only = event.after.ended, event.after.is_a_slip


def beneath(loaded: LoadedGame) -> Scores:
    """The rounds that the game's slip took the place of. Usually there were none."""
    for event in events.of_game(loaded.game).filter(kind=SlipTyped.kind):
        if not (before := SlipTyped.read(event).before).is_a_slip:
            return before.under(loaded.profile, rules_at(loaded, event))
    return Scores.of_a_slip(())


def had_one(loaded: LoadedGame, revision: int) -> bool:
    """Whether the game's scores were a slip's at that revision."""
    game = loaded.game
    possible = game.revision > revision and (game.night_id or has_a_slip(game))
    later = events.made_since(game, SlipTyped.kind, revision).order_by("revision").first() if possible else None
    return SlipTyped.read(later).before.is_a_slip if later else has_a_slip(game)
