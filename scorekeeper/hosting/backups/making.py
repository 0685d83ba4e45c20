"""Makes a backup of the server's database as it is, without migrating it: an older release may be serving it."""

from pathlib import Path

from django.db import connections, transaction

from scorekeeper.failure import Failure
from scorekeeper.hosting import startup
from scorekeeper.hosting.backups import copying, files
from scorekeeper.hosting.backups.releases import Schema
from scorekeeper.hosting.drafts import whole_or_not_at_all
from scorekeeper.queries.snapshot import one_moment


def back_up(target: Path) -> None:
    """Raises Failure, OSError, or either database's error. The target is then as it was."""
    live, file = connections["default"], startup.sqlite_file()
    if file and target.resolve() in files.with_its_logs(file.resolve()):
        raise Failure(f"{target}: that is the server's own database; give the backup another name")
    if target.exists() and not target.is_file():
        raise Failure(f"{target}: that is not a file; give the backup a file's name")
    schema = Schema(live, startup.database_name()) if file is None or file.exists() else None
    if not (schema and schema.applied):
        raise Failure(f"there is nothing to back up: Scorekeeper has never used {startup.database_name()}")
    if file:
        files.copy(file, target.resolve())
        return
    with whole_or_not_at_all(target.resolve()) as draft, files.opened(draft) as backup:
        Schema(backup, str(target)).migrate(like=schema)
        with one_moment(), transaction.atomic(backup.alias):
            copying.copy(schema.models(), live, backup)
