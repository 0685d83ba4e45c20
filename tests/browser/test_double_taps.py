"""A second tap, whether it lands before the answer or after it."""

from playwright.sync_api import expect

from scorekeeper.models import Game, Tally
from tests.browser import table
from tests.browser.table import CLEAN
from tests.browser.thumb import centre
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE


def saved_scores():
    return sorted(Tally.objects.values_list("score", flat=True))


def test_a_double_tap_on_save_saves_once(phone, game):
    events = game.events.count()
    table.score_round(phone)
    table.count(phone, table.WENT_OUT)
    phone.mouse.dblclick(*centre(table.save_button(phone)))
    table.expect_team(phone, "Cleo & Dev")
    assert saved_scores() == [WENT_OUT_SCORE]
    assert game.events.count() == events + 1


def test_a_second_tap_that_lands_on_the_next_team_gives_it_nothing(phone):
    table.score_round(phone)
    table.count(phone, table.WENT_OUT)
    table.save(phone)
    table.save_refused(phone, "Enter the points of the cards laid")
    assert saved_scores() == [WENT_OUT_SCORE]


def test_a_second_tap_does_not_save_a_team_that_has_only_noted_its_books(phone):
    table.score_round(phone, "Cleo & Dev")
    table.count(phone, {CLEAN: 1})
    table.switch_to(phone, "Ada & Ben")
    table.count(phone, table.WENT_OUT)
    table.save(phone)
    table.save_refused(phone, "Enter the points of the cards laid")
    table.expect_count(phone, {CLEAN: 1})
    assert saved_scores() == [WENT_OUT_SCORE]


def test_a_double_tap_on_the_last_save_adds_no_round(phone):
    table.score_round(phone)
    table.count(phone, table.WENT_OUT)
    table.save(phone)
    table.count(phone, table.CAUGHT)
    phone.mouse.dblclick(*centre(table.save_button(phone)))
    expect(table.panel(phone)).to_have_count(0)
    assert saved_scores() == [CAUGHT_SCORE, WENT_OUT_SCORE]


def test_a_double_tap_on_start_game_starts_one_game(new_phone, club):
    page = new_phone(club)
    table.seat(page, "Ada", "Ben", "Cleo", "Dev")
    page.mouse.dblclick(*centre(table.button(page, "Start game")))
    expect(table.button(page, "Start game")).to_have_count(0)
    assert Game.objects.count() == 1
