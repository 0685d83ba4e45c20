"""Scoring with no pointer."""

from playwright.sync_api import expect

from tests import made_up
from tests.browser import table
from tests.browser.table import LAID, LEFT, OUT, TOTAL

MOST_TABS = 80
# The page's scripts get a turn between keys, as they do under a person's fingers.
HAS_FOCUS = "element => new Promise(done => setTimeout(() => done(element === document.activeElement)))"
FOCUS_IS_RINGED = """element => [element, element.nextElementSibling, element.parentElement].some(
  each => each && getComputedStyle(each).outlineStyle !== "none" && getComputedStyle(each).opacity !== "0"
)"""


def tab_to(page, control):
    expect(control).to_be_visible()
    handle = control.element_handle()
    for _ in range(MOST_TABS):
        if handle.evaluate(HAS_FOCUS):
            break
        page.keyboard.press("Tab")
    expect(control).to_be_focused()
    assert handle.evaluate(FOCUS_IS_RINGED)


def press(page, control, key="Enter"):
    tab_to(page, control)
    page.keyboard.press(key)


def enter(page, control, text):
    tab_to(page, control)
    page.keyboard.type(str(text))


def count(page, counts):
    for label, value in counts.items():
        if label in (LAID, LEFT):
            enter(page, table.field(page, label), value)
        elif label == OUT:
            press(page, table.field(page, label), "Space")
        elif label == TOTAL:
            press(page, table.panel(page).get_by_role("checkbox", name="Enter just a total"), "Space")
            enter(page, table.field(page, label), value)
        else:
            tab_to(page, table.chip(page, label, 0))
            for _ in range(value):
                page.keyboard.press("ArrowRight")
    press(page, table.save_button(page))


def test_a_game_is_started_and_scored_by_keyboard_alone(new_phone, club):
    page = new_phone(club, viewport={"width": 1280, "height": 800}, has_touch=False, is_mobile=False)
    press(page, table.link(page, "New game"))
    table.arrive(page, "New game")
    for at, name in enumerate(["Ada", "Ben", "Cleo", "Dev"]):
        enter(page, page.locator("[data-seat]").nth(at), name)
    press(page, table.button(page, "Start game"))
    rounds = [(table.WENT_OUT, table.CAUGHT), *[({TOTAL: 900}, {TOTAL: 400})] * 3]
    for number, teams in enumerate(rounds, 1):
        table.arrive(page, f"Round {number} of 4")
        press(page, table.link(page, f"Score round {number}").first)
        for team, counts in zip(["Ada & Ben", "Cleo & Dev"], teams, strict=True):
            table.expect_team(page, team)
            count(page, counts)
    table.arrive(page, "Final score")
    table.expect_totals(page, made_up.WENT_OUT_SCORE + 3 * 900, made_up.CAUGHT_SCORE + 3 * 400)
