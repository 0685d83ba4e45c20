import pytest

from rules.presets import read_profile
from scorekeeper.services import profiles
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
    """Opens the first count of a game under built-in rules, with any changes."""

    def begin(house_rules="classic", **changes):
        if changes:
            values = read_profile({"extends": house_rules, "name": "Ours"} | changes)
            house_rules = profiles.add(values=values, reason="", by=owner).profile_id
        game = made_up.game(owner, house_rules=house_rules)
        page = table.open_game(new_phone(club, **piles.PHONE), game)
        table.score_round(page)
        return page

    return begin
