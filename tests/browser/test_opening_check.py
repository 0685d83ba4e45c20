"""The opening check, which answers on the phone."""

import random

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests import made_up
from tests.browser import table
from tests.browser.thumb import Thumb


@pytest.fixture
def checking(phone):
    table.link(phone, "Can we open?").click()
    table.arrive(phone, "Can we open?")
    return phone


def lay(page, *cards):
    thumb = Thumb(page)
    for card in cards:
        thumb.tap(table.button(page.locator(".keys"), card))


def expect_melds(page, *melds):
    expect(page.locator(".meld > span")).to_have_text([meld.replace("2", "2★") for meld in melds])


def test_three_kings_and_a_two_open_round_1(checking, new_phone, club, game):
    lay(checking, "K", "K", "K")
    expect(checking.get_by_text(f"{50 - 3 * 10} short.")).to_be_visible()
    expect(table.button(checking, "We opened")).to_be_disabled()
    lay(checking, "2")
    table.button(checking, "We opened").click()
    expect(checking.get_by_text("✓ Opened")).to_be_visible()
    expect(table.open_game(new_phone(club, "viewer"), game).get_by_text("✓ Opened")).to_have_count(1)


def test_each_tap_is_answered_with_no_connection(checking):
    checking.context.set_offline(True)
    lay(checking, "K", "5", "K", "5", "5", "K", "2")
    expect_melds(checking, "KKK2", "555")
    expect(checking.get_by_text(f"{3 * 10 + 20 + 3 * 5} of 50")).to_be_visible()
    expect(table.button(checking, "We opened")).to_be_enabled()


def test_a_reload_keeps_the_cards_and_one_can_be_taken_back(checking):
    lay(checking, "A", "A", "A", "9")
    expect_melds(checking, "AAA", "9")
    checking.reload()
    table.button(checking, "Undo").click()
    expect_melds(checking, "AAA")
    expect(checking.get_by_text(f"{3 * 20} of 50")).to_be_visible()


def test_the_cards_are_there_after_a_look_at_the_rule(checking):
    lay(checking, "A", "A", "2", "2")
    for go_back in (checking.go_back, table.link(checking, "Back").click):
        table.link(checking, "See the rule").click()
        checking.wait_for_url("**/rules/**")
        go_back()
        expect_melds(checking, "AA22")


@pytest.mark.parametrize("house_rules", ["classic", "kitchen-table"])
def test_the_phone_shows_what_the_server_would_for_any_taps(new_phone, club, owner, house_rules):
    luck, game = random.Random(house_rules), made_up.game(owner, house_rules=house_rules)
    page, plain = new_phone(club), new_phone(club, java_script_enabled=False)
    for _ in range(6):
        page.goto(reverse("opening", args=[game.id, 1, 1]))
        for _ in range(luck.randrange(2, 16)):
            taps = luck.choice([*["K"] * 6, "A", "A", "5", "2", "2", "joker", "back", "meld0", "wilds"])
            page.evaluate("tap => document.querySelector(`[name=tap][value='${tap}']`)?.click()", taps)
        plain.goto(page.url)
        shown = ".melds, .meld[aria-pressed=true], .chosen [data-if]:visible, .worth, .primary:enabled"
        assert page.locator(shown).all_inner_texts() == plain.locator(shown).all_inner_texts(), page.url
