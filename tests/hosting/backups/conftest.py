import pytest

from tests.hosting.backups.servers import Server, changed_backup
from tests.hosting.conftest import database, postgresql_server  # noqa: F401


@pytest.fixture
def empty(tmp_path, any_database):
    return Server(tmp_path / "empty")


@pytest.fixture
def used(tmp_path, any_database):
    """A SQLite server with one club, called Friday."""
    server = Server(tmp_path / "used #1")
    server.data.mkdir()
    changed_backup(server.file, "UPDATE scorekeeper_club SET name = 'Friday'", "PRAGMA journal_mode=WAL")
    return server


@pytest.fixture
def on_postgresql(tmp_path, any_database, database):  # noqa: F811
    return Server(tmp_path / "hosted", {"DATABASE_URL": database})
