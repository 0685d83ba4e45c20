"""What is done for imports beside the requests: writing a long one, and finishing an undo that was cut short."""

import logging
from functools import partial

from scorekeeper.hosting import slow_work
from scorekeeper.models import Club, Import
from scorekeeper.services.writes import Sender
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.sheets.plan import Plan
from scorekeeper.transfer.undo import clear

IMPORTED_AT_ONCE = 300
_FAILED = "An import failed, and added nothing"


def start(*, batch: Import, plan: Plan, season: str, by: Sender) -> None:
    """A short one is written at once. If it fails, the import's own page tells the person."""
    write = partial(sheet_imports.write, batch=batch, plan=plan, season=season, by=by)
    if len(plan.games) > IMPORTED_AT_ONCE:
        slow_work.carry_on(write, _FAILED)
        return
    try:
        write()
    except Exception:
        logging.getLogger(__name__).exception(_FAILED)


def finish_undoing() -> None:
    """For a server that is starting."""
    if clubs := clear.clubs_to_tidy():
        slow_work.carry_on(partial(_tidy, clubs), "An undone import could not be cleared away")


def _tidy(clubs: list[Club]) -> None:
    for club in clubs:
        clear.tidy(club)
