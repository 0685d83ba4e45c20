"""Whether a file is a sound backup. The work is done on a copy, so the file itself is never changed."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.db import Error
from django.db.backends.base.base import BaseDatabaseWrapper

from scorekeeper.failure import Failure
from scorekeeper.hosting import datafolder, drafts
from scorekeeper.hosting.backups import files
from scorekeeper.hosting.backups.releases import Schema

_SQLITE = b"SQLite format 3\0"


@contextmanager
def checked_copy(path: Path) -> Iterator[Path]:
    """Gives a copy that has been brought up to this release. Raises Failure or OSError."""
    with path.open("rb") as file:
        start = file.read(len(_SQLITE))
    if start != _SQLITE:
        hint = "; a club's export goes in with `scorekeeper import`" if start.lstrip().startswith(b"{") else ""
        raise Failure(f"{path}: this is not a Scorekeeper backup{hint}")
    with drafts.scratch_in(datafolder.path()) as folder:
        copy = folder / "backup.sqlite3"
        try:
            files.copy(path, copy)
            with files.opened(copy) as backup:
                _check(backup, path)
        except (Error, sqlite3.Error, ValueError) as error:
            raise _unsound(path, error) from None
        yield copy


def _unsound(path: Path, cause: object) -> Failure:
    return Failure(f"{path}: the backup can't be used ({' '.join(str(cause).split())}), so nothing was changed")


def _check(backup: BaseDatabaseWrapper, path: Path) -> None:
    with backup.cursor() as cursor:
        if (verdict := cursor.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise _unsound(path, verdict)
    if "scorekeeper_club" not in backup.introspection.table_names():
        raise Failure(f"{path}: this is not a Scorekeeper backup")
    backup.check_constraints()
    Schema(backup, str(path)).migrate()
    # SQLite's own check knows nothing of which tables and columns there should be.
    for model in apps.get_models():
        list(model._base_manager.using(backup.alias).order_by()[:1])
