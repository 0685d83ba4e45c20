"""Writes a page's import: a short one at once, and a long one beside the requests."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from django.db import connection

from scorekeeper.models import Import
from scorekeeper.services.writes import Sender
from scorekeeper.transfer.sheets import write as sheet_imports
from scorekeeper.transfer.sheets.plan import Plan

IMPORTED_AT_ONCE = 300


def start(*, batch: Import, plan: Plan, season: str, by: Sender) -> None:
    write = partial(sheet_imports.write, batch=batch, plan=plan, season=season, by=by)
    if len(plan.games) <= IMPORTED_AT_ONCE:
        _logging_failure(write)
    else:
        threading.Thread(target=_in_the_background, args=[write], daemon=True).start()


def _logging_failure(write: Callable[[], None]) -> None:
    """The import's own page tells the person."""
    try:
        write()
    except Exception:
        logging.getLogger(__name__).exception("An import failed, and added nothing")


def _in_the_background(write: Callable[[], None]) -> None:
    try:
        _logging_failure(write)
    finally:
        connection.close()
