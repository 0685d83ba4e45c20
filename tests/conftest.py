import pytest

from tests import made_up
from tests.marks import pytest_collection_modifyitems, pytest_terminal_summary  # noqa: F401


@pytest.fixture
def owner(db):
    """The sender who started a made-up club."""
    return made_up.club()


@pytest.fixture
def club(owner):
    return owner.club


@pytest.fixture
def game(owner):
    """Ada & Ben against Cleo & Dev under Classic, with nothing counted."""
    return made_up.game(owner)


@pytest.fixture
def any_database(django_db_blocker):
    """For `commands.run`, which opens databases of its own."""
    with django_db_blocker.unblock():
        yield
