"""A waiting count that the server won't take comes back as it was typed, or waits on."""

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


def see_the_question(phone, wifi, question):
    wifi.state = UP
    notices.wake(phone)
    table.button(phone, "See the question").click()
    expect(phone.get_by_role("alert").filter(has_text=question)).to_be_visible()
    phone.wait_for_load_state()
    expect(notices.outbox(phone)).to_have_count(0)


def test_a_waiting_count_that_is_refused_comes_back_as_typed(cut_off, wifi, evening):
    short = {RED_LAID: 1, LAID: "20+25", LEFT: 120}
    notices.save_to_wait(cut_off, short, 100 + 20 + 25 - 120)
    see_the_question(cut_off, wifi, "Round 1 opens at 50")
    table.expect_count(cut_off, short)
    cut_off.reload()
    table.expect_count(cut_off, short)
    assert evening.saves() == []


def test_a_waiting_count_that_is_doubted_can_be_saved_anyway(cut_off, wifi, evening):
    no_books = {table.OUT: True, LAID: "200+160"}
    notices.save_to_wait(cut_off, no_books, 100 + 200 + 160)
    see_the_question(cut_off, wifi, "Is this right?")
    table.expect_count(cut_off, no_books)
    table.button(cut_off, "Save anyway").click()
    table.expect_team(cut_off, "Cleo & Dev")
    assert evening.saves() == [100 + 200 + 160]


def test_a_waiting_count_never_replaces_one_saved_meanwhile(cut_off, wifi, evening):
    notices.save_to_wait(cut_off, CAUGHT, CAUGHT_SCORE)
    evening.enter_total(1, 900)
    see_the_question(cut_off, wifi, "has already saved a different count")
    table.expect_count(cut_off, CAUGHT)
    assert evening.saves() == [900]


def test_a_count_waits_while_its_link_is_replaced_and_goes_after_joining_again(cut_off, wifi, evening):
    notices.save_to_wait(cut_off, CAUGHT, CAUGHT_SCORE)
    evening.submit(f"{evening.club}links/scorer/replace/")
    wifi.state = UP
    notices.wake(cut_off)
    notices.expect_entry(cut_off, "Scan the club's new code")
    assert evening.saves() == []
    table.join(cut_off, evening.link())
    table.arrive(cut_off, "Thursday")
    expect(notices.outbox(cut_off)).to_have_count(0)
    assert evening.saves() == [CAUGHT_SCORE]


def test_a_lost_form_token_loses_no_waiting_count(cut_off, wifi, evening):
    notices.save_to_wait(cut_off, CAUGHT, CAUGHT_SCORE)
    cut_off.context.clear_cookies(name="scorekeeper_form")
    wifi.state = UP
    notices.wake(cut_off)
    expect(notices.outbox(cut_off)).to_have_count(0)
    assert evening.saves() == [CAUGHT_SCORE]
    table.count(cut_off, {LAID: 45})
    table.save_refused(cut_off, "Round 1 opens at 50")


def test_with_the_database_locked_the_phone_says_not_saved_and_keeps_the_count(phone, evening):
    table.score_round(phone)
    with evening.database() as database:
        database.execute("BEGIN IMMEDIATE")
        notices.save_to_wait(phone, CAUGHT, CAUGHT_SCORE)
        # The server waits ten seconds for the lock before it gives up.
        expect(phone.get_by_text("The computer couldn't write it down").first).to_be_visible(timeout=40_000)
        table.switch_to(phone, "Ada & Ben")
        table.expect_count(phone, CAUGHT)
        assert evening.saves() == []
    expect(notices.outbox(phone)).to_have_count(0)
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
