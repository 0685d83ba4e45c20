"""A count saved with no answer from the server waits on the phone, and is then written once."""

import pytest
from playwright.sync_api import expect

from tests.browser import piles, table
from tests.browser.table import CAUGHT, CLEAN, DIRTY, LAID, WENT_OUT
from tests.browser.together import copies, notices
from tests.browser.together.wifi import DELAYS, DOWN, DROPS_REPLIES, LOGIN_PAGE, UP
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE

both_origins = pytest.mark.parametrize("origin", ["secure", "insecure"])
BOTH = [WENT_OUT_SCORE, CAUGHT_SCORE]
CORRECTED = WENT_OUT_SCORE + 300 + 100


def correct_the_first_team(phone):
    table.switch_to(phone, "Ada & Ben")
    notices.save_to_wait(phone, {DIRTY: 3 + 1, LAID: 615 + 100}, CORRECTED)


def count_both_teams(phone):
    notices.save_to_wait(phone, WENT_OUT, WENT_OUT_SCORE)
    table.expect_team(phone, "Cleo & Dev")
    notices.save_to_wait(phone, CAUGHT, CAUGHT_SCORE)


@both_origins
def test_a_round_is_counted_from_the_scoreboard_with_no_connection(phone, wifi, evening):
    wifi.state = DOWN
    phone.context.set_offline(True)
    expect(notices.out_of_touch(phone)).to_be_visible()
    table.score_round(phone)
    count_both_teams(phone)
    table.link(phone, "Back").click()
    table.arrive(phone, "Round 1 of 4")
    expect(notices.outbox(phone)).to_have_count(2)
    assert evening.saves() == []
    wifi.state = UP
    phone.context.set_offline(False)
    table.expect_totals(phone, *BOTH)
    expect(notices.outbox(phone)).to_have_count(0)
    assert evening.saves() == BOTH


@both_origins
def test_a_round_of_melds_with_no_connection_leads_to_the_scoreboard_when_it_returns(phone, wifi, evening):
    phone.evaluate("localStorage.way = 'melds'")
    wifi.state = DOWN
    expect(notices.out_of_touch(phone)).to_be_visible()
    table.score_round(phone)
    for team, rank, left, points in (("Ada & Ben", "Kings", "Four", 570 - 5), ("Cleo & Dev", "Aces", "Ten", 640 - 10)):
        table.expect_team(phone, team)
        piles.press(phone, rank, piles.NEXT, left)
        notices.save_to_wait(phone, {}, points)
    wifi.state = UP
    expect(table.round_end(phone)).to_be_visible()
    assert evening.saves() == [570 - 5, 640 - 10]


def test_a_change_made_after_save_outlasts_a_question_about_the_earlier_count(phone, wifi, evening):
    table.score_round(phone)
    wifi.state = DOWN
    notices.save_to_wait(phone, {LAID: 45}, 45)
    table.switch_to(phone, "Ada & Ben")
    table.count(phone, {LAID: 145})
    wifi.state = UP
    with phone.expect_event("load"):
        table.button(phone, "See the question").click()
    table.expect_count(phone, {LAID: 145})
    table.save(phone)
    assert evening.saves() == [145]


def test_an_abandoned_correction_does_not_come_back_with_no_connection(phone, wifi):
    table.score_round(phone)
    table.count(phone, WENT_OUT)
    table.save(phone)
    table.switch_to(phone, "Ada & Ben")
    table.count(phone, {DIRTY: 5})
    table.link(phone, "Back").click()
    table.arrive(phone, "Round 1 of 4")
    copies.expect_spare_count(phone)
    wifi.state = DOWN
    expect(notices.out_of_touch(phone)).to_be_visible()
    table.score_round(phone, "Ada & Ben")
    table.expect_running_total(phone, WENT_OUT_SCORE)


@both_origins
@pytest.mark.parametrize(
    ("trouble", "written_meanwhile"), [(DOWN, []), (LOGIN_PAGE, []), (DROPS_REPLIES, [WENT_OUT_SCORE])]
)
def test_counts_saved_on_failing_wifi_are_written_once_and_in_order(phone, wifi, evening, trouble, written_meanwhile):
    table.score_round(phone)
    wifi.state = trouble
    count_both_teams(phone)
    assert evening.saves() == written_meanwhile
    wifi.state = UP
    table.expect_totals(phone, *BOTH)
    assert evening.saves() == BOTH
    assert phone.evaluate("Object.keys(localStorage)") == ["way"]


def test_the_connection_can_go_again_in_the_next_round(phone, wifi, evening):
    wifi.state = DOWN
    table.score_round(phone)
    notices.save_to_wait(phone, WENT_OUT, WENT_OUT_SCORE)
    table.link(phone, "Back").click()
    table.arrive(phone, "Round 1 of 4")
    evening.enter_total(2, 900)
    with phone.expect_event("load"):
        wifi.state = UP
    copies.expect_spare_count(phone)
    wifi.state = DOWN
    table.score_round(phone)
    table.expect_round(phone, 2)
    notices.save_to_wait(phone, CAUGHT, CAUGHT_SCORE)
    assert evening.saves() == [900, WENT_OUT_SCORE]


def test_a_count_changed_after_its_reply_was_lost_is_no_conflict_with_itself(phone, wifi, evening):
    table.score_round(phone)
    wifi.state = DROPS_REPLIES
    notices.save_to_wait(phone, WENT_OUT, WENT_OUT_SCORE)
    correct_the_first_team(phone)
    wifi.state = UP
    expect(notices.outbox(phone)).to_have_count(0)
    assert evening.saves() == [WENT_OUT_SCORE, CORRECTED]


def test_a_save_that_arrives_after_its_own_correction_does_not_replace_it(phone, wifi, evening):
    table.score_round(phone)
    wifi.state = DELAYS
    notices.save_to_wait(phone, WENT_OUT, WENT_OUT_SCORE)
    correct_the_first_team(phone)
    wifi.state = UP
    expect(notices.outbox(phone)).to_have_count(0)
    wifi.deliver_late()
    assert evening.saves() == [CORRECTED]


def test_a_correction_is_saved_though_the_phones_clock_has_gone_back(phone, wifi, evening):
    table.score_round(phone)
    wifi.state = DROPS_REPLIES
    notices.save_to_wait(phone, WENT_OUT, WENT_OUT_SCORE)
    phone.evaluate("() => { const now = Date.now; Date.now = () => now() - 3600000 }")
    correct_the_first_team(phone)
    wifi.state = UP
    notices.outbox(phone).locator("[data-open]:visible").click()
    table.expect_team(phone, "Cleo & Dev")
    assert evening.saves() == [WENT_OUT_SCORE, CORRECTED]


def test_a_waiting_count_outlasts_its_tab(phone, wifi, evening):
    table.score_round(phone)
    wifi.state = DOWN
    count_both_teams(phone)
    phone.close()
    wifi.state = UP
    tabs = [phone.context.new_page() for _ in range(2)]
    for tab in tabs:
        tab.goto(evening.game, wait_until="commit")
    for tab in tabs:
        table.expect_totals(tab, *BOTH)
    assert evening.saves() == BOTH


def test_neither_discarding_nor_going_back_leads_off_the_count_page_with_no_connection(phone, wifi):
    table.score_round(phone)
    table.count(phone, {CLEAN: 2})
    phone.reload()
    wifi.state = DOWN
    table.discard(phone)
    table.expect_running_total(phone, 0)
    notices.save_to_wait(phone, CAUGHT, CAUGHT_SCORE)
    table.link(phone, "Back").click()
    expect(phone.locator("html")).to_have_attribute("data-touch", "lost")
    table.expect_team(phone, "Cleo & Dev")
