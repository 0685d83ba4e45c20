import pytest

from tests import made_up


@pytest.fixture
def phone(club):
    """An owner's."""
    return made_up.phone(club, "owner")
