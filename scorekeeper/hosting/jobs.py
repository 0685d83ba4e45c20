"""Slow reading that goes on between a phone's requests. It writes nothing, so one that is lost is just begun again."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from scorekeeper.hosting import slow_work
from scorekeeper.queries.progress import Progress

KEPT_SECONDS = 30
"""After its page last asked. A job that nobody waits for stops, and its result is let go."""

Result = TypeVar("Result")


class _Unwanted(Exception):
    pass


@dataclass(eq=False)
class Job(Generic[Result]):
    asker: object
    what: object
    percent: int | None
    """None while it waits for its turn."""
    result: Result | None = None
    failed: bool = False
    dropped: bool = False
    asked_at: float = field(default_factory=time.monotonic)

    @property
    def is_wanted(self) -> bool:
        return not self.dropped and time.monotonic() < self.asked_at + KEPT_SECONDS

    def stop_if_unwanted(self) -> None:
        if not self.is_wanted:
            self.dropped = True
            raise _Unwanted

    def advance(self, done: int, total: int) -> None:
        self.stop_if_unwanted()
        self.percent = 100 * done // max(total, done, 1)


_jobs: list[Job[Any]] = []
_lock = threading.Lock()


def ask(asker: object, what: object, work: Callable[[Progress], Result]) -> Job[Result]:
    """The job for this asker and this `what`, begun if there is none. Raises Busy."""
    with _lock:
        wanted = (each for each in _jobs if each.is_wanted)
        if job := next((each for each in wanted if (each.asker, each.what) == (asker, what)), None):
            job.asked_at = time.monotonic()
            return job
        in_line = slow_work.place()
        _jobs.append(new := Job[Result](asker, what, 0 if slow_work.is_idle() else None))

    def run() -> None:
        try:
            with suppress(_Unwanted), slow_work.turn(in_line, meanwhile=new.stop_if_unwanted):
                new.percent = 0
                new.result = work(new.advance)
        finally:
            new.failed = new.result is None and not new.dropped
            _let_go_in_time()

    slow_work.carry_on(run, "An export or a What if? failed")
    return new


def _let_go_in_time() -> None:
    with _lock:
        _jobs[:] = [each for each in _jobs if each.is_wanted]
        if _jobs:
            later = threading.Timer(KEPT_SECONDS, _let_go_in_time)
            later.daemon = True
            later.start()


def drop(asker: object) -> None:
    with _lock:
        for job in _jobs:
            job.dropped |= job.asker == asker
        _jobs[:] = [each for each in _jobs if each.is_wanted]


def collect(job: Job[Any]) -> None:
    """A result is given once, so a reload works it out afresh."""
    with _lock:
        _jobs[:] = [each for each in _jobs if each is not job]
