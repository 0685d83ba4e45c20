import pytest

from tests import made_up


@pytest.fixture
def phone(club):
    """A scorer's."""
    return made_up.phone(club)
