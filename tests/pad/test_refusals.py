"""Who may send and answer, and what becomes of a parcel that can't be read."""

import json

import pytest
from django.test import Client
from django.urls import reverse

from scorekeeper.services import links
from scorekeeper.services.pad.changes import MOST_AT_ONCE
from tests import made_up
from tests.pad.phones import TOTALS, WHOLE_GAME, question, refusal
from tests.table.scoring import board, totals


def parcel(away):
    return {"game": away.id, "changes": away.waiting}


@pytest.fixture(params=["viewer", "stranger", "another club's owner"])
def outsider(request, club):
    """A phone, and the status that it is refused with."""
    if request.param == "viewer":
        return made_up.phone(club, "viewer"), 403
    if request.param == "stranger":
        return Client(headers={"host": "127.0.0.1"}), 404
    return made_up.phone(made_up.club("Friday").club, "owner"), 404


@pytest.fixture
def asked(pad, owner, game):
    away = pad.carry_on(game).play((695,))
    made_up.count(game, owner, 1, 0, 710)
    away.send()
    return game


def test_only_those_who_keep_score_can_send(pad, club, outsider):
    away = pad.start().play(*WHOLE_GAME)
    pad.client, status = outsider
    assert pad.post(parcel(away)).status_code == status
    assert not (club.games.exists() or club.arrivals.exists())


def test_only_those_who_keep_score_can_answer(phone, asked, outsider):
    (client, status), (_, url, pairs) = outsider, board(phone, asked).request("Use the sent count")
    assert client.post(url, dict(pairs)).status_code == status
    assert totals(phone, asked) == [710, 0]


def test_a_viewer_sees_the_question_and_has_no_buttons(club, asked):
    viewer = made_up.phone(club, "viewer")
    assert "Ada counted 695" in question(viewer, asked)
    assert board(viewer, asked).texts("[data-question] button") == []


def test_an_answer_that_was_not_offered_does_nothing(phone, asked):
    page = board(phone, asked)
    page.soup.select_one("[value=add]")["value"] = "ours"
    assert refusal(page.press("Use the sent count")) == "Choose one of the answers."
    assert totals(phone, asked) == [710, 0]


def test_a_phone_whose_link_was_replaced_can_send_once_it_has_joined_again(pad, owner, club):
    away = pad.start().play(*WHOLE_GAME)
    links.replace(role="scorer", by=owner)
    assert (pad.post(parcel(away)).status_code, club.games.count()) == (404, 0)
    pad.client.post(made_up.join_path(club))
    assert away.send()["held"] == []
    assert totals(pad.client, club.games.get()) == TOTALS


def test_a_parcel_needs_the_token_that_comes_in_the_cookie(pad, club):
    strict = Client(enforce_csrf_checks=True, headers={"host": "127.0.0.1"})
    strict.cookies = pad.client.cookies
    url, sent = reverse("pad-changes", args=[club.id]), parcel(pad.start())
    assert strict.post(url, sent, "application/json").status_code == 403
    token = {"X-CSRFToken": strict.cookies["scorekeeper_form"].value}
    assert strict.post(url, sent, "application/json", headers=token).json()["outcome"] == "taken"


@pytest.mark.parametrize(
    "body",
    [b"", b'{"game": "bcdf', b"\xff\xfe\xfd", b"null", b"[]", b"{}", b"[" * 100_000, b"9" * 5000],
    ids=["empty", "cut short", "not text", "null", "a list", "no keys", "deep", "a long number"],
)
def test_what_is_no_parcel_is_unreadable_with_a_cause(pad, body):
    reply = pad.post(body)
    assert (reply.status_code, reply.json()["outcome"]) == (200, "unreadable")
    assert reply.json()["cause"]


@pytest.mark.parametrize(
    ("at", "garbled", "named"),
    [
        (0, {"kind": "shuffle"}, "changes[0]"),
        (0, {"key": "short"}, "key"),
        (0, {"date": "Boxing Day"}, "date"),
        (0, {"named_at": "0001-01-01T00:00:00+14:00"}, "named_at"),
        (0, {"sides": []}, "sides"),
        (0, {"sides": [{"players": [{"name": "A\0"}]}, {"players": [{"name": "\ud800"}]}]}, "name"),
        (0, {"profile": {"extends": "whist"}}, "whist"),
        (0, {"profile": None}, "profile"),
        (1, {"round": 0}, "round"),
        (1, {"players": []}, "players"),
        (1, {"tally": {"melds": ["9 9 banana"]}}, "banana"),
        (1, {"tally": {"melded": float("inf")}}, "melded"),
        (1, {"score": "695"}, "score"),
        (1, {"revision": 10**30}, "revision"),
        (1, {"at": -1}, "at"),
    ],
)
def test_a_garbled_change_is_named_and_none_of_its_parcel_is_taken(pad, club, at, garbled, named):
    away = pad.start().play((695,))
    away.waiting[at] |= garbled
    reply = pad.post(json.dumps(parcel(away))).json()
    assert reply["outcome"] == "unreadable"
    assert named in reply["cause"]
    assert not (club.games.exists() or club.arrivals.exists())


def test_a_parcel_has_a_largest_size(pad):
    away = pad.start()
    assert away.post([away.note(1, 0, opened=True)] * (MOST_AT_ONCE + 1))["cause"].startswith("changes")


def test_keys_from_a_later_release_are_passed_over(pad, phone, club):
    away = pad.start(weather="fine")
    away.count(1, 0, 695, mood="glad")
    away.send()
    assert totals(phone, club.games.get()) == [695, 0]


def test_two_seats_with_one_name_are_two_players(pad, club):
    pad.start(("Zoë", "ZOË")).send()
    assert made_up.loaded(club.games.get()).names == ["Zoë", "ZOË (2)"]


@pytest.mark.parametrize(
    "odd", [{"round": 9}, {"score": 10**30}, {"players": [{"name": "Nobody"}]}, {"tally": {"books": {"runs": 1}}}]
)
def test_a_count_that_is_readable_but_makes_no_sense_can_be_left_out(pad, phone, game, odd):
    away = pad.carry_on(game).play((695,))
    away.waiting[0] |= odd
    assert len(away.send()["held"]) == 1
    board(phone, game).press("Leave it out")
    assert (totals(phone, game), question(phone, game)) == ([0, 0], "")
