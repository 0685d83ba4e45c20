"""Another phone merges a player or deletes the club, between two of a request's queries."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count

import pytest
from django.db import connection

from scorekeeper.services import clubs, players
from tests import made_up
from tests.routes import PARAMETERS, address
from tests.table.scoring import count_page, just, new_game_page, type_in

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def elsewhere(change):
    def run():
        try:
            change()
        finally:
            connection.close()

    with ThreadPoolExecutor() as other_phone:
        other_phone.submit(run).result()


def statuses(prepare):
    """`prepare` gives a request and a change. The change comes before the first query, then the second, and so on."""
    found = []
    for turn in range(50):
        request, change = prepare(f"Club {turn}")
        queries = count()

        def overtake(execute, sql, *more, queries=queries, turn=turn, change=change):
            # Once a request holds the lock, others wait for it.
            if sql.startswith("SELECT") and not connection.in_atomic_block and next(queries) == turn:
                elsewhere(change)
            return execute(sql, *more)

        with connection.execute_wrapper(overtake):
            found.append(request().status_code)
        if next(queries) <= turn:
            return found
    raise AssertionError("the request makes too many queries")


def with_a_game(name):
    owner = made_up.club(name)
    game = made_up.play(made_up.game(owner), owner, *[(900, 400)] * 4)
    return owner, game, made_up.phone(owner.club, "owner")


@pytest.mark.parametrize("page", ["standings", "partners", "head-to-head", "records", "player", "export-standings"])
def test_standings_can_be_read_during_a_merge(page):
    def prepare(name):
        owner, game, phone = with_a_game(name)
        ada, ben = (owner.club.players.get(name=name) for name in ("Ada", "Ben"))
        path, into = address(page, game, player_id=ada.id), players.find_or_add(owner.club, "Benny")
        return lambda: phone.get(f"{path}?season=all"), lambda: players.merge(duplicate=ben, into=into, by=owner)

    found = statuses(prepare)
    assert (set(found), len(found) > 3) == ({200}, True)


@pytest.mark.parametrize("page", ["game", "count", "club", "game-options", "game-history", "house-rules"])
def test_a_page_is_whole_or_gone_when_its_club_is_deleted(page):
    def prepare(name):
        owner, game, phone = with_a_game(name)
        path = address(page, game)
        return lambda: phone.get(path), lambda: clubs.delete(club=owner.club)

    assert set(statuses(prepare)) == {404, 200}


FORMS = {
    "count": lambda phone, game: type_in(count_page(phone, game), just(50)).request("Save correction")[1:],
    "new game": lambda phone, game: new_game_page(phone, game.club).request("Start game")[1:],
    "play again": lambda phone, game: (address("play-again", game), []),
    "undo": lambda phone, game: (address("undo", game), []),
    "delete": lambda phone, game: (address("delete-game", game), []),
    "counting": lambda phone, game: (address("counting", game), []),
    "say who": lambda phone, game: (address("say-who", game), [("player", game.seats.first().player_id)]),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_whose_club_is_deleted_gets_no_server_error(form):
    def prepare(name):
        owner, game, phone = with_a_game(name)
        path, pairs = FORMS[form](phone, game)
        return lambda: phone.post(path, dict(pairs)), lambda: clubs.delete(club=owner.club)

    found = statuses(prepare)
    assert found[0] == 404 and set(found) <= {200, 302, 404}


def test_no_page_writes_while_it_is_drawn_from_one_moment():
    """It would be rolled back."""
    _, game, phone = with_a_game("Thursday")
    game.club.members.update(last_seen=game.club.created - timedelta(hours=2))
    paths, statements = [address(name, game) for name in PARAMETERS], []

    def note(execute, sql, *more):
        statements.append(sql.split()[0])
        return execute(sql, *more)

    with connection.execute_wrapper(note):
        for path in paths:
            phone.get(path)
    moments = re.findall("BEGIN (.*?)(?:ROLLBACK|$)", " ".join(statements))
    assert "UPDATE" in statements and len(moments) > 30
    assert set(" ".join(moments).split()) == {"SELECT"}
