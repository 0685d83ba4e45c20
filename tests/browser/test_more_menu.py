"""The header's More menu."""

import pytest
from playwright.sync_api import expect

from tests import made_up
from tests.browser import table


def opened(page):
    page.locator(".more-menu > summary").click()
    expect(table.link(page, "History")).to_be_visible()
    return page


@pytest.mark.parametrize("scripts", [True, False])
def test_a_tap_elsewhere_closes_it_and_does_nothing_more(new_phone, club, game, scripts):
    page = table.open_game(new_phone(club, java_script_enabled=scripts), game)
    beneath, address = table.link(page, "Standings").bounding_box(), page.url
    opened(page).touchscreen.tap(beneath["x"] + 20, beneath["y"] + 20)
    expect(table.link(page, "History")).to_be_hidden()
    assert page.url == address


def test_escape_closes_it_and_gives_the_focus_back(phone):
    table.link(opened(phone), "History").focus()
    phone.keyboard.press("Escape")
    expect(table.link(phone, "History")).to_be_hidden()
    expect(phone.locator(".more-menu > summary")).to_be_focused()


def test_a_live_update_leaves_it_open_with_the_size_that_was_chosen(phone, game, owner):
    table.button(opened(phone), "Larger").click()
    made_up.count(game, owner, 1, 0, made_up.WENT_OUT)
    expect(phone.get_by_text("Yet to count: Cleo & Dev")).to_be_attached()
    expect(phone.locator(".more-menu").get_by_role("button", pressed=True)).to_have_text("Larger")
    expect(table.link(phone, "History")).to_be_visible()
