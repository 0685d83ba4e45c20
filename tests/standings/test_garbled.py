"""Forms and addresses that arrive damaged."""

import pytest
from django.db import connection
from django.urls import reverse

from tests import made_up
from tests.standings import league

pytestmark = pytest.mark.slow

GARBLED = ["", " ", "x", "-1", "0", "1e9", "9" * 5000, "\x00", "½²", "%", "9999-12-31", "0001-01-01", "2024-02-30"]


@pytest.fixture(autouse=True)
def no_nul_reaches_the_database(db):
    """PostgreSQL fails on one, and SQLite would let it pass."""

    def checked(execute, sql, values, many, context):
        assert not any("\x00" in each for each in values or () if isinstance(each, str))
        return execute(sql, values, many, context)

    with connection.execute_wrapper(checked):
        yield


@pytest.fixture
def finished(owner):
    return league.finish(owner, {"Ada Ben": 900, "Cleo Dev": 100})


@pytest.mark.parametrize(
    "name", ["standings", "partners", "head-to-head", "records", "standings-games", "share-standings", "merge-players"]
)
def test_a_garbled_address_is_never_a_server_error(phone, club, finished, name):
    url, rest = reverse(name, args=[club.id]), ("by", "page", "player", "with", "against", "into", "back")
    assert {phone.get(url, dict.fromkeys(rest, value)).status_code for value in GARBLED} <= {200, 302, 400}
    assert {phone.get(url, {"season": value}).status_code for value in GARBLED} <= {200, 302, 400, 404}


@pytest.mark.parametrize("field", ["name", "starts", "ends", "ranking", "best_of", "minimum_games", "key"])
def test_a_garbled_season_is_refused_or_saved_as_one_that_can_be_shown(phone, owner, finished, field):
    url = reverse("edit-season", args=[league.season(owner).id])
    sound = {"name": "Winter", "starts": "2024-01-01", "ranking": "best"}
    assert {phone.post(url, sound | {field: value}, follow=True).status_code for value in GARBLED} <= {200, 400}


def test_a_garbled_player_is_never_a_server_error(phone, club, finished):
    urls = reverse("players", args=[club.id]), reverse("edit-player", args=[club.players.first().id])
    sent = [dict.fromkeys(("name", "guest", "retired", "key"), value) for value in GARBLED]
    assert {phone.post(url, each).status_code for url in urls for each in sent} <= {200, 302, 400}


def test_a_garbled_place_moves_no_game(phone, owner, club, finished):
    second = league.finish(owner, {"Ada": 2, "Ben": 1})
    url = reverse("reorder-game", args=[second.id])
    assert {phone.post(url, {"place": value}).status_code for value in GARBLED} <= {302, 400}
    assert list(club.games.order_by("order")) == [finished, second]


def test_another_clubs_season_is_not_found(phone, club):
    theirs = league.season(made_up.club("Sunday"))
    assert league.page(phone, club, season=theirs.id).status == 404
