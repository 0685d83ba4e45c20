"""Holding up the line for slow work, and waiting for what goes on beside a request."""

import time
from contextlib import ExitStack, contextmanager, suppress

from scorekeeper.hosting import slow_work

PATIENCE = 60
AS_A_BROWSER = {"HTTP_ACCEPT": "text/html,application/xhtml+xml,*/*;q=0.8"}


def until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not (found := is_so()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.01)
    return found


@contextmanager
def line_is_full():
    """Gives how many places were free."""
    with ExitStack() as held:
        taken = 0
        with suppress(slow_work.Busy):
            while held.enter_context(slow_work.place()):
                taken += 1
        yield taken


def places_free():
    with line_is_full() as taken:
        return taken


@contextmanager
def someone_elses_turn():
    """Held by another thread, as another request would hold it."""
    begun, over = [], []

    def hold():
        with slow_work.turn():
            begun.append(True)
            until(lambda: over)

    slow_work.carry_on(hold, "The turn was held too long")
    until(lambda: begun)
    try:
        yield
    finally:
        over.append(True)
