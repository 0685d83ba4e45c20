"""A game from a sheet is a game like any other."""

import pytest
from django.urls import reverse

from scorekeeper.models import Game, Side, Tally
from scorekeeper.services.writes import store
from tests.pages import visit
from tests.table.scoring import board, enter, totals
from tests.transfer.imports.sheets import TWO_GAMES, bring_in, points

pytestmark = pytest.mark.slow


def of_rounds(rounds):
    return "Game,Round,Ada,Ben\n" + "".join(f"1,{number},100,90\n" for number in range(1, rounds + 1))


@pytest.mark.parametrize("rounds", [1, 3, 4, 7, 50])
def test_it_is_finished_and_can_be_corrected_whatever_its_number_of_rounds(phone, club, rounds):
    bring_in(phone, club, of_rounds(rounds))
    game = club.games.get()
    assert f"Ada wins by {10 * rounds}" in board(phone, game).text
    assert len(board(phone, game).texts(".rounds tbody tr")) == rounds
    assert visit(phone, reverse("round", args=[game.id, rounds])).status == 200

    assert "Ben wins" in enter(phone, game, {"total": 1090}, rounds, team=2).text
    assert points(club) == {"Ada": 100 * rounds, "Ben": 90 * rounds + 1000}

    history = visit(phone, reverse("game-history", args=[game.id]))
    assert "1,090" in history.text
    history.press("Undo")
    assert totals(phone, game) == [100 * rounds, 90 * rounds]


def test_a_game_with_only_its_totals_shows_no_rounds_and_can_be_corrected(phone, club):
    bring_in(phone, club, "Date,Ada,Ben\n2024-03-01,9000,8000\n")
    game = club.games.get()
    assert board(phone, game).texts(".rounds tbody th") == ["Whole game"]
    enter(phone, game, {"total": 7000})
    assert points(club) == {"Ada": 7000, "Ben": 8000}


@pytest.mark.parametrize("name", ["game-history", "game-options", "game-rules", "change-game-rules"])
def test_its_other_pages_open_though_it_has_no_date(phone, club, name):
    bring_in(phone, club, of_rounds(7))
    assert visit(phone, reverse(name, args=[club.games.get().id])).status == 200


def test_the_stored_totals_equal_a_recount(phone, club):
    def stored():
        return [list(model.objects.order_by("pk").values()) for model in (Game, Side, Tally)]

    for sheet in (TWO_GAMES, of_rounds(7), "Date,Ada,Ben,Cleo\n2024-03-01,-5,70,70\n"):
        bring_in(phone, club, sheet)
    as_imported = stored()
    for game in club.games.all():
        store(game)
    assert (club.games.count(), stored()) == (2 + 1 + 1, as_imported)
