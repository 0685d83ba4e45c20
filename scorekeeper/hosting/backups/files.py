"""SQLite files: copying one safely, and opening one beside the server's own database."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path, PurePath
from urllib.parse import quote

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper

from scorekeeper.hosting import datafolder
from scorekeeper.hosting.drafts import whole_or_not_at_all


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


def uri(path: PurePath) -> str:
    """SQLite takes no host name, so a Windows share's stays in the path, as file:////nas/share."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}"


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{uri(path.absolute())}?mode=ro", uri=True, timeout=10))


def for_writing(path: Path) -> closing[sqlite3.Connection]:
    database = sqlite3.connect(path, timeout=10)
    database.execute(datafolder.SAFE_ON_A_MAC)
    return closing(database)


def copy(source: Path, target: Path) -> None:
    """One moment's rows, while others write. Copying the file itself would miss those still in its log."""
    with whole_or_not_at_all(target) as draft, read_only(source) as old, for_writing(draft) as new:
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
