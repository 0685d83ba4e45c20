import pytest

from tests.transfer.club.clubs import full_club


@pytest.fixture
def full(db):
    """The owner of a club with something of everything."""
    return full_club()
