import pytest

from tests import made_up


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
