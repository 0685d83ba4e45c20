import pytest

from tests import made_up


@pytest.fixture
def phone(club):
    """A scorer's."""
    return made_up.phone(club)


@pytest.fixture
def profile(club):
    """The club's copy of Classic, at version 1."""
    return club.profiles.get()
