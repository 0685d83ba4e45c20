"""With the server gone, nothing leads to the browser's error page."""

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.together import notices
from tests.browser.together.conftest import HOSTS
from tests.browser.together.wifi import DOWN, UP


@pytest.mark.parametrize("origin", HOSTS)
def test_undo_says_why_not_and_stays_and_works_once_the_connection_is_back(phone, wifi, evening):
    evening.enter_total(1, 900)
    table.expect_totals(phone, 900, 0)
    wifi.state = DOWN
    table.button(phone, "Undo").click()
    notices.expect_to_stay(phone, "Round 1 of 4")
    table.link(phone, "Standings").click()
    notices.expect_to_stay(phone, "Round 1 of 4")
    wifi.state = UP
    table.button(phone, "Undo").click()
    table.expect_totals(phone, 0, 0)


def test_a_form_keeps_what_was_typed(phone, wifi):
    table.more(phone, "Game options")
    phone.get_by_label("Note").fill("At the cabin")
    wifi.state = DOWN
    phone.locator("button[form=setup]:visible, #setup button:visible").last.click()
    notices.expect_to_stay(phone, "Game options")
    expect(phone.get_by_label("Note")).to_have_value("At the cabin")


def test_the_browsers_back_stays_until_the_connection_is_back(phone, wifi):
    table.link(phone, "Standings").click()
    table.arrive(phone, "All time")
    wifi.state = DOWN
    expect(notices.out_of_touch(phone)).to_be_visible()
    phone.evaluate("history.back()")
    notices.expect_to_stay(phone, "All time")
    wifi.state = UP
    phone.evaluate("history.back()")
    table.arrive(phone, "Round 1 of 4")


def test_the_browsers_back_on_the_pad_goes_up_a_screen(phone, wifi):
    wifi.state = DOWN
    table.score_round(phone)
    for heading in ("Round 1 of 4", "Score pad"):
        phone.evaluate("history.back()")
        table.arrive(phone, heading)


def test_a_new_game_that_was_set_up_as_the_connection_went_starts_on_the_pad(phone, wifi, evening):
    phone.goto(evening.club)
    table.seat(phone, "Ada", "Cleo", "Ben", "Zoë")
    phone.get_by_label("House rules").select_option(label="Kitchen table")
    wifi.state = DOWN
    table.button(phone, "Start game").click()
    notices.expect_unsent(phone, "1 game")
    wifi.state = UP
    notices.expect_all_sent(phone)
    expect(phone.locator(".teams h2")).to_have_text(["Ada & Cleo", "Ben & Zoë"])
    expect(phone.locator("h1 + p")).to_contain_text("Kitchen table")


def test_typed_scores_that_could_not_be_saved_are_still_asked_about_on_leaving(phone, wifi, evening):
    phone.goto(f"{evening.game}paper/")
    phone.locator("[name=r1-t1]").fill("900")
    wifi.state = DOWN
    table.button(phone, "Save the scores").click()
    expect(phone.get_by_text("That needs Scorekeeper")).to_be_visible()
    expect(phone.locator("#paper")).to_have_attribute("data-unsaved", "yes")


def test_the_pad_leads_on_only_to_our_own_pages(phone, wifi):
    ours = phone.evaluate("location.origin")
    phone.goto(f"/pad/#/.//127.0.0.1:{wifi.server_port}/healthz")
    phone.wait_for_url(lambda address: "/pad/" not in address)
    assert phone.evaluate("location.origin") == ours


def test_a_pad_that_has_lost_a_script_still_leads_to_the_club(phone):
    phone.route("**/scripts/pad/file*", lambda route: route.fulfill(status=404))
    phone.goto("/pad/#start")
    table.link(phone, "Go to my games").click()
    table.arrive(phone, "Thursday")
