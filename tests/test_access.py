"""Every URL, tried by every kind of visitor."""

import logging
import re

import pytest
from django.conf import settings
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.module_loading import import_string

from scorekeeper.hosting import assets
from scorekeeper.models import Event
from scorekeeper.services import links, members
from scorekeeper.services.writes import Sender
from tests import made_up
from tests.routes import PARAMETERS, address

pytestmark = pytest.mark.slow

ANYONE = "anyone"
ANY_OWNER = "the owner of any club"
ROLES = ["viewer", "scorer", "owner"]
SHUT_OUT = "a phone whose owner link was replaced"
OUTSIDERS = ["stranger", "another club's owner", SHUT_OUT]
LEAST_ROLE = {
    "home": ANYONE,
    "healthz": ANYONE,
    "service-worker": ANYONE,
    "offline": ANYONE,
    "pad": ANYONE,
    "pad-clubs": ANYONE,
    "paste-link": ANYONE,
    "scripts": ANYONE,
    "text-size": ANYONE,
    "join": ANYONE,
    "new-club": ANY_OWNER,
    "club": "viewer",
    "about": "viewer",
    "say-who": "viewer",
    "leave": "viewer",
    "game": "viewer",
    "game-result": "viewer",
    "round": "viewer",
    "house-rules": "viewer",
    "rules-card": "viewer",
    "blank-sheet": "viewer",
    "download-rules": "viewer",
    "rules-history": "viewer",
    "rules-version": "viewer",
    "rules-what-if": "viewer",
    "game-rules": "viewer",
    "big-screen": "viewer",
    "club-history": "viewer",
    "game-history": "viewer",
    "find-games": "viewer",
    "standings": "viewer",
    "share-standings": "viewer",
    "champion": "viewer",
    "partners": "viewer",
    "head-to-head": "viewer",
    "records": "viewer",
    "standings-games": "viewer",
    "export-standings": "viewer",
    "player": "viewer",
    "nights": "viewer",
    "night": "viewer",
    "night-here": "viewer",
    "night-screen": "viewer",
    "night-seating": "viewer",
    "night-slips": "viewer",
    "night-results": "viewer",
    "night-share": "viewer",
    "export-night": "viewer",
    "start-night": "scorer",
    "night-tick": "scorer",
    "night-add": "scorer",
    "night-setup": "scorer",
    "call-off-night": "scorer",
    "night-wishes": "scorer",
    "night-draw": "scorer",
    "night-seats": "scorer",
    "night-totals": "scorer",
    "door-prize": "scorer",
    "new-game": "scorer",
    "reorder-game": "scorer",
    "players": "scorer",
    "edit-player": "scorer",
    "paper-game": "scorer",
    "paper-totals": "scorer",
    "play-again": "scorer",
    "invite": "scorer",
    "count": "scorer",
    "pad-changes": "scorer",
    "answer": "scorer",
    "load-games": "scorer",
    "counting": "scorer",
    "undo": "scorer",
    "opening": "scorer",
    "exact-cut": "scorer",
    "game-options": "scorer",
    "substitute": "scorer",
    "change-substitute": "scorer",
    "end-game": "scorer",
    "first-rules": "scorer",
    "new-rules": "scorer",
    "load-rules": "scorer",
    "use-rules": "scorer",
    "edit-rules": "scorer",
    "rules-go-back": "scorer",
    "change-game-rules": "scorer",
    "confirm-game-rules": "scorer",
    "move-game": "scorer",
    "club-details": "owner",
    "replace-link": "owner",
    "deleted-games": "owner",
    "delete-game": "owner",
    "seasons": "owner",
    "new-season": "owner",
    "edit-season": "owner",
    "close-season": "owner",
    "remove-season": "owner",
    "season-title": "owner",
    "merge-players": "owner",
    "delete-player": "owner",
    "export-games": "owner",
    "export-club": "owner",
    "club-records": "owner",
    "import": "owner",
    "undo-import": "owner",
    "delete-club": "owner",
}


@pytest.fixture
def game(owner, game):
    made_up.count(game, owner, 1, 0, made_up.WENT_OUT)
    return game


def phone_of(visitor, club):
    if visitor == "stranger":
        return Client(headers={"host": "127.0.0.1"})
    if visitor == SHUT_OUT:
        phone = made_up.phone(club, "owner")
        links.replace(role="owner", by=Sender(club.members.earliest("pk")))
        return phone
    return made_up.phone(club, visitor) if visitor in ROLES else made_up.phone(made_up.club("Sunday").club, "owner")


def refusal(visitor, least):
    """The status that turns this visitor away, or None."""
    if least == ANYONE:
        return None
    if least == ANY_OWNER:
        return None if visitor.endswith("owner") else 403
    if visitor in OUTSIDERS:
        return 404
    return 403 if ROLES.index(visitor) < ROLES.index(least) else None


def test_every_url_has_a_least_role():
    # The first club's link works only while there is no club, so tests/hosting/ tries it.
    assert set(PARAMETERS) == {*LEAST_ROLE, "first-club"}


@pytest.mark.parametrize("visitor", OUTSIDERS + ROLES)
@pytest.mark.parametrize("name", LEAST_ROLE)
def test_each_url_lets_in_its_least_role_and_those_above_and_nobody_else(club, game, name, visitor):
    phone, url = phone_of(visitor, club), address(name, game)
    with CaptureQueriesContext(connection) as queries:
        statuses = {phone.get(url).status_code, phone.post(url, {"team": 1}).status_code} - {405}
        written = [each["sql"] for each in queries if each["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    if refused := refusal(visitor, LEAST_ROLE[name]):
        assert (statuses, written) == ({refused}, [])
    else:
        assert statuses in ({200}, {302}, {200, 302})


@pytest.mark.parametrize("visitor", OUTSIDERS)
def test_an_outsider_who_polls_with_a_members_state_is_turned_away(club, game, visitor):
    phone, member, polled = phone_of(visitor, club), phone_of("viewer", club), set()
    for name in (each for each in LEAST_ROLE if LEAST_ROLE[each] == "viewer"):
        page = member.get(url := address(name, game))
        if "Scorekeeper-Wait" in page:
            seen = {"Scorekeeper-Seen": re.search(rf"{assets.release()}\.[\w.-]+", page.text)[0]}
            assert (member.get(url, headers=seen).content, phone.get(url, headers=seen).status_code) == (b"", 404)
            polled.add(name)
    assert {"club", "game", "night"} <= polled


@pytest.mark.parametrize("visitor", OUTSIDERS)
def test_an_outsiders_pad_is_given_nothing_of_a_club_that_it_names(club, game, visitor):
    sent = phone_of(visitor, club).get(address("pad-clubs", game), {"club": club.id, "need": game.version_id})
    assert list(sent.json()["lost"]) == [club.id]
    assert [each for each in (game.id, game.version_id, club.name) if each in sent.text] == []


def test_opening_a_page_never_writes_to_the_history(club, game):
    phone, events = phone_of("owner", club), Event.objects.count()
    for name in PARAMETERS:
        phone.get(address(name, game))
    assert Event.objects.count() == events


@pytest.mark.parametrize(
    ("visitor", "may_see"),
    [*((each, set()) for each in [*OUTSIDERS, "viewer"]), ("scorer", {"viewer", "scorer"}), ("owner", set(ROLES))],
)
def test_no_page_shows_a_link_stronger_than_its_readers(club, game, visitor, may_see):
    phone = phone_of(visitor, club)
    pages = b"".join(phone.get(address(name, game), follow=True).serialize() for name in PARAMETERS)
    assert {link.role for link in club.links.all() if link.secret.encode() in pages} == may_see


def test_a_stranger_cannot_tell_a_real_club_from_none(club):
    phone = phone_of("stranger", club)
    assert phone.get(club.get_absolute_url()).content == phone.get("/clubs/bcdfghjkmnpq/").content


def test_a_phone_cannot_name_itself_after_another_clubs_player(club, game):
    outsider = made_up.game(made_up.club("Sunday")).club.players.first()
    phone_of("scorer", club).post(address("say-who", game), {"player": outsider.id})
    assert not outsider.members.exists()


def test_a_crash_while_joining_is_logged_without_the_link(club, monkeypatch, caplog):
    def crash(**_):
        raise RuntimeError("the disk is full")

    monkeypatch.setattr(members, "join", crash)
    phone = Client(headers={"host": "127.0.0.1"}, raise_request_exception=False)
    with caplog.at_level(logging.ERROR):
        response = phone.post(made_up.join_path(club, "owner"))
    formatter = settings.LOGGING["formatters"][settings.LOGGING["handlers"]["console"]["formatter"]]
    log = "\n".join(map(import_string(formatter["class"])().format, caplog.records))
    assert "the disk is full" in log
    assert club.links.get(role="owner").secret not in log
    assert (response.status_code, b"the disk is full" in response.content) == (500, False)


def test_pages_are_not_cached_framed_or_allowed_to_load_from_elsewhere(club, game):
    response = phone_of("viewer", club).get(game.get_absolute_url())
    assert response["Cache-Control"] == "no-store"
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(response["Content-Security-Policy"].split("; "))
