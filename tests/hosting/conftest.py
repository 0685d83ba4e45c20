import pytest

from tests.hosting import nginx, postgresql
from tests.hosting.programs import needed


@pytest.fixture(scope="package")
def postgresql_server():
    with needed(), postgresql.server() as url:
        yield url


@pytest.fixture
def database(postgresql_server):
    """The URL of an empty one."""
    return postgresql.new_database(postgresql_server)


@pytest.fixture
def has_nginx():
    with needed():
        nginx.program()


@pytest.fixture
def hosted(db, settings):
    """Hosted mode's rules for access, under the name that the test clients use."""
    settings.PUBLIC_URL = "https://127.0.0.1:8443"
    return settings
