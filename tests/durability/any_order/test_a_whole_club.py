"""Whatever is done in a club, and in whatever order, its results are what a plain recomputation gives.

To tell more stories, run it with `MORE_SEEDS=200-300` in the environment.
"""

import os
import random
import secrets

import pytest
from django.db import transaction
from django.utils import timezone

from tests.durability.any_order import at_a_night as night
from tests.durability.any_order import at_a_table as table
from tests.durability.any_order import away
from tests.durability.any_order import by_an_owner as owner
from tests.durability.any_order import with_files as files
from tests.durability.any_order.story import Clock, Story

pytestmark = pytest.mark.slow

STEPS = table.STEPS | away.STEPS | night.STEPS | owner.STEPS | files.STEPS
LENGTH = 60
# Chance alone would seldom string these together. Any other step may come between two of theirs.
PLOTS = [
    (night.draw, away.carry_on, night.swap, away.send, night.draw_again, away.send_again),
    (night.draw, night.draw_again, away.carry_on, night.type_a_slip, away.send, night.type_a_slip),
    (night.draw, table.count, night.type_a_slip, table.substitute, night.type_a_slip, owner.merge),
    (table.start, away.carry_on, table.count, away.correct, owner.rename, away.send, table.change_the_rules),
    (table.start, table.substitute, table.end_early, table.change_a_substitute, table.end_early),
    (owner.add, away.start, files.keep_an_export, owner.delete, files.import_again, away.send),
    (owner.start_a_season, files.sheet, away.start, owner.close, table.start, owner.start_a_season, away.send),
    (owner.start_a_season, files.sheet, owner.close, files.sheet, owner.settle, files.undo, owner.settle),
    (owner.start_a_season, owner.close, files.move_house, owner.next_day, owner.reopen, files.sheet),
    (files.sheet, files.undo, owner.rename, files.import_again, files.own_sheet),
    (files.game_file, table.count, files.undo, files.game_file, files.undo, files.import_again),
    (files.sheet, files.keep_an_export, files.undo, owner.merge, owner.add, files.import_again, files.undo),
]
HAPPENINGS = {
    "a champion",
    "a choice of whom the game counts for",
    "a closing",
    "a correction",
    "a correction on a pad",
    "a correction undone",
    "a deleted player back with a pad's game",
    "a draw",
    "a game",
    "a game after a closing",
    "a game carried on, on a pad",
    "a game deleted",
    "a game drawn again",
    "a game file",
    "a game file that adds no game",
    "a game file that brings games back",
    "a game file undone",
    "a game on a pad",
    "a game restored",
    "a guest",
    "a merge",
    "a merge that moves results",
    "a move to another server",
    "a new player",
    "a pad's changes sent again",
    "a pad's count against another",
    "a pad's counts",
    "a pad's game",
    "a pad's rounds against a slip",
    "a pad's rounds for a table that was drawn again",
    "a player deleted",
    "a rename",
    "a reopening",
    "a season",
    "a season on the day of a closing",
    "a sheet",
    "a sheet that adds no game",
    "a sheet that brings games back",
    "a sheet undone",
    "a slip",
    "a slip in place of rounds",
    "a slip taken back",
    "a substitute",
    "a substitute taken back",
    "a substitute whom the game counts for",
    "a title left",
    "a title moved",
    "an early end",
    "an early end taken back",
    "an export",
    "an older export that adds no game",
    "an older export that brings games back",
    "an older export undone",
    "an undo that leaves a game that was played on",
    "another day",
    "melds",
    "melds scored by other rules",
    "the club's own sheet",
    "two seats swapped",
}
# The usual ones have every happening between them. If a change to the draw alters their stories, the spares follow.
USUAL_SEEDS, SPARE_SEEDS = (0, 1, 4, 201, 202), (2, 13, 14, 16, 17, 203, *range(100, 140))


def _steps(dice):
    while True:
        for plot in dice.sample(PLOTS, len(PLOTS)):
            for step in plot:
                while dice.random() < 0.4:
                    yield from dice.choices(list(STEPS), list(STEPS.values()))
                yield step


def tell(seed, monkeypatch):
    """Returns what happened. Ids, draws and the clock follow from the seed too."""
    ids, dice = random.Random(seed), random.Random(seed)
    monkeypatch.setattr(secrets, "choice", ids.choice)
    monkeypatch.setattr(secrets, "randbits", ids.getrandbits)
    monkeypatch.setattr(timezone, "datetime", Clock)
    monkeypatch.setattr(Clock, "moment", Clock.START)
    with transaction.atomic():
        story, steps, told = Story(dice), _steps(dice), []
        try:
            while len(told) < LENGTH:
                if did := (step := next(steps))(story):
                    told.append(did)
                    story.check()
            told.append((step := files.move_house)(story))
            story.check()
        except Exception as error:
            error.add_note(f"Seed {seed}, in {step.__module__}.{step.__name__}. So far:\n{'; '.join(told)}")
            raise
        transaction.set_rollback(True)
    return told


def test_results_always_agree_with_a_plain_recomputation(db, monkeypatch):
    for seed in range(*map(int, os.environ.get("MORE_SEEDS", "0-0").split("-"))):
        tell(seed, monkeypatch)
    unseen = set(HAPPENINGS)
    for seed in USUAL_SEEDS + SPARE_SEEDS:
        unseen -= set(tell(seed, monkeypatch))
        if not unseen:
            break
    assert not unseen
