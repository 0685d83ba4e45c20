"""The table's pages as plain forms."""

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.table import LAID
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE


@pytest.fixture
def phone(new_phone, club, game):
    return table.open_game(new_phone(club, java_script_enabled=False), game)


def test_a_round_is_scored_and_switching_tabs_keeps_what_was_typed(phone):
    table.score_round(phone)
    table.count(phone, table.WENT_OUT)
    table.switch_to(phone, "Cleo & Dev")
    table.count(phone, table.CAUGHT)
    table.switch_to(phone, "Ada & Ben")
    table.expect_count(phone, table.WENT_OUT)
    table.save(phone)
    table.expect_team(phone, "Cleo & Dev")
    table.expect_count(phone, table.CAUGHT)
    table.save(phone)
    table.expect_totals(phone, WENT_OUT_SCORE, CAUGHT_SCORE)


def test_a_refused_count_comes_back_as_it_was_typed(phone):
    table.score_round(phone)
    table.count(phone, table.CAUGHT | {LAID: "34o"})
    table.save_refused(phone, "“34o” is not a number")
    table.expect_count(phone, table.CAUGHT | {LAID: "34o"})


def test_the_opening_check_adds_up_each_card(phone):
    table.link(phone, "Can we open?").click()
    for card, worth in (("K", 10), ("K", 10 + 10), ("K", 3 * 10), ("2", 3 * 10 + 20)):
        table.button(phone, card).click()
        expect(phone.get_by_text(f"{worth} of 50")).to_be_visible()
    table.button(phone, "We opened").click()
    expect(phone.get_by_text("✓ Opened")).to_be_visible()
