"""Counting on a small phone with large text, with no scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser import piles, table
from tests.browser.thumb import Thumb, centre


@pytest.fixture(params=[(320, 568, 32), (390, 664, 24)], ids=str)
def counting(request, phone):
    width, height, text = request.param
    phone.set_viewport_size({"width": width, "height": height})
    phone.context.new_cdp_session(phone).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    table.score_round(phone)
    return phone


def test_every_key_and_going_out_are_in_view_and_no_key_moves_under_the_thumb(counting):
    thumb = Thumb(counting)

    def tap(*names):
        for key in (piles.key(counting, name) for name in names):
            where = centre(key)
            thumb.tap(key)
            assert centre(key) == pytest.approx(where, abs=2)

    tap("Kings", "Queens", "+ two", "Tens", "3", "Wild", "Aces", "Fours")
    thumb.tap(piles.key(counting, piles.NEXT))
    tap("King", "King")
    thumb.tap(table.chip(counting, table.RED_LAID, 1))
    thumb.tap(table.field(counting, table.OUT))
    laid = (500 + 70) + (300 + 60 + 20) + 30 + (1500 + 140) + (500 + 140) + (500 + 35)
    table.expect_running_total(counting, laid - 2 * 10 + 100 + 100)


def test_it_says_how_many_piles_there_are_when_some_are_out_of_sight(counting):
    note = counting.get_by_text("↕").filter(visible=True)
    piles.press(counting, "Kings")
    expect(note).to_have_count(0)
    piles.press(counting, "Queens", "Jacks", "Tens", "Nines", "Eights", "Sevens", "Sixes", "Fives")
    expect(note).to_have_text("↕ 9 piles")


def test_a_questions_answers_are_on_the_screen_with_it(counting):
    piles.press(counting, "Kings", piles.NEXT)
    table.save_refused(counting, "No cards are left")
    assert centre(table.link(counting, "Fix it")) and centre(table.button(counting, "Save anyway"))
