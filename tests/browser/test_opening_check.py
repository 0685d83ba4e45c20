"""The opening check, tapped faster than the server answers."""

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.thumb import Thumb

CHECKS = "**/opening/?*"


@pytest.fixture
def checking(phone):
    table.link(phone, "Check opening: Ada & Ben").click()
    table.arrive(phone, "Can we open?")
    return phone


def lay(page, *cards):
    thumb = Thumb(page)
    for card in cards:
        thumb.tap(table.button(page.locator(".keys"), card))


def expect_melds(page, *melds):
    expect(page.locator(".meld > span")).to_have_text(list(melds))


def test_three_kings_and_a_two_open_round_1(checking, new_phone, club, game):
    lay(checking, "K", "K", "K")
    expect(checking.get_by_text(f"{50 - 3 * 10} short.")).to_be_visible()
    expect(table.button(checking, "We opened")).to_be_disabled()
    lay(checking, "2")
    table.button(checking, "We opened").click()
    expect(table.link(checking, "Opened: Ada & Ben")).to_be_visible()
    expect(table.open_game(new_phone(club, "viewer"), game).get_by_text("✓ Opened")).to_have_count(1)


def test_no_tap_is_lost_while_the_server_is_slow(checking):
    checking.route(CHECKS, lambda unanswered: None, times=6)
    lay(checking, "K", "5", "K", "5", "5", "K", "2")
    expect_melds(checking, "KKK2", "555")
    expect(checking.get_by_text(f"{3 * 10 + 20 + 3 * 5} of 50")).to_be_visible()


def test_a_reload_keeps_the_cards_and_one_can_be_taken_back(checking):
    lay(checking, "A", "A", "A", "9")
    expect_melds(checking, "AAA", "9")
    checking.reload()
    table.button(checking, "Take back").click()
    expect_melds(checking, "AAA")
    expect(checking.get_by_text(f"{3 * 20} of 50")).to_be_visible()


def test_cards_tapped_out_of_reach_of_the_server_are_checked_when_it_is_back(checking):
    warning = checking.get_by_text("can't be reached")
    checking.context.set_offline(True)
    lay(checking, "A", "A")
    expect(warning).to_be_visible()
    checking.context.set_offline(False)
    lay(checking, "A")
    expect_melds(checking, "AAA")
    expect(warning).to_be_hidden()
