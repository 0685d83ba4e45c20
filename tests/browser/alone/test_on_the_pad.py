"""What the pad can do by itself, besides counting."""

import re

import pytest
from playwright.sync_api import expect

from rules.presets import PRESETS
from tests.browser import piles, table
from tests.browser.alone import pad
from tests.browser.table import CAUGHT, CLEAN, LAID, LEFT, OUT, RED_CAUGHT, WENT_OUT
from tests.browser.together import notices
from tests.browser.together.wifi import DOWN, UP
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE


@pytest.fixture
def alone(phone, wifi):
    wifi.state = DOWN
    pad.open_it(phone)
    return phone


def send(phone, wifi):
    table.carry_on(phone)
    wifi.state = UP
    notices.expect_all_sent(phone)
    expect(phone.locator("[data-question]")).to_have_count(0)


def test_an_opening_and_an_exact_cut_are_noted_and_the_cut_waits_in_the_count(alone, wifi, evening):
    pad.start(alone, "Ada", "Ben", "Cleo", shape="1-1-1", rules="Kitchen table")
    alone.locator(".unfold").click()
    alone.get_by_role("button", name=re.compile("Exact cut.*Ben")).click()
    table.link(alone, "Can I open?").click()
    for _ in range(4):
        alone.locator("[name=tap][value=A]").click()
    table.button(alone, "I opened").click()
    expect(alone.locator(".teams .state")).to_have_text(["✓ Opened", "✓ Exact cut", ""], use_inner_text=True)
    table.score_round(alone, "Ben")
    expect(table.panel(alone).get_by_role("radiogroup", name="Exact cut").get_by_role("radio")).to_have_count(2)
    notices.save_to_wait(alone, {LAID: 80, LEFT: 5}, 100 + 80 - 5)
    table.link(alone, "Back").click()
    send(alone, wifi)
    table.expect_totals(alone, 0, 100 + 80 - 5, 0)
    expect(alone.locator(".teams .state").first).to_have_text("✓ Opened")


def test_the_minimum_follows_the_running_score_and_the_game_ends_at_its_target(alone, wifi):
    rules = PRESETS["ten-thousand"]
    low, high = (rules.opening(2, total) for total in (0, 9000))
    pad.start(alone, "Ada", "Ben", shape="1-1", rules=rules.name)
    pad.enter_totals(alone, (9000, 0))
    table.score_round(alone)
    table.count(alone, {LAID: low})
    table.save_refused(alone, f"Round 2 opens at {high}, and you have {low} on the table.")
    notices.save_to_wait(alone, {LAID: 1000}, 1000)
    notices.save_to_wait(alone, {LAID: low}, low)
    expect(alone.locator(".winner")).to_contain_text("Ada wins", use_inner_text=True)
    send(alone, wifi)
    table.expect_totals(alone, 10_000, low)


@pytest.mark.parametrize(("answer", "moved"), [("It was Cleo & Dev: move it here", 100), ("It wasn't Cleo", 0)])
def test_a_second_team_out_is_refused_until_the_table_says_which_it_was(alone, wifi, answer, moved):
    alone.locator("a.game").click()
    table.score_round(alone)
    notices.save_to_wait(alone, WENT_OUT, WENT_OUT_SCORE)
    table.count(alone, WENT_OUT)
    table.save_refused(alone, "Only one team goes out in a round, and Ada & Ben went out in round 1.")
    alone.get_by_role("button", name=answer).click()
    expect(table.round_end(alone)).to_be_visible()
    send(alone, wifi)
    table.expect_totals(alone, WENT_OUT_SCORE - moved, WENT_OUT_SCORE - 100 + moved)


def test_a_box_that_cant_be_read_says_why_and_nothing_is_saved(alone):
    alone.locator("a.game").click()
    table.score_round(alone)
    table.save_refused(alone, "Enter the points of the cards laid, or 0")
    for slip, cause in [
        ({LAID: "12o"}, "“12o” can't be read"),
        ({LAID: 100_000}, "at most 99,999"),
        ({LAID: 100, RED_CAUGHT: 100}, "at most 99."),
        ({RED_CAUGHT: 0, LEFT: "-20+15"}, "leave the minus sign out"),
        ({LEFT: "", OUT: False}, "Cards left is empty"),
        ({LEFT: 5, CLEAN: 3}, "Count the cards inside your books too."),
    ]:
        table.count(alone, slip)
        table.save_refused(alone, cause)
    table.link(alone, "Back").click()
    expect(notices.unsent(alone)).to_be_hidden()


def test_saved_melds_come_back_as_piles_to_correct_and_the_rules_card_leads_back(alone, wifi):
    alone.evaluate("localStorage.way = 'melds'")
    alone.locator("a.game").click()
    table.score_round(alone)
    piles.lay(alone, "K K K K K K 2", "9 9 9")
    piles.press(alone, piles.NEXT, "Ten", "Red three")
    saved = 300 + 6 * 10 + 20 + 3 * 10 - 10 - 100
    notices.save_to_wait(alone, {}, saved)
    table.switch_to(alone, "Ada & Ben")
    piles.expect_piles(alone, "Dirty book: 6 kings, two", "Meld: 3 nines")
    piles.press(alone, "Aces", piles.NEXT)
    table.count(alone, {OUT: True})
    table.save_refused(alone, "Going out needs")
    table.link(alone, "See the rule").click()
    table.arrive(alone, "Classic")
    table.link(alone, "Back").click()
    notices.save_to_wait(alone, {OUT: False}, saved + 640)
    table.link(alone, "Back").click()
    send(alone, wifi)
    table.expect_totals(alone, saved + 640, 0)


def test_a_full_phone_says_that_the_count_is_not_saved(alone):
    alone.locator("a.game").click()
    table.score_round(alone)
    table.count(alone, CAUGHT)
    alone.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }")
    table.save_refused(alone, "no room left")
    table.expect_running_total(alone, CAUGHT_SCORE)


def test_names_are_checked_and_stay_text(alone, wifi):
    table.link(alone, "New game").click()
    table.button(alone, "Ada").click()
    table.button(alone, "Start game").click()
    expect(alone.get_by_role("alert").filter(has_text="This seat is empty.")).to_be_visible()
    alone.locator("[data-seat]").nth(1).fill(" ADA")
    alone.get_by_label("Table").select_option("1-1")
    table.button(alone, "Start game").click()
    expect(alone.get_by_role("alert").filter(has_text="ADA already has a seat.")).to_be_visible()
    alone.locator("[data-seat]").nth(1).fill("<b>Bo</b>")
    table.button(alone, "Start game").click()
    expect(alone.locator(".teams h2")).to_have_text(["Ada", "<b>Bo</b>"])
    send(alone, wifi)
    expect(alone.locator(".teams h2")).to_have_text(["Ada", "<b>Bo</b>"])


def test_starting_the_same_players_again_puts_their_unscored_game_right(alone, wifi, evening):
    pad.start(alone, "Ada", "Cleo", "Ben", "Zoë")
    table.link(alone, "Games").click()
    pad.start(alone, "Ada", "Zoë", "Ben", "Cleo", rules="Kitchen table")
    send(alone, wifi)
    expect(alone.locator("h1 + p")).to_contain_text("Kitchen table")
    assert len(evening.games()) == 1 + 1


def test_play_again_starts_a_new_game_though_an_earlier_one_was_left_unfinished(alone):
    alone.locator("a.game").click()
    pad.enter_totals(alone, (700, 70))
    table.link(alone, "Games").click()
    table.link(alone, "New game").click()
    for name in ("Ada", "Ben", "Cleo", "Dev"):
        table.button(alone, name).click()
    table.button(alone, "Start game").click()
    expect(alone.get_by_role("alert").filter(has_text="already have a game today")).to_be_visible()
    table.button(alone, "Start game").click()
    table.arrive(alone, "Round 1")
    pad.enter_totals(alone, *[(100, 10)] * 4)
    notices.expect_unsent(alone, "scores from 2 games")
    table.button(alone, "Play again").click()
    table.arrive(alone, "Round 1")
    table.expect_totals(alone, 0, 0)
    table.link(alone, "Games").click()
    expect(alone.locator("a.game").first).to_be_in_viewport(ratio=1)
    alone.locator("a.game").nth(1).click()
    expect(table.link(alone, "Go to the new game")).to_be_visible()


def test_the_second_of_two_quick_taps_on_save_goes_nowhere(alone):
    alone.locator("a.game").click()
    table.score_round(alone)
    notices.save_to_wait(alone, WENT_OUT, WENT_OUT_SCORE)
    table.count(alone, CAUGHT)
    table.save_button(alone).dblclick(delay=60)
    expect(table.round_end(alone)).to_contain_text("Round 1 is scored")
