"""The backups that a SQLite server makes by itself. One that fails is logged, and never stops the server."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path

from scorekeeper.hosting.backups import files

DAYS_KEPT = 30
MIGRATIONS_KEPT = 5
SECONDS_BETWEEN_LOOKS = 15 * 60

logger = logging.getLogger(__name__)


@contextmanager
def _never_failing() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        logger.warning("The automatic backup was not made (%s).", error)


def before_migration(database: Path) -> None:
    with _never_failing():
        made = files.stamped("before-upgrade")
        files.copy(database, made)
        _prune("before-upgrade", MIGRATIONS_KEPT, made)


def daily(database: Path, today: date) -> None:
    """Writes the day's backup afresh, if anything has changed since the last one."""
    with _never_failing():
        if (now := _last_change(database)) is None:
            return
        made = files.folder() / f"daily-{today}.sqlite3"
        earlier = [each for each in _kept("daily") if each <= made]
        if not (earlier and _holds(earlier[-1], now)):
            files.copy(database, made)
            _prune("daily", DAYS_KEPT, made)


def start(database: Path) -> None:
    def watch() -> None:
        while True:
            daily(database, datetime.now(UTC).astimezone().date())
            time.sleep(SECONDS_BETWEEN_LOOKS)

    threading.Thread(target=watch, name="backups", daemon=True).start()


def _last_change(database: Path) -> object:
    """Every change adds an event, and deleting a club takes some away. None when there is nothing to lose."""
    with files.read_only(database) as source:
        found = source.execute(
            "SELECT (SELECT COUNT(*) FROM scorekeeper_club), COUNT(*), MAX(id), MAX(at) FROM scorekeeper_event"
        ).fetchone()
    return found if found[0] else None


def _holds(backup: Path, change: object) -> bool:
    try:
        return _last_change(backup) == change
    except sqlite3.Error:
        return False


def _kept(why: str) -> list[Path]:
    return sorted(files.folder().glob(f"{why}-????-??-??*.sqlite3"))


def _prune(why: str, most: int, newest: Path) -> None:
    """The one just made stays, even if a clock that was set back has given it the oldest name."""
    for old in [each for each in _kept(why) if each != newest][: 1 - most]:
        old.unlink(missing_ok=True)
