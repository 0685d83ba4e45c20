"""Who may start a club, and which host names are answered. Addresses here are only labels on the test client."""

import socket

import pytest
from django.test import Client

from scorekeeper.models import Club
from tests import made_up
from tests.pages import visit

pytestmark = [pytest.mark.slow, pytest.mark.django_db]
FIRST_CLUB = {"name": "Thursday", "time_zone": "UTC"}


def visitor(host="127.0.0.1", **meta):
    return Client(headers={"host": host}, **meta)


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "192.168.1.20", "10.0.0.7", "172.16.4.4", "fd12::7"])
def test_the_first_visitor_at_home_starts_the_club_and_owns_it(address):
    page = visit(visitor(REMOTE_ADDR=address), "/").fill({"Club name": "Thursday"}).press("Start the club")
    home = page.follow("Skip for now")
    assert home.texts("h1") == ["Thursday"]
    assert "has the owner link" in home.follow("Club").text


@pytest.mark.parametrize(
    "meta",
    [
        {"REMOTE_ADDR": "172.32.0.1"},
        {"REMOTE_ADDR": "::ffff:172.32.0.1"},
        {"REMOTE_ADDR": ""},
        {"HTTP_X_FORWARDED_FOR": "192.168.1.20"},
        {"HTTP_X_FORWARDED_HOST": "localhost"},
        {"HTTP_X_FORWARDED_PROTO": "https"},
        {"HTTP_X_REAL_IP": "192.168.1.20"},
        {"HTTP_FORWARDED": "for=192.168.1.20"},
        {"HTTP_VIA": "1.1 proxy"},
    ],
    ids=str,
)
def test_a_visitor_from_outside_or_through_a_proxy_starts_no_club(meta):
    phone = visitor(**meta)
    assert "Join your club" in visit(phone, "/").text
    assert phone.post("/clubs/new/", FIRST_CLUB).status_code == 403
    assert not Club.objects.exists()


def test_a_second_visitor_who_had_the_form_open_starts_no_second_club():
    first, second = (visit(visitor(), "/").fill({"Club name": name}) for name in ("Thursday", "Sunday"))
    first.press("Start the club")
    assert second.press("Start the club").status == 403
    assert Club.objects.get().name == "Thursday"


def test_a_double_tap_starts_one_club():
    page = visit(visitor(), "/").fill({"Club name": "Thursday", "Your first name": "Ada"})
    assert page.press("Start the club").path == page.press("Start the club").path
    assert Club.objects.get().players.get().name == "Ada"


def test_an_owner_starts_a_further_club(club):
    page = visit(made_up.phone(club, "owner"), "/").follow("Club").follow("Start another club")
    page = page.fill({"Club name": "Sunday"}).press("Start the club").follow("Skip for now")
    assert "Go to Thursday" in page.follow("Club").links


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "192.168.1.20:8000", "[::1]:8000", "DEN", "den.local"])
def test_addresses_and_this_machines_names_are_answered(monkeypatch, host):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den")
    assert visitor(host).get("/healthz").content == b"ok"


@pytest.mark.parametrize("host", ["cards.example", "localhost.example", "127.0.0.1.example", "two words"])
def test_any_other_name_is_refused(host):
    assert visitor(host).get("/healthz").status_code == 400
