import gc

import pytest
from django.template import Template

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


@pytest.fixture(scope="session", autouse=True)
def less_bookkeeping(django_test_environment):
    """Neither is needed here: Django's copy of every template's context, and Python's frequent search for cycles."""
    Template._render = lambda self, context: self.nodelist.render(context)
    gc.freeze()
    gc.set_threshold(50_000)
