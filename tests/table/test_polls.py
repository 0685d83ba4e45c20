from datetime import timedelta

import pytest
from django.utils import timezone

from scorekeeper.live import QUICK, SLOW
from scorekeeper.services import clubs, links, players
from tests import made_up
from tests.pages import visit
from tests.routes import address

live_pages = pytest.mark.parametrize("name", ["game", "club", "big-screen"])


def poll(page):
    state = page.soup.find("meta", attrs={"name": "live"})["content"]
    return page.client.get(page.url, headers={"Scorekeeper-Seen": state})


def wait(page):
    return int(poll(page)["Scorekeeper-Wait"])


@live_pages
def test_a_poll_is_an_empty_200_until_something_changes(owner, game, phone, name, django_assert_max_num_queries):
    page = visit(phone, address(name, game))
    with django_assert_max_num_queries(2):
        unchanged = poll(page)
    assert (unchanged.status_code, unchanged.content, unchanged["Cache-Control"]) == (200, b"", "no-store")
    made_up.play(game, owner, [4280, 1420])
    assert b"4,280" in poll(page).content


@live_pages
def test_open_pages_follow_the_correction_of_a_finished_game(owner, game, phone, name):
    page = visit(phone, address(name, made_up.play(game, owner, *[(500, 400)] * 4)))
    assert poll(page).content == b""
    made_up.count(game, owner, 4, 1, 1000)
    assert f"{3 * 400 + 1000:,}".encode() in poll(page).content


@live_pages
def test_open_pages_follow_a_new_name_for_a_player_or_the_club(owner, club, game, phone, name):
    page = visit(phone, address(name, game))
    players.save(player=club.players.get(name="Dev"), name="Devon", guest=False, retired=False, by=owner)
    assert b"Devon" in poll(page).content
    page = page.reload()
    clubs.change(name="Friday", time_zone="UTC", by=owner)
    assert b"Friday" in poll(page).content


def test_a_scoreboard_is_not_drawn_again_for_another_tables_count(owner, game, phone):
    other = made_up.game(owner, ("Eve", "Fay"))
    page = visit(phone, game.get_absolute_url())
    made_up.count(other, owner, 1, 0, 500)
    assert poll(page).content == b""


def test_a_finished_scoreboard_learns_of_the_next_game(owner, game, phone):
    page = visit(phone, made_up.play(game, owner, *[(500, 400)] * 4).get_absolute_url())
    page.press("Play again")
    assert b"Go to the new game" in poll(page).content


@pytest.mark.parametrize("name", ["game", "big-screen"])
def test_polls_are_quick_only_while_a_round_is_being_counted(owner, game, phone, name):
    page = visit(phone, address(name, game))
    waits = [wait(page)]
    for side in (0, 1):
        made_up.count(game, owner, 1, side, 500)
        waits.append(wait(page))
    phone.post(address("counting", game, round_number=2))
    assert [*waits, wait(page)] == [SLOW, QUICK, SLOW, QUICK]


@live_pages
def test_a_poll_never_uses_up_a_message(owner, game, phone, name):
    page = visit(phone, address(name, game))
    phone.post(address("say-who", game))
    assert poll(page).content == b""
    made_up.count(game, owner, 1, 0, 500)
    assert b"no name" not in poll(page).content
    assert "This phone has no name." in page.reload().text


@live_pages
def test_a_replaced_link_is_shut_out_at_its_next_poll(owner, game, phone, name):
    page = visit(phone, address(name, game))
    links.replace(role="scorer", by=owner)
    response = poll(page)
    assert (response.status_code, "Scorekeeper-Wait" in response) == (404, False)


def test_a_scoreboard_gains_its_buttons_when_the_phone_joins_as_a_scorer(club, game):
    page = visit(made_up.phone(club, "viewer"), game.get_absolute_url())
    page.client.post(made_up.join_path(club, "scorer"))
    assert ("Game options" in page.text, b"Game options" in poll(page).content) == (False, True)


@live_pages
def test_a_page_from_another_release_is_made_to_reload(game, phone, name):
    reply = phone.get(address(name, game), headers={"Scorekeeper-Seen": f"{game.revision}-scorer"})
    assert b"data-live" in phone.get(address(name, game)).content
    assert reply.content and b"data-live" not in reply.content
    assert "Scorekeeper-Wait" in reply


def test_the_scoreboards_usual_poll_is_one_statement(game, phone, django_assert_num_queries):
    page = visit(phone, game.get_absolute_url())
    with django_assert_num_queries(1):
        assert poll(page).content == b""


@pytest.mark.parametrize(("days", "status"), [(40, 200), (400, 404)])
def test_a_phone_that_only_polls_stays_joined_unless_it_was_away_for_a_year(club, game, phone, days, status):
    page = visit(phone, game.get_absolute_url())
    club.members.update(last_seen=timezone.now() - timedelta(days=days))
    assert poll(page).status_code == status
    assert club.members.filter(last_seen__gt=timezone.now() - timedelta(days=1)).exists() == (status == 200)


def test_a_poll_tells_a_stranger_nothing(game, phone):
    page = visit(phone, game.get_absolute_url())
    page.client = made_up.phone(made_up.club("Sunday").club)
    assert poll(page).status_code == 404


@pytest.mark.parametrize("hide", ["delete", "undo its import"])
def test_a_game_that_has_been_hidden_is_gone_at_the_next_poll(club, game, phone, hide):
    page = visit(phone, game.get_absolute_url())
    hidden = {"deleted": True} if hide == "delete" else {"batch": club.imports.create(name="old.csv", state="undone")}
    club.games.update(**hidden)
    assert poll(page).status_code == 404
