"""Piles that were tapped under the wrong team's name."""

from playwright.sync_api import expect

from tests import made_up
from tests.browser import piles, table

MOVE = "Move the piles here from Ada & Ben"


def test_the_whole_count_moves_to_the_right_team_and_leaves_nothing_behind(counting, game):
    piles.press(counting, "Kings", "Nines", "+ two", piles.NEXT, "Ace")
    table.count(counting, {table.RED_LAID: 1})
    table.switch_to(counting, "Cleo & Dev")
    piles.press(counting, MOVE)
    counting.reload()
    piles.press(counting, piles.NEXT)
    table.save(counting)
    table.expect_team(counting, "Ada & Ben")
    table.expect_running_total(counting, 0)
    assert made_up.loaded(game).result.rounds[0].scores == (None, (500 + 70) + (300 + 60 + 20) - 20 + 100)


def test_an_exact_cut_stays_with_its_team(counting_under):
    page = counting_under("eleven")
    piles.press(page, "Kings", piles.NEXT)
    table.count(page, {"Exact cut": 1})
    table.switch_to(page, "Cleo & Dev")
    piles.press(page, MOVE)
    table.expect_running_total(page, 500 + 70)
    table.switch_to(page, "Ada & Ben")
    table.expect_running_total(page, 300)


def test_it_is_not_offered_over_another_count(counting):
    piles.press(counting, "Kings")
    table.switch_to(counting, "Cleo & Dev")
    expect(piles.key(counting, MOVE)).to_be_visible()
    piles.press(counting, "Nines")
    expect(piles.key(counting, MOVE)).to_have_count(0)


def test_it_is_not_offered_for_a_count_that_is_saved(phone, owner, game):
    table.open_game(phone, made_up.play(game, owner, made_up.LAID_OUT[:1]))
    table.correct(phone, 1, "Ada & Ben")
    table.switch_to(phone, "Cleo & Dev")
    expect(piles.key(phone, MOVE)).to_have_count(0)


def test_it_is_not_offered_for_a_count_that_is_on_its_way(counting):
    piles.press(counting, "Kings", piles.NEXT, "Ace")
    counting.evaluate("void (window.fetch = () => new Promise(() => {}))")
    counting.locator("[data-save]").click()
    table.switch_to(counting, "Cleo & Dev")
    assert piles.key(counting, MOVE).count() == 0
