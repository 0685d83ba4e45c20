import shutil

import pytest

from tests.hosting.backups.conftest import database, empty, on_postgresql, postgresql_server  # noqa: F401
from tests.promises.frozen import frozen, joined_database
from tests.promises.phone import Phone
from tests.real_server import real_server


@pytest.fixture
def phone(tmp_path, folder):
    """The one that joined under that release, on this release's server."""
    shutil.copyfile(joined_database(folder), tmp_path / "scorekeeper.sqlite3")
    with real_server(tmp_path) as server:
        yield Phone(server, frozen("phone.json", folder)["cookie"])
