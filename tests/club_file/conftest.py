import pytest

from tests.club_file.clubs import full_club


@pytest.fixture
def full(db):
    """The owner of a club with something of everything."""
    return full_club()
