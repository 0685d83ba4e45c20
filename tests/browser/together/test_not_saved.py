"""A count that can't be taken comes back as it was typed, is asked about, or waits on."""

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.table import CAUGHT, LAID, LEFT, RED_LAID
from tests.browser.together import notices
from tests.browser.together.wifi import DOWN, UP
from tests.made_up import CAUGHT_SCORE


@pytest.fixture
def cut_off(phone, wifi):
    table.score_round(phone)
    wifi.state = DOWN
    return phone


def leave_waiting(phone):
    notices.save_to_wait(phone, CAUGHT, CAUGHT_SCORE)
    table.link(phone, "Back").click()
    notices.expect_unsent(phone, "1 count")


def test_a_count_that_gets_no_answer_is_refused_by_the_phone_and_stays_as_typed(cut_off, wifi, evening):
    short = {RED_LAID: 1, LAID: "20+25", LEFT: 120}
    table.count(cut_off, short)
    table.save_refused(cut_off, "Round 1 opens at 50")
    table.expect_count(cut_off, short)
    wifi.state = UP
    cut_off.goto(evening.count_page)
    table.expect_count(cut_off, short)
    assert evening.saves() == []


def test_a_count_that_the_phone_doubts_can_be_saved_anyway_and_is_not_asked_about_again(cut_off, wifi, evening):
    table.count(cut_off, {table.OUT: True, LAID: "200+160"})
    table.save_refused(cut_off, "you are short of 2 clean, 2 dirty, 1 wild")
    table.button(cut_off, "Save anyway").click()
    table.expect_team(cut_off, "Cleo & Dev")
    table.link(cut_off, "Back").click()
    wifi.state = UP
    notices.expect_all_sent(cut_off)
    expect(cut_off.locator(".findings p, [data-question]")).to_have_count(0)
    assert evening.saves() == [100 + 200 + 160]


def test_a_waiting_count_never_replaces_one_saved_meanwhile(cut_off, wifi, evening):
    leave_waiting(cut_off)
    evening.enter_total(1, 900)
    wifi.state = UP
    expect(cut_off.locator("[data-question] .total td")).to_have_text(["900", table.written(CAUGHT_SCORE)])
    assert evening.saves() == [900]
    table.button(cut_off, "Use the sent count").click()
    table.expect_totals(cut_off, CAUGHT_SCORE, 0)
    cut_off.goto(evening.club)
    expect(notices.unsent(cut_off)).to_be_hidden()


def test_a_lost_form_token_loses_no_waiting_count(cut_off, wifi, evening):
    leave_waiting(cut_off)
    cut_off.context.clear_cookies(name="scorekeeper_form")
    wifi.state = UP
    notices.expect_all_sent(cut_off)
    assert evening.saves() == [CAUGHT_SCORE]


def test_with_the_database_locked_the_phone_says_so_and_keeps_the_count(phone, evening):
    table.score_round(phone)
    with evening.database() as database:
        database.execute("BEGIN IMMEDIATE")
        leave_waiting(phone)
        # The server waits ten seconds for the lock before it gives up.
        expect(phone.get_by_text("The computer couldn't write it down")).to_be_visible(timeout=40_000)
        assert evening.saves() == []
    notices.expect_all_sent(phone)
    assert evening.saves() == [CAUGHT_SCORE]


def test_on_a_phone_with_no_pad_a_count_waits_as_typed_and_the_server_judges_it(cut_off, wifi, evening):
    cut_off.evaluate("for (const key of Object.keys(localStorage)) if (/^rules:/.test(key)) delete localStorage[key]")
    for counts in ({LAID: 45}, CAUGHT):
        table.count(cut_off, counts)
        table.save_button(cut_off).click()
        table.expect_team(cut_off, "Cleo & Dev")
    notices.expect_unsent(cut_off, "2 counts")
    wifi.state = UP
    table.button(cut_off, "See the question").click()
    expect(cut_off.get_by_role("alert").filter(has_text="Round 1 opens at 50")).to_be_visible()
    table.expect_count(cut_off, {LAID: 45})
    assert evening.saves() == [CAUGHT_SCORE]


def test_a_slow_refusal_never_saves_the_team_that_is_showing_by_then(phone, evening):
    table.score_round(phone, "Cleo & Dev")
    table.count(phone, CAUGHT)
    table.switch_to(phone, "Ada & Ben")
    table.count(phone, {LAID: 45})
    phone.evaluate("""() => {
      document.querySelector("[data-save]").click();
      document.querySelector("[data-tab][value='2']").click();
    }""")
    expect(table.button(phone, "See the question")).to_be_visible()
    table.expect_count(phone, CAUGHT)
    assert evening.saves() == []
