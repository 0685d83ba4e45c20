import pytest

from tests import made_up
from tests.browser import piles, table


@pytest.fixture
def phone(new_phone, club, game):
    return table.open_game(new_phone(club, **piles.PHONE), game)


@pytest.fixture
def counting(phone):
    table.score_round(phone)
    return phone


@pytest.fixture
def counting_under(new_phone, club, owner):
    """Opens the first count of a game under Classic with these changes, or under built-in rules."""

    def begin(house_rules="classic", **changes):
        game = made_up.game(owner, house_rules=made_up.house_rules(owner, changes) if changes else house_rules)
        page = table.open_game(new_phone(club, **piles.PHONE), game)
        table.score_round(page)
        return page

    return begin
