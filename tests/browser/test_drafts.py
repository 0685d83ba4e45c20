"""A half-counted round stays on the phone until it is saved, and no longer."""

from playwright.sync_api import expect

from tests import made_up
from tests.browser import table
from tests.browser.table import BLACK_CAUGHT, CLEAN, DIRTY, LAID, LEFT, OUT, RED_LAID, WILD
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE

EMPTY = {CLEAN: 0, DIRTY: 0, WILD: 0, RED_LAID: 0, OUT: False, LAID: "", LEFT: ""}
HALF = {CLEAN: 2, DIRTY: 7, OUT: True, LAID: "200+160", BLACK_CAUGHT: 1}
HALF_SCORE = 2 * 500 + 7 * 300 + 100 + 200 + 160 - 5


def test_a_reload_keeps_both_teams_half_counted_round(phone):
    table.score_round(phone)
    table.count(phone, HALF)
    table.switch_to(phone, "Cleo & Dev")
    table.count(phone, {CLEAN: 1})
    phone.reload()
    table.expect_team(phone, "Cleo & Dev")
    table.expect_count(phone, EMPTY | {CLEAN: 1})
    table.switch_to(phone, "Ada & Ben")
    table.expect_count(phone, HALF)
    table.expect_running_total(phone, HALF_SCORE)


def test_a_closed_tab_keeps_a_half_counted_round(phone, game):
    table.score_round(phone)
    table.count(phone, HALF)
    phone.close()
    page = table.open_game(phone.context.new_page(), game)
    table.score_round(page)
    table.expect_count(page, HALF)
    expect(table.panel(page).get_by_text("Not saved yet.")).to_be_visible()


def test_a_half_counted_round_can_be_discarded(phone):
    table.score_round(phone)
    table.count(phone, HALF)
    phone.reload()
    table.discard(phone)
    table.expect_count(phone, EMPTY)
    table.expect_running_total(phone, 0)


def test_a_new_round_starts_empty(phone):
    table.play_round(phone, table.WENT_OUT, table.CAUGHT)
    table.score_round(phone)
    table.expect_round(phone, 2)
    for team in ("Ada & Ben", "Cleo & Dev"):
        table.switch_to(phone, team)
        table.expect_count(phone, EMPTY)
        table.expect_running_total(phone, 0)


def test_a_correction_opens_filled_in_and_one_more_dirty_book_adds_300(phone):
    table.play_round(phone, table.WENT_OUT, table.CAUGHT)
    table.correct(phone, 1, "Ada & Ben")
    table.expect_count(phone, table.WENT_OUT)
    table.expect_running_total(phone, WENT_OUT_SCORE)
    expect(table.panel(phone).locator("[data-draft]")).to_be_hidden()
    table.count(phone, {DIRTY: 3 + 1})
    table.save(phone)
    table.expect_totals(phone, WENT_OUT_SCORE + 300, CAUGHT_SCORE)


def test_a_draft_older_than_another_phones_save_waits_to_be_asked_for(phone, game, owner):
    table.score_round(phone)
    table.count(phone, HALF)
    made_up.count(game, owner, 1, 0, made_up.CAUGHT)
    phone.reload()
    table.expect_count(phone, table.CAUGHT)
    table.button(phone, "Bring it back").click()
    table.expect_count(phone, HALF)
    table.expect_running_total(phone, HALF_SCORE)


def test_a_kept_draft_still_asks_before_replacing_what_another_phone_then_saves(phone, game, owner):
    table.score_round(phone)
    table.count(phone, table.WENT_OUT)
    phone.reload()
    made_up.count(game, owner, 1, 0, made_up.CAUGHT)
    table.save_refused(phone, "has already saved a different count")
    table.button(phone, "Keep theirs").click()
    table.expect_team(phone, "Cleo & Dev")
    table.switch_to(phone, "Ada & Ben")
    table.expect_count(phone, table.CAUGHT)
    expect(table.panel(phone).locator("[data-draft]")).to_be_hidden()
