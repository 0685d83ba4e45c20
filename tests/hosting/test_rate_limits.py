"""Wrong links and new clubs, counted by address."""

import pytest
from django.test import Client
from django.utils import timezone

from scorekeeper.hosting import addresses
from scorekeeper.models import Attempt, Club
from scorekeeper.services.rate_limits import NEW_CLUBS, WRONG_LINKS
from tests import made_up
from tests.pages import visit

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("hosted")]


def at(address="127.0.0.1"):
    return Client(headers={"host": "127.0.0.1"}, REMOTE_ADDR=address)


def mistype(times, kind="join"):
    phone = at()
    return [phone.get(f"/{kind}/wrong{number}/").status_code for number in range(times)]


@pytest.mark.parametrize("kind", ["join", "start"])
def test_wrong_links_are_refused_past_the_limit_and_add_no_more_rows(kind):
    assert mistype(WRONG_LINKS.most + 3, kind) == [404] * WRONG_LINKS.most + [429] * 3
    assert Attempt.objects.count() == WRONG_LINKS.most


def test_past_the_limit_a_good_link_waits_too_but_joined_phones_and_other_addresses_go_on(club):
    joined = made_up.phone(club)
    mistype(WRONG_LINKS.most)
    page = visit(at(), made_up.join_path(club))
    assert (page.status, "Try again in" in page.text) == (429, True)
    assert 0 < int(page.response["Retry-After"]) <= WRONG_LINKS.within.total_seconds()
    assert joined.get(club.get_absolute_url()).status_code == 200
    assert at("192.0.2.1").get(made_up.join_path(club)).status_code == 200


def test_the_limit_lifts_by_itself_and_old_attempts_are_forgotten():
    mistype(WRONG_LINKS.most)
    Attempt.objects.update(expires=timezone.now())
    assert (mistype(1), Attempt.objects.count()) == ([404], 1)


def test_a_whole_hall_can_open_an_old_link_and_then_join_from_one_address(club):
    hall, phone = WRONG_LINKS.most + 20, at()
    for _ in range(hall):
        phone.cookies.clear()
        assert phone.get("/join/replaced/").status_code == 404
        assert phone.post(made_up.join_path(club)).status_code == 302
    assert club.members.filter(link__role="scorer").count() == hall


def test_new_clubs_are_limited_and_a_double_tap_counts_once(hosted):
    hosted.OPEN_SIGNUP = True
    pages = [visit(at(), "/clubs/new/").fill({"Club name": "Thursday"}) for _ in range(NEW_CLUBS.most + 1)]
    statuses = [page.press("Start the club").status for page in pages for _ in range(2)]
    assert statuses == [200] * 2 * NEW_CLUBS.most + [429] * 2
    assert Club.objects.count() == NEW_CLUBS.most


def test_nothing_is_limited_at_home(hosted):
    hosted.PUBLIC_URL = ""
    assert (mistype(3), Attempt.objects.count()) == ([404] * 3, 0)


def test_one_ipv6_network_is_one_visitor_and_ipv4_is_the_same_however_it_is_written():
    assert addresses.source("2001:db8::1") == addresses.source("2001:db8::f:2") != addresses.source("2001:db8:0:1::1")
    assert addresses.source("::ffff:192.0.2.1") == addresses.source("192.0.2.1") != addresses.source("192.0.2.2")
