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


def count_both_teams(phone):
    notices.save_to_wait(phone, WENT_OUT, WENT_OUT_SCORE)
    table.expect_team(phone, "Cleo & Dev")
    notices.save_to_wait(phone, CAUGHT, CAUGHT_SCORE)
    table.carry_on(phone)


def save_and_correct_the_first_team(phone):
    notices.save_to_wait(phone, WENT_OUT, WENT_OUT_SCORE)
    table.switch_to(phone, "Ada & Ben")
    notices.save_to_wait(phone, {DIRTY: 3 + 1, LAID: 615 + 100}, CORRECTED)
    table.link(phone, "Back").click()


@both_origins
def test_the_game_goes_on_after_both_teams_are_counted_with_no_connection(phone, wifi, evening):
    wifi.state = DOWN
    phone.context.set_offline(True)
    expect(notices.out_of_touch(phone)).to_be_visible()
    table.score_round(phone)
    count_both_teams(phone)
    table.arrive(phone, "Round 2 of 4")
    table.expect_totals(phone, *BOTH)
    notices.expect_unsent(phone, "2 counts")
    expect(phone.locator(".connection p:visible")).to_have_count(1)
    table.play_round(phone, CAUGHT, WENT_OUT)
    assert evening.saves() == []
    wifi.state = UP
    phone.context.set_offline(False)
    notices.expect_all_sent(phone)
    table.expect_totals(phone, sum(BOTH), sum(BOTH))
    assert evening.saves() == [*BOTH, *reversed(BOTH)]


@both_origins
def test_melds_that_were_tapped_before_the_connection_went_are_saved(phone, wifi, evening):
    phone.evaluate("localStorage.way = 'melds'")
    table.score_round(phone)
    for team, rank, left, points in (("Ada & Ben", "Kings", "Four", 570 - 5), ("Cleo & Dev", "Aces", "Ten", 640 - 10)):
        table.expect_team(phone, team)
        piles.press(phone, rank, piles.NEXT, left)
        wifi.state = DOWN
        notices.save_to_wait(phone, {}, points)
    expect(table.round_end(phone)).to_contain_text("Cleo & Dev lead by 65", use_inner_text=True)
    table.carry_on(phone)
    wifi.state = UP
    notices.expect_all_sent(phone)
    expect(table.round_end(phone)).to_be_hidden()
    assert evening.saves() == [570 - 5, 640 - 10]


def test_a_team_saved_just_before_the_connection_went_is_on_the_pad(phone, wifi):
    table.score_round(phone)
    table.count(phone, WENT_OUT)
    table.save(phone)
    wifi.state = DOWN
    notices.save_to_wait(phone, CAUGHT, CAUGHT_SCORE)
    table.carry_on(phone)
    table.expect_totals(phone, *BOTH)
    notices.expect_unsent(phone, "1 count")


def test_an_abandoned_correction_does_not_come_back_with_no_connection(phone, wifi):
    table.score_round(phone)
    table.count(phone, WENT_OUT)
    table.save(phone)
    table.switch_to(phone, "Ada & Ben")
    table.count(phone, {DIRTY: 5})
    table.link(phone, "Back").click()
    table.arrive(phone, "Round 1 of 4")
    wifi.state = DOWN
    table.score_round(phone, "Ada & Ben")
    table.expect_running_total(phone, WENT_OUT_SCORE)


@both_origins
@pytest.mark.parametrize("trouble", [DOWN, LOGIN_PAGE, DROPS_REPLIES])
def test_counts_saved_on_failing_wifi_are_written_once_and_in_order(phone, wifi, evening, trouble):
    table.score_round(phone)
    wifi.state = trouble
    count_both_teams(phone)
    assert bool(evening.saves()) == (trouble == DROPS_REPLIES)
    wifi.state = UP
    notices.expect_all_sent(phone)
    table.expect_totals(phone, *BOTH)
    assert evening.saves() == BOTH
    assert copies.kinds_kept(phone) == {"way", "pad", "club", "rules", "game"}


@pytest.mark.parametrize("clock_moves", [0, -3_600_000])
def test_a_count_changed_after_its_reply_was_lost_is_no_conflict_with_itself(phone, wifi, evening, clock_moves):
    table.score_round(phone)
    wifi.state = DROPS_REPLIES
    phone.add_init_script(f"const now = Date.now; Date.now = () => now() + {clock_moves}")
    save_and_correct_the_first_team(phone)
    wifi.state = UP
    notices.expect_all_sent(phone)
    assert evening.saves() == [WENT_OUT_SCORE, CORRECTED]


def test_a_save_that_arrives_after_its_own_correction_does_not_replace_it(phone, wifi, evening):
    table.score_round(phone)
    wifi.state = DELAYS
    save_and_correct_the_first_team(phone)
    wifi.state = UP
    notices.expect_all_sent(phone)
    wifi.deliver_late()
    assert evening.saves() == [WENT_OUT_SCORE, CORRECTED]


@both_origins
def test_a_count_that_was_undone_can_be_saved_again_with_no_connection(phone, wifi, evening):
    for _ in range(2):
        wifi.state = DOWN
        table.score_round(phone)
        notices.save_to_wait(phone, {CLEAN: 1, LAID: 195}, 695)
        table.link(phone, "Back").click()
        wifi.state = UP
        notices.expect_all_sent(phone)
        table.expect_totals(phone, 695, 0)
        table.button(phone, "Undo").click()
        table.expect_totals(phone, 0, 0)
        phone.wait_for_load_state()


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


def test_neither_discarding_nor_going_back_needs_the_connection(phone, wifi):
    table.score_round(phone)
    table.count(phone, {CLEAN: 2})
    phone.reload()
    wifi.state = DOWN
    table.discard(phone)
    table.expect_running_total(phone, 0)
    table.link(phone, "Back").click()
    table.arrive(phone, "Round 1 of 4")
