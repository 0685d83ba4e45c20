import pytest

from scorekeeper.services import players
from tests import made_up
from tests.pad.phones import Pad


@pytest.fixture
def regulars(owner):
    for name in ("Ada", "Ben", "Cleo", "Dev"):
        players.save(player=None, name=name, guest=False, retired=False, by=owner)


@pytest.fixture
def pad(club, regulars):
    """On Ada's phone."""
    return Pad(made_up.phone(club, player="Ada"), club)


@pytest.fixture
def phone(club, regulars):
    """Cleo's, which stayed at the club."""
    return made_up.phone(club, player="Cleo")
