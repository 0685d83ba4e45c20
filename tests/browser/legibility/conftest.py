import pytest

from tests import made_up
from tests.browser.legibility import crowded
from tests.browser.legibility.inspector import Inspector


@pytest.fixture
def owner(transactional_db):
    return made_up.club(crowded.CLUB)


@pytest.fixture
def inspector(new_phone, club):
    """An owner's phone, which has the most on every page."""
    return Inspector(new_phone(club, "owner"))
