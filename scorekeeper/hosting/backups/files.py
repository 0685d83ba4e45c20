"""SQLite files: copying one safely, and opening one beside the server's own database."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper

from scorekeeper.hosting import datafolder

UNFINISHED = ".unfinished"


def folder() -> Path:
    """Where the server keeps the backups that it makes by itself."""
    path = datafolder.path() / "backups"
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def stamped(why: str) -> Path:
    """A new name in that folder. Names sort by age."""
    return folder() / f"{why}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.sqlite3"


def with_its_logs(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=10))


@contextmanager
def whole_or_not_at_all(target: Path) -> Iterator[Path]:
    """Gives a file to write, which only its owner can read. It takes the target's place once it is complete."""
    handle, name = tempfile.mkstemp(UNFINISHED, ".", target.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        for each in with_its_logs(draft):
            each.unlink(missing_ok=True)


def copy(source: Path, target: Path) -> None:
    """One moment's rows, while others write. Copying the file itself would miss those still in its log."""
    with whole_or_not_at_all(target) as draft, read_only(source) as old, closing(sqlite3.connect(draft)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def opened(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """The file as a second Django database."""
    alias = f"file {path}"
    settings = connections.configure_settings({"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}})
    connections[alias] = database = DatabaseWrapper(settings["default"], alias)
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
