"""Starts Django, and brings the database and the static files up to date."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import django
from django.core.wsgi import get_wsgi_application
from django.db import Error, connection

from scorekeeper.failure import Failure
from scorekeeper.hosting import assets, datafolder, drafts, locks
from scorekeeper.hosting.backups import automatic
from scorekeeper.hosting.backups.releases import Schema
from scorekeeper.hosting.turns import InTurns

_MIGRATION_LOCK = int.from_bytes(b"scorekpr")


def start_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.settings"
    django.setup()


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def database_name() -> str:
    return f"the database {connection.settings_dict['NAME']}"


def cause(error: Exception) -> str:
    """What the database said, in one line and with no password."""
    said, password = str(error), connection.settings_dict["PASSWORD"]
    return " ".join((said.replace(password, "…") if password else said).strip().partition("\n")[0].split())


def open_database() -> None:
    """Raises Failure."""
    start_django()
    try:
        if sqlite_file():
            locks.in_use()
        if Schema(connection, database_name()).is_behind:
            with _one_process_at_a_time():
                _migrate()
    except (Error, sqlite3.Error) as error:
        raise Failure(f"can't open {database_name()} ({cause(error)})") from None


def _migrate() -> None:
    # Read again, because the process that held the lock may have done it all.
    schema = Schema(connection, database_name())
    if schema.is_behind:
        if schema.applied and (file := sqlite_file()):
            automatic.before_migration(file)
        schema.migrate()


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """Both locks end with the process, so one that is killed leaves nothing to clear up."""
    if sqlite_file():
        with locks.starting():
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def application() -> Any:
    open_database()
    try:
        with locks.starting():
            assets.collect()
            served = get_wsgi_application()
    except OSError as error:
        raise datafolder.cannot_write(error) from None
    except sqlite3.Error as error:
        raise Failure(f"can't lock the data folder {datafolder.path()} ({error})") from None
    for folder in (datafolder.path(), datafolder.path() / "backups"):
        drafts.clear_abandoned(folder)
    if file := sqlite_file():
        automatic.start(file)
    return InTurns(served)
