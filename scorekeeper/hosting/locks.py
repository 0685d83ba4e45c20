"""Locks on the data folder. They are SQLite's, which work on every system and end with their process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from scorekeeper.failure import Failure
from scorekeeper.hosting import datafolder

_SECONDS_TO_WAIT = 600
_held: list[sqlite3.Connection] = []


def _open(name: str, seconds: float) -> sqlite3.Connection:
    return sqlite3.connect(datafolder.path() / name, timeout=seconds, isolation_level=None, check_same_thread=False)


@contextmanager
def starting() -> Iterator[None]:
    """One process at a time brings the folder up to date."""
    with closing(_open("migration-lock", _SECONDS_TO_WAIT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def in_use() -> None:
    """Until this process ends. Any number may hold it, and it waits for a restore that is under way."""
    _held.append(lock := _open("in-use-lock", _SECONDS_TO_WAIT))
    lock.execute("BEGIN")
    lock.execute("SELECT * FROM sqlite_master").fetchall()


@contextmanager
def alone() -> Iterator[None]:
    """Raises Failure while the folder is in use."""
    with closing(_open("in-use-lock", 0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise Failure(
                f"Scorekeeper is running on {datafolder.path()}, and scores saved during a restore would be lost, "
                "so nothing was changed; stop it with Ctrl-C, and restore again"
            ) from None
        yield
