"""Undoing a sheet whose games a phone or another file has had to do with since."""

from datetime import date

import pytest

from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.transfer.club import clubs
from tests.transfer.games.files import FIRST, TOTALS, load, on_the_pad, totals
from tests.transfer.games.test_once import send_from_the_phone
from tests.transfer.imports.planned import add, game
from tests.transfer.imports.sheets import points
from tests.transfer.undo.undoing import all_but_history, its_page, pages_work, undo

DAY = date(2024, 12, 26)


def say_it_is_the_same(club):
    board = visit(made_up.phone(club), club.games.get(has_question=True).get_absolute_url())
    board.press(next(each for each in board.buttons if each.startswith("Yes")))


@pytest.mark.parametrize("answered", [False, True])
def test_a_game_that_a_phone_has_sent_too_stays(owner, club, answered):
    add(owner, [game({"Ada Ben": [FIRST[0]], "Cleo Dev": [FIRST[1]]}, DAY), game({"Ada": 5, "Eve": 10})])
    send_from_the_phone(owner)
    if answered:
        say_it_is_the_same(club)
    undo(owner, "sheet")
    assert points(club) == {"Ada": FIRST[0], "Ben": FIRST[0], "Cleo": FIRST[1], "Dev": FIRST[1]}
    assert "undid the import of 1 game" in league.history(made_up.phone(club, "owner"), club)
    assert len(all_but_history(club)["games"]) == 1
    assert pages_work(club)


def test_the_warning_of_corrections_counts_only_the_games_that_go(owner, club):
    add(owner, [game({"Ada Ben": [FIRST[0]], "Cleo Dev": [FIRST[1]]}, DAY), game({"Ada": 5, "Eve": 10})])
    send_from_the_phone(owner)
    made_up.count(club.games.get(date=DAY), owner, 1, 0, 950)
    assert "go too" not in its_page(owner, "sheet").text
    made_up.count(club.games.exclude(date=DAY).get(), owner, 1, 0, 15)
    assert "since to 1 game go too" in its_page(owner, "sheet").text


@pytest.mark.parametrize("answered", [False, True])
def test_a_game_file_that_was_asked_about_on_its_game_loads_afterwards(owner, club, answered):
    add(owner, [game({"Ada Ben": [FIRST[0], 200, 300, 400], "Cleo Dev": [FIRST[1], 50, 50, 55]}, DAY)])
    load(owner, on_the_pad())
    if answered:
        say_it_is_the_same(club)
    undo(owner, "sheet")
    assert load(owner, on_the_pad()) == ["Added."]
    assert TOTALS in totals(club)
    assert points(club)["Cleo"] == TOTALS[1]


def test_a_player_whom_an_export_brought_back_is_no_leftover_of_the_sheet(owner, club):
    add(owner, [game({"Ada": 5, "Eve": 10})])
    saved = clubs.exported(club) | {"games": [], "sheets": []}
    undo(owner, "sheet")
    clubs.add(saved, into=club, by=owner)
    add(owner, [game({"Ben": 5, "Cleo": 10})])
    undo(owner, "sheet")
    assert sorted(club.players.values_list("name", flat=True)) == ["Ada", "Eve"]
