from tests.hosting.backups.conftest import database, empty, on_postgresql, postgresql_server  # noqa: F401
