import pytest

from tests import made_up
from tests.pages import visit
from tests.routes import address
from tests.table.scoring import count_page, just, save, totals

ROLES = ["viewer", "scorer", "owner"]


def asked(club, game, role):
    return visit(made_up.phone(club, "owner"), address("about", game)).follow(f"Replace the {role} link")


@pytest.mark.parametrize("role", ROLES)
def test_replacing_a_link_shuts_out_its_phones_and_no_others(club, game, role):
    phones, old = {each: made_up.phone(club, each) for each in ROLES}, made_up.join_path(club, role)
    page = asked(club, game, role).press("Replace the link")
    assert f"The {role} link is new" in page.text
    assert (old in page.html, made_up.join_path(club, role) in page.html) == (False, True)
    assert [each for each in ROLES if phones[each].get(game.get_absolute_url()).status_code == 404] == [role]
    assert phones[role].post(old).status_code == 404
    phones[role].post(made_up.join_path(club, role))
    assert totals(phones[role], game) == [0, 0]


@pytest.mark.parametrize("role", ROLES)
def test_a_double_tap_replaces_the_link_once(club, game, role):
    page = asked(club, game, role)
    assert [page.press("Replace the link").status for _ in range(2)] == [200, 200]
    assert club.links.filter(role=role).count() == 1 + 1


def test_a_count_typed_before_the_link_was_replaced_saves_after_joining_again(club, game, phone):
    page = count_page(phone, game)
    asked(club, game, "scorer").press("Replace the link")
    assert (save(page, just(500)).status, game.tallies.count()) == (404, 0)
    phone.post(made_up.join_path(club))
    save(page)
    assert totals(phone, game) == [500, 0]


def test_there_is_no_fourth_link_to_replace(club, game):
    assert made_up.phone(club, "owner").post(address("replace-link", game, role="admin")).status_code == 404
