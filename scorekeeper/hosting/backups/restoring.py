"""Replaces the server's database with a backup, and keeps what it replaces."""

import sqlite3
from contextlib import nullcontext
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import DatabaseError, connections, transaction

from scorekeeper.hosting import locks, startup
from scorekeeper.hosting.backups import copying, files, making
from scorekeeper.hosting.backups.checking import checked_copy
from scorekeeper.hosting.backups.releases import Schema


def restore(path: Path) -> Path | None:
    """Returns where the old data is kept, if there was any. Raises Failure, OSError, or either database's error."""
    file = startup.sqlite_file()
    with locks.alone() if file else nullcontext(), checked_copy(path) as backup:
        return _into_sqlite(backup, file) if file else _into_postgresql(backup)


def _into_sqlite(backup: Path, file: Path) -> Path | None:
    kept = _keep(file) if file.exists() else None
    # Through SQLite and not by moving files: it is one transaction, and leaves no old log beside a new file.
    with files.read_only(backup) as source, files.for_writing(file) as live:
        source.backup(live)
    return kept


def _keep(file: Path) -> Path:
    live, kept = connections["default"], files.stamped("before-restore")
    try:
        Schema(live, startup.database_name())
        files.copy(file, kept)
    except (DatabaseError, sqlite3.DatabaseError) as error:
        code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        # A damaged database is the usual reason to restore. SQLite can't copy it, so it is kept byte for byte.
        live.close()
        for old, new in zip(files.with_its_logs(file), files.with_its_logs(kept), strict=True):
            if old.exists():
                old.replace(new)
    return kept


def _into_postgresql(backup: Path) -> Path | None:
    live, models = connections["default"], list(apps.get_models())
    kept = files.stamped("before-restore") if Schema(live, startup.database_name()).applied else None
    startup.open_database()
    names = [model._meta.db_table for model in models]
    with files.opened(backup) as source, transaction.atomic(), live.cursor() as cursor:
        # Nothing can be written between the copy that is kept and the end of the restore.
        cursor.execute(f"LOCK TABLE {', '.join(map(live.ops.quote_name, names))}")
        if kept:
            making.back_up(kept)
        for statement in live.ops.sql_flush(no_style(), names, reset_sequences=True):
            cursor.execute(statement)
        copying.copy(models, source, live)
        for statement in live.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return kept
