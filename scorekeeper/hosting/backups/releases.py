"""Which release wrote a database, told by its migrations."""

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from scorekeeper.failure import Failure


class Schema:
    """Raises Failure for a database from a newer release. `called` names it in that message."""

    def __init__(self, database: BaseDatabaseWrapper, called: str) -> None:
        self._executor = executor = MigrationExecutor(database)
        self.applied = sorted(executor.loader.applied_migrations)
        self._latest = executor.loader.graph.leaf_nodes()
        if unknown := [key for key in self.applied if key not in executor.loader.disk_migrations]:
            raise Failure(
                f"{called} is from a newer release of Scorekeeper (it has the migration {unknown[-1][1]!r}), "
                "so nothing was changed; upgrade Scorekeeper"
            )

    @property
    def is_behind(self) -> bool:
        return bool(self._executor.migration_plan(self._latest))

    def migrate(self, like: "Schema | None" = None) -> None:
        """To this release, or only as far as another database has come."""
        self._executor.migrate(like.applied[-1:] if like else self._latest)

    def models(self) -> list[type[Model]]:
        """The models as they were at the database's last migration."""
        return list(self._executor.loader.project_state(self.applied[-1]).apps.get_models())
