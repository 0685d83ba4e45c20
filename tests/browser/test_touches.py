"""How many taps and keys the commonest jobs take, with no scrolling."""

from playwright.sync_api import expect

from tests import made_up
from tests.browser import table
from tests.browser.table import LAID, LEFT, OUT
from tests.browser.thumb import Thumb


def count_by_thumb(thumb, counts):
    page = thumb.page
    for label, value in counts.items():
        if label in (LAID, LEFT):
            thumb.type(table.field(page, label), value)
        else:
            thumb.tap(table.field(page, label) if label == OUT else table.chip(page, label, value))
    assert page.evaluate("scrollY") == 0
    thumb.tap(table.save_button(page))


def test_the_reference_round_takes_at_most_26_touches(phone):
    phone.set_viewport_size({"width": 390, "height": 664})
    thumb = Thumb(phone)
    thumb.tap(table.link(phone, "Score round 1"))
    table.expect_team(phone, "Ada & Ben")
    count_by_thumb(thumb, table.WENT_OUT)
    table.expect_team(phone, "Cleo & Dev")
    count_by_thumb(thumb, table.CAUGHT)
    table.expect_totals(phone, made_up.WENT_OUT_SCORE, made_up.CAUGHT_SCORE)
    assert thumb.touches <= 26


def test_a_game_among_known_players_starts_in_at_most_6_touches(new_phone, club, owner, game):
    made_up.play(game, owner, *[(1000, 500)] * 4)
    page = new_phone(club)
    thumb = Thumb(page)
    thumb.tap(table.link(page, "New game"))
    table.arrive(page, "New game")
    for name in ("Ada", "Cleo", "Ben", "Dev"):
        thumb.tap(table.button(page, name))
    thumb.tap(table.button(page, "Start game"))
    table.arrive(page, "Round 1 of 4")
    expect(page.get_by_role("heading", level=2)).to_have_text(["Ada & Cleo", "Ben & Dev"])
    assert thumb.touches <= 6


def test_enter_goes_from_seat_to_seat_and_starts_the_game_from_the_last(new_phone, club):
    page = new_phone(club)
    table.link(page, "New game").tap()
    table.arrive(page, "New game")
    page.locator("[data-seat]").first.tap()
    for name in ("Ada", "Ben", "Cleo", "Dev"):
        page.keyboard.type(name)
        page.keyboard.press("Enter")
    table.arrive(page, "Round 1 of 4")
    assert page.locator(".teams h2").all_inner_texts() == ["Ada & Ben", "Cleo & Dev"]
