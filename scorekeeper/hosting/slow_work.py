"""Exports, imports and What if? run one at a time in a process, so that they leave the tables threads and memory."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar

from django.db import connection

PLACES = 8
"""In the line, with the one whose turn it is. The server has a thread to spare for each."""

_places = threading.BoundedSemaphore(PLACES)
_running = threading.Lock()
_held: ContextVar[ExitStack] = ContextVar("the turn")


class Busy(Exception):
    """The line is full. Nothing was begun."""


def is_idle() -> bool:
    return not _running.locked()


def place() -> ExitStack:
    """Kept until it is closed. Raises Busy."""
    if not _places.acquire(blocking=False):
        raise Busy
    held = ExitStack()
    held.callback(_places.release)
    return held


@contextmanager
def turn(in_line: ExitStack | None = None, meanwhile: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Takes a place, unless one is given, and waits there. `meanwhile` may raise, to leave the line. Raises Busy."""
    with in_line or place() as held:
        while not _running.acquire(timeout=0.1):
            meanwhile()
        held.callback(_running.release)
        outside = _held.set(held)
        try:
            yield
        finally:
            _held.reset(outside)


def carry_on(job: Callable[[], None], if_it_fails: str) -> None:
    """Runs it beside the requests. The caller's turn, if it has one, lasts until the job ends."""
    held = _held.get(ExitStack()).pop_all()

    def run() -> None:
        with held:
            try:
                job()
            except Exception:
                logging.getLogger(__name__).exception(if_it_fails)
            finally:
                connection.close()

    threading.Thread(target=run, daemon=True).start()
