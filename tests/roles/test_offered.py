"""No page offers a role a link or a button that it would be refused."""

from urllib.parse import urlencode

import pytest
from django.db import transaction

from tests import made_up
from tests.roles.busy import busy_club, links_of, own_addresses, presses, route, walk
from tests.test_access import LEAST_ROLE, ROLES, refusal

pytestmark = pytest.mark.slow

# The pad is one page for every phone, and its scripts show what the role allows.
_THE_PAD = ("pad", "offline")
# Scripts post to these, or they come only after another form.
_NOT_ON_THESE_PAGES = {"pad-changes", "counting", "confirm-game-rules", "first-rules", "reorder-game"}


def status_of(phone, method, url, pairs):
    """Whatever it changes is taken back."""
    if method == "get":
        return phone.get(f"{url.partition('?')[0]}?{urlencode(pairs)}").status_code
    with transaction.atomic():
        response = phone.post(url, urlencode(pairs), "application/x-www-form-urlencoded")
        status = phone.get(response["Location"]).status_code if response.status_code == 302 else response.status_code
        transaction.set_rollback(True)
    return status


def try_everything(phone, role, start):
    """Returns the names of the addresses that pages offered, and each offer that was refused."""
    offered, pressed, wrong = set(), set(), []
    for url, came_from, response, page in walk(phone, start):
        if came_from and response.status_code not in (200, 302):
            wrong.append((came_from, url, response.status_code))
        if page is None or route(url) in _THE_PAD:
            continue
        buttons = list(presses(page))
        for target in {*links_of(page), *(action for _, action, _ in buttons)}:
            offered.add(route(target))
            if refusal(role, LEAST_ROLE[route(target)]):
                wrong.append((url, target, "too weak a link"))
        for method, action, pairs in buttons:
            if (kind := (route(action), frozenset(dict(pairs)))) not in pressed:
                pressed.add(kind)
                if (status := status_of(phone, method, action, pairs)) not in (200, 302):
                    wrong.append((url, action, status))
    return offered, wrong


@pytest.mark.parametrize("role", ROLES)
def test_in_a_busy_club(db, role):
    owner, game = busy_club("Thursday")
    offered, wrong = try_everything(made_up.phone(owner.club, role, player="Ada"), role, own_addresses(game))
    assert wrong == []
    assert {name for name, least in LEAST_ROLE.items() if least == role} - offered <= _NOT_ON_THESE_PAGES


@pytest.mark.parametrize("role", ROLES[:-1])
def test_in_a_club_that_has_just_been_started(club, role):
    offered, wrong = try_everything(made_up.phone(club, role), role, [club.get_absolute_url()])
    assert ("standings" in offered, wrong) == (True, [])
