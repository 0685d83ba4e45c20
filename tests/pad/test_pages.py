"""The pad's own page, what a phone fetches for it, and the box for pasting a link."""

import re

import pytest
from django.test import Client

from rules.presets import CLASSIC, PRESETS
from scorekeeper.services import clubs, games, links
from tests import made_up
from tests.pad.phones import kept, refusal
from tests.pages import visit
from tests.transfer.club.clubs import change_rules


@pytest.fixture
def stranger(db):
    return Client(headers={"host": "127.0.0.1"})


def test_the_pad_has_no_form_token_and_sets_no_cookie(phone, stranger):
    for client in (phone, stranger):
        page = visit(client, "/pad/")
        assert (page.status, dict(page.response.cookies)) == (200, {})
        assert "csrfmiddlewaretoken" not in page.html


def test_the_pad_is_the_same_for_a_member_and_a_stranger(phone, stranger, club, game):
    html = phone.get("/pad/").text
    assert html == stranger.get("/pad/").text
    assert [each for each in (club.name, club.id, game.id, "Cleo") if each in html] == []


def test_a_browser_may_keep_the_pad_for_a_year_whatever_its_cookies(phone):
    reply = phone.get("/pad/")
    assert int(re.fullmatch(r"private, max-age=(\d+)", reply["Cache-Control"])[1]) >= 365 * 24 * 60 * 60
    assert "cookie" not in reply.get("Vary", "").lower()


def test_only_our_own_pages_may_frame_the_pad_which_is_how_webkit_comes_to_keep_it(phone):
    reply = phone.get("/pad/")
    assert reply["X-Frame-Options"] == "SAMEORIGIN"
    assert {"default-src 'self'", "frame-ancestors 'self'"} <= set(reply["Content-Security-Policy"].split("; "))


def test_a_scorer_gets_the_players_the_games_and_rules_to_start_under(phone, owner, club, game):
    made_up.play(game, owner, (900, 400))
    sent = kept(phone)
    (own,) = sent["clubs"]
    assert (own["id"], own["scores"], own["player"]) == (club.id, True, club.players.get(name="Cleo").id)
    assert [each["name"] for each in own["players"]] == ["Ada", "Ben", "Cleo", "Dev"]
    assert [(each["id"], each["scores"][0]) for each in own["games"]] == [(game.id, [900, 400])]
    assert {version for _, version in own["choices"]} == set(sent["rules"])
    assert sent["rules"][game.version_id]["profile"] == CLASSIC.as_json()


def test_a_viewer_gets_the_games_and_no_way_to_start_one(club, game):
    sent = kept(made_up.phone(club, "viewer"))
    (own,) = sent["clubs"]
    assert (own["scores"], own["choices"], list(sent["rules"])) == (False, [], [game.version_id])


def test_a_stranger_gets_nothing_of_a_club_by_naming_it(stranger, club, game):
    sent = kept(stranger, club=club.id, need=game.version_id)
    assert (sent["clubs"], sent["rules"]) == ([], {})


def test_a_club_that_is_not_joined_looks_like_one_that_never_was(phone):
    theirs = made_up.game(made_up.club("Friday"))
    sent = kept(phone, club=[theirs.club_id, "bcdfghjkmnpq"], need=theirs.version_id)
    assert sent["lost"] == {theirs.club_id: "gone", "bcdfghjkmnpq": "gone"}
    assert theirs.version_id not in sent["rules"]


def test_a_phone_is_told_that_its_link_was_replaced(phone, owner, club):
    assert kept(phone, club=club.id)["lost"] == {}
    links.replace(role="scorer", by=owner)
    sent = kept(phone, club=club.id)
    assert (sent["clubs"], sent["lost"]) == ([], {club.id: "shut-out"})


def test_a_phone_is_told_that_its_club_was_deleted(phone, club):
    club_id = club.id
    clubs.delete(club=club)
    assert kept(phone, club=club_id)["lost"] == {club_id: "gone"}


def test_a_deleted_game_is_not_kept(phone, owner, game):
    games.delete(game=game, deleted=True, by=owner)
    assert kept(phone)["clubs"][0]["games"] == []


def test_rules_that_the_phone_has_are_sent_again_only_after_an_upgrade(phone):
    first = kept(phone)
    assert len(first["rules"]) == len(PRESETS)
    assert kept(phone, have=list(first["rules"]), release=first["release"])["rules"] == {}
    assert kept(phone, have=list(first["rules"]), release="an earlier one")["rules"] == first["rules"]


def test_old_rules_are_sent_while_a_game_on_the_phone_needs_them(phone, owner, game):
    games.delete(game=game, deleted=True, by=owner)
    change_rules(owner, going_out=200)
    assert game.version_id not in kept(phone)["rules"]
    assert game.version_id in kept(phone, need=game.version_id)["rules"]


def paste(client, text):
    return visit(client, "/join/").fill({"Or paste the club's link here": text}).press("Join with this link")


@pytest.mark.parametrize("text", ["http://192.168.1.9:8000{path}", "Join us: https://old.example{upper} See you!"])
def test_a_pasted_link_joins_on_this_server_whatever_is_around_it(stranger, club, text):
    path = made_up.join_path(club)
    page = paste(stranger, text.format(path=path, upper=path.upper()))
    assert page.url == path
    assert page.press("Join the club").status == 200
    assert [each["id"] for each in kept(stranger)["clubs"]] == [club.id]


@pytest.mark.parametrize("text", ["", "Thursday", '"><b>/join/'])
def test_what_is_not_a_link_stays_in_the_box_with_the_reason(stranger, text):
    page = paste(stranger, text)
    assert refusal(page).startswith("That is not a club's link.")
    assert page.value("link") == text


def test_the_box_opens_with_no_complaint(stranger):
    assert refusal(visit(stranger, "/join/")) == ""


def test_a_pasted_link_that_was_replaced_joins_nothing(stranger, owner, club):
    path = made_up.join_path(club)
    links.replace(role="scorer", by=owner)
    page = paste(stranger, path)
    assert (page.status, "Join the club" in page.buttons) == (404, False)
