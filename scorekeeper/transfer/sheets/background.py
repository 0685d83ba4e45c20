"""What is done for imports beside the requests: writing a long one, and finishing an undo that was cut short."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from django.db import connection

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
    if len(plan.games) <= IMPORTED_AT_ONCE:
        _logging_failure(write, _FAILED)
    else:
        _in_the_background(write, _FAILED)


def finish_undoing() -> None:
    """For a server that is starting."""
    if clubs := clear.clubs_to_tidy():
        _in_the_background(partial(_tidy, clubs), "An undone import could not be cleared away")


def _tidy(clubs: list[Club]) -> None:
    for club in clubs:
        clear.tidy(club)


def _logging_failure(job: Callable[[], None], if_it_fails: str) -> None:
    try:
        job()
    except Exception:
        logging.getLogger(__name__).exception(if_it_fails)


def _in_the_background(job: Callable[[], None], if_it_fails: str) -> None:
    def run() -> None:
        try:
            _logging_failure(job, if_it_fails)
        finally:
            connection.close()

    threading.Thread(target=run, daemon=True).start()
