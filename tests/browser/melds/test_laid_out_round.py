"""Both teams of the laid-out round, counted as the cards lie."""

import pytest
from playwright.sync_api import expect

from tests import made_up
from tests.browser import piles, table
from tests.browser.legibility.test_keyboard import press
from tests.browser.thumb import Thumb
from tests.made_up import LAID_OUT, LAID_OUT_SCORES

TEAMS = list(zip(["Ada & Ben", "Cleo & Dev"], LAID_OUT, LAID_OUT_SCORES, strict=True))


def count_both(page, touch):
    touch(page.get_by_role("link", name="Score round 1"))
    for team, tally, score in TEAMS:
        table.expect_team(page, team)
        for control in piles.controls(page, tally):
            touch(control)
        table.expect_running_total(page, score)
        touch(table.save_button(page))
    table.expect_totals(page, *LAID_OUT_SCORES)


def test_it_takes_at_most_52_touches_with_no_typing_and_no_scrolling(phone, game):
    thumb = Thumb(phone)
    count_both(phone, thumb.tap)
    assert thumb.touches <= 52
    assert made_up.loaded(game).scorecard.rounds == (LAID_OUT,)


@pytest.mark.parametrize("size", ["large", "larger"])
def test_every_key_for_the_piles_stays_in_view_with_bigger_text(phone, live_server, size):
    phone.context.add_cookies([{"name": "scorekeeper_text", "value": size, "url": live_server.url}])
    table.score_round(phone)
    thumb = Thumb(phone)
    for name in ("Aces", "+ two", "Wild", "Tens", "3", piles.NEXT):
        thumb.tap(piles.key(phone, name))
    table.expect_running_total(phone, (300 + 7 * 20) + (1500 + 7 * 20) + 3 * 10)


def test_it_is_counted_with_a_keyboard_and_a_screen_readers_names_alone(new_phone, club, game):
    page = table.open_game(new_phone(club, way=None, has_touch=False, is_mobile=False), game)

    def by_keyboard(control):
        kind = control.get_attribute("type")
        if kind != "radio":
            return press(page, control, "Space" if kind == "checkbox" else "Enter")
        press(page, table.chip(page, table.RED_LAID, 0), "Space")
        for _ in range(int(control.get_attribute("value"))):
            page.keyboard.press("ArrowRight")
        return None

    count_both(page, by_keyboard)


def test_each_pile_and_card_is_said_as_it_is_laid(counting):
    said = counting.get_by_role("status")
    piles.lay(counting, "Q Q Q Q Q 2 joker")
    expect(said.filter(has_text="Dirty book: 5 queens, two, joker")).to_be_visible()
    piles.expect_piles(counting, f"Dirty book: 5 queens, two, joker. {300 + 5 * 10 + 20 + 50}")
    piles.press(counting, piles.NEXT, "King", "Red three")
    expect(said.filter(has_text="red three, card 2. Left −110")).to_be_visible()
    expect(piles.key(counting, "Take out: king")).to_be_visible()


def test_a_correction_opens_with_the_same_piles_even_on_a_phone_that_counts_by_points(new_phone, club, owner, game):
    page = table.open_game(new_phone(club), made_up.play(game, owner, LAID_OUT))
    table.correct(page, 1, "Cleo & Dev")
    laid = ["Clean book: 7 tens", "Dirty book: 5 sixes, 2 twos", "Dirty book: 6 eights", "Meld: 5 aces", "Meld: 3 f"]
    piles.expect_piles(page, *laid)
    table.expect_running_total(page, LAID_OUT_SCORES[1])
    piles.piles(page).nth(3).click()
    piles.press(page, "Book", piles.NEXT, "Take out: joker")
    table.save(page)
    table.expect_totals(page, LAID_OUT_SCORES[0], LAID_OUT_SCORES[1] + 500 + 2 * 20 + 50)
