"""Lets requests run one at a time, in order, unless one runs long.

Python runs one thread at a time anyway, and a thread gives way at every database call. So a save that runs beside
other requests waits dozens of times, with the write lock held. In turns it waits once.
"""

import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# Longer than any page at the table takes, and too short for anyone to notice.
TURN_SECONDS = 0.05


@dataclass
class _Turn:
    ends: float = 0
    begun: threading.Event = field(default_factory=threading.Event)
    done: threading.Event = field(default_factory=threading.Event)

    def wait_for(self) -> None:
        self.begun.wait()
        self.done.wait(self.ends - time.monotonic())


class InTurns:
    def __init__(self, application: WSGIApplication, seconds: float = TURN_SECONDS) -> None:
        self._application, self._seconds = application, seconds
        self._lock = threading.Lock()
        self._last: _Turn | None = None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        mine = _Turn()
        with self._lock:
            before, self._last = self._last, mine
        if before:
            before.wait_for()
        mine.ends = time.monotonic() + self._seconds
        mine.begun.set()
        try:
            return self._application(environ, start_response)
        finally:
            mine.done.set()
