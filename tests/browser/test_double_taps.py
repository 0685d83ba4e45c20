"""A second tap, whether it lands before the answer or after it."""

import pytest
from playwright.sync_api import expect

from scorekeeper.models import Game, Tally
from tests.browser import piles, table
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


@pytest.mark.parametrize("by", ["finger", "mouse"])
def test_a_second_tap_that_comes_down_on_the_next_page_does_nothing_there(new_phone, club, game, by):
    page = new_phone(club, **piles.PHONE)
    # Time stands still, however slowly the next page comes.
    page.add_init_script("Date.now = () => 1.8e12")
    table.open_game(page, game)
    table.score_round(page)
    kings = centre(piles.key(page, "Kings"))

    def tap(times):
        if by == "finger":
            page.touchscreen.tap(*kings)
        else:
            page.mouse.move(*kings)
            page.mouse.down(click_count=times)
            page.mouse.up(click_count=times)

    tap(1)
    page.reload()
    assert centre(piles.key(page, "Kings")) == pytest.approx(kings, abs=10)
    tap(2)
    piles.press(page, "Nines")
    piles.expect_piles(page, "Clean book: 7 kings", "Clean book: 7 nines")


def test_a_double_tap_on_save_round_does_not_follow_what_arrives_under_it(phone, game):
    phone.add_init_script("Date.now = () => 1.8e12")
    table.score_round(phone)
    table.count(phone, table.WENT_OUT)
    table.save(phone)
    table.count(phone, table.CAUGHT)
    save = centre(table.save_button(phone))
    phone.touchscreen.tap(*save)
    expect(table.round_end(phone)).to_be_visible()
    phone.wait_for_load_state()
    assert phone.evaluate("([x, y]) => Boolean(document.elementFromPoint(x, y).closest('a'))", save)
    phone.touchscreen.tap(*save)
    table.button(phone, "Play round 2").click()
    table.expect_totals(phone, WENT_OUT_SCORE, CAUGHT_SCORE)
