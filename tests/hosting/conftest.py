import os
from contextlib import contextmanager

import pytest

from tests.hosting import nginx, postgresql
from tests.hosting.programs import NotInstalled


@contextmanager
def _needed():
    try:
        yield
    except NotInstalled as missing:
        (pytest.fail if os.environ.get("TEST_SERVERS") == "required" else pytest.skip)(str(missing))


@pytest.fixture(scope="package")
def postgresql_server():
    with _needed(), postgresql.server() as url:
        yield url


@pytest.fixture
def database(postgresql_server):
    """The URL of an empty one."""
    return postgresql.new_database(postgresql_server)


@pytest.fixture
def has_nginx():
    with _needed():
        nginx.program()


@pytest.fixture
def hosted(db, settings):
    """Hosted mode's rules for access, under the name that the test clients use."""
    settings.PUBLIC_URL = "https://127.0.0.1:8443"
    return settings
