"""Plays the demo's games with made-up cards."""

import random

from rules import entry, scoring
from rules.profile import Profile
from rules.tally import Tally
from scorekeeper.cli import demo_cards
from scorekeeper.models import Game
from scorekeeper.queries import loading
from scorekeeper.services import counts
from scorekeeper.services.writes import Sender


def play(game: Game, luck: random.Random, by: Sender, rounds: int = 4, *, by_melds: bool = True) -> None:
    for number in range(1, rounds + 1):
        game.refresh_from_db()
        loaded = loading.load(game)
        minimums = entry.openings(loaded.scorecard, loaded.result, number)
        table = demo_cards.table(loaded.profile, number, minimums, sum(map(len, loaded.players)), luck)
        for side, laid in enumerate(table):
            tally = laid if by_melds else _by_points(loaded.profile, laid)
            counts.save(game=game, count=counts.Count(number, side, tally, game.revision, game.version_id), by=by)
            game.refresh_from_db()


def _by_points(profile: Profile, tally: Tally) -> Tally:
    return scoring.in_points(profile, tally).model_copy(update={"left": scoring.card_points(profile, tally.left)})
