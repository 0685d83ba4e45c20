"""The questions that stop a point, or a person, from going astray."""

import pytest
from django.urls import reverse

from scorekeeper.models import Game
from scorekeeper.services import notes, players
from tests import made_up
from tests.pages import visit
from tests.table.scoring import WENT_OUT, alerts, board, count_page, new_game_page, save, totals


@pytest.fixture
def phone(club):
    return made_up.phone(club)


@pytest.fixture
def cut_game(owner):
    return made_up.game(owner, house_rules="kitchen-table")


def test_an_exact_cut_noted_after_the_count_began_is_asked_about(owner, phone, cut_game):
    page = count_page(phone, cut_game)
    notes.exact_cuts(game=cut_game, round_number=1, side=0, cuts=1, by=owner)
    asked = save(page, {"melded": 200})
    assert "Exact cut was noted 1 time at the deal, and this count has 0" in alerts(asked)
    assert totals(phone, cut_game) == [0, 0]
    save(asked, {"extras-exact_cut": 1})
    assert totals(phone, cut_game) == [200 + 100, 0]


def test_a_cut_that_was_noted_in_error_can_be_left_out(owner, phone, cut_game):
    notes.exact_cuts(game=cut_game, round_number=1, side=0, cuts=1, by=owner)
    save(count_page(phone, cut_game), {"melded": 200, "extras-exact_cut": 0}).press("Save anyway")
    assert totals(phone, cut_game) == [200, 0]


def test_a_name_that_is_nearly_a_known_players_is_asked_about_once(owner, club, phone):
    players.find_or_add(club, "Marge")
    asked = new_game_page(phone, club, ("Marg", "Hal")).press("Start game")
    assert "Did you mean Marge?" in alerts(asked)
    assert not Game.objects.exists()
    asked.press("Start game")
    assert made_up.loaded(Game.objects.get()).names == ["Marg", "Hal"]


def test_finishing_early_shows_the_totals_without_a_half_counted_round(owner, phone, game):
    made_up.play(game, owner, (500, 400), (200,))
    page = board(phone, game).follow("Game options")
    assert page.texts("[data-ending] li") == ["Ada & Ben 500", "Cleo & Dev 400"]


def test_undoing_a_change_of_dealer_leaves_a_renamed_player_alone(owner, club, phone, game):
    visit(phone, reverse("game-options", args=[game.id])).fill({"first_dealer": "Cleo"}).press("Save details")
    players.save(player=club.players.get(name="Ada"), name="Adele", guest=False, retired=False, by=owner)
    assert "Adele deals" in board(phone, game).press("Undo").text
    assert club.players.count() == 4


def test_cards_left_are_asked_about_when_a_team_that_did_not_go_out_leaves_them_empty(phone, game):
    page = save(count_page(phone, game), {"melded": 300, "left": ""})
    assert "Cards left is empty" in alerts(page)
    assert totals(phone, game) == [0, 0]
    save(page, {"left": 50})
    assert totals(phone, game) == [300 - 50, 0]


@pytest.mark.parametrize(("typed", "score"), [({"left": 0}, 300), ({"left": "", "black_caught": 1}, 300 - 5)])
def test_a_zero_or_a_three_caught_answers_for_the_cards_left(phone, game, typed, score):
    save(count_page(phone, game), {"melded": 300} | typed)
    assert totals(phone, game) == [score, 0]


def test_a_team_that_turns_out_not_to_have_gone_out_is_asked_for_its_cards_left(phone, game):
    page = save(save(count_page(phone, game), WENT_OUT), WENT_OUT | {"left": ""})
    assert "Cards left is empty" in alerts(page.press("It wasn't Cleo & Dev: save without it"))


@pytest.mark.parametrize(("left", "told"), [("", True), (35, False)])
def test_the_table_is_told_when_going_out_is_moved_from_a_team_with_no_cards_left(phone, game, left, told):
    page = save(save(count_page(phone, game), WENT_OUT | {"left": left}), WENT_OUT)
    assert ("Ada & Ben didn't go out, and no cards left" in page.press("It was Cleo & Dev: move it here").text) == told
