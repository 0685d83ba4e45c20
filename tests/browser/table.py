"""What a player does on the pages.

A count is a dict by the page's own labels. A click may return before its save is answered, so an action that leads
to another page waits for something on that page.
"""

import re

from playwright.sync_api import expect

CLEAN, DIRTY, WILD, RED_LAID = "Clean books", "Dirty books", "Wild books", "Red threes laid"
RED_CAUGHT, BLACK_CAUGHT = "Red threes caught", "Black threes caught"
LAID, LEFT, OUT, TOTAL = "Cards laid, books too", "Cards left, not threes", "We went out", "Total for the round"
_TYPED = (RED_CAUGHT, BLACK_CAUGHT, LAID, LEFT, TOTAL)

# The reference round, whose scores are `made_up.WENT_OUT_SCORE` and `made_up.CAUGHT_SCORE`.
WENT_OUT = {CLEAN: 2, DIRTY: 3, WILD: 1, RED_LAID: 2, OUT: True, LAID: 615, LEFT: 35}
CAUGHT = {CLEAN: 1, DIRTY: 2, RED_LAID: 1, LAID: 340, LEFT: 120}


def written(points):
    return f"{points:,}".replace("-", "−")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


def arrive(page, heading):
    """Waits for the page with this heading, and for its scripts."""
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    page.wait_for_load_state()


def join(page, address, player=None):
    page.goto(address)
    if player:
        page.get_by_role("radio", name=player, exact=True).check()
    with page.expect_event("load"):
        button(page, "Join the club").click()


def open_game(page, game):
    page.goto(game.get_absolute_url())
    return page


def seat(page, *names):
    """From the club's page to a new game, with the names typed into its seats."""
    link(page, "New game").click()
    arrive(page, "New game")
    for at, name in enumerate(names):
        page.locator("[data-seat]").nth(at).fill(name)


def score_round(page, team=None):
    """From the scoreboard to the count page."""
    page.get_by_role("link", name="Score round").first.click()
    expect(panel(page)).to_be_visible()
    page.wait_for_load_state()
    if team and panel(page).get_attribute("aria-label") != team:
        switch_to(page, team)


def round_end(page):
    return page.get_by_role("region", name="The end of the round")


def carry_on(page):
    """Puts the end of a round away, if it is showing."""
    page.wait_for_load_state()
    if round_end(page).is_visible():
        round_end(page).get_by_role("button", name="Play round").click()
        expect(round_end(page)).to_be_hidden()


def more(page, name):
    """Follows a link in the scoreboard's More menu."""
    carry_on(page)
    page.locator(".more-menu summary").click()
    link(page, name).click()


def correct(page, round_number, team):
    """From the scoreboard, through a round's breakdown, to a team's saved count."""
    carry_on(page)
    page.locator(".rounds tbody tr").nth(round_number - 1).get_by_role("link").first.click()
    link(page, f"Correct this score: {team}").click()
    expect_team(page, team)


def panel(page):
    """The count of the team whose tab is chosen."""
    # Before the first paint, a hidden panel has a size if its stylesheet arrives ahead of the theme's.
    return page.locator("[data-panel]:not([hidden]):visible")


def expect_team(page, team):
    expect(panel(page)).to_have_attribute("aria-label", team)
    page.wait_for_load_state()


def expect_round(page, number):
    """On the count page."""
    expect(page.locator("[data-count] h1 + p")).to_contain_text(f"Round {number} ·")
    page.wait_for_load_state()


def switch_to(page, team):
    page.locator("[data-count] .more-menu > summary").click()
    page.get_by_role("group", name="Teams").get_by_role("button", name=team).click()
    expect_team(page, team)


def field(page, label):
    """A text field or a tick, by how its label starts."""
    name = re.compile("^(We|I) went out" if label == OUT else f"^{re.escape(label)}")
    return panel(page).get_by_role("checkbox" if label == OUT else "textbox", name=name)


def chip(page, label, choice):
    return panel(page).get_by_role("radiogroup", name=label).get_by_role("radio", name=str(choice), exact=True)


def just_a_total(page):
    panel(page).get_by_role("checkbox", name="Enter just a total").check()


def count(page, counts):
    """Fills in the team that is showing. Card points may be text, such as "200+160".

    Cards laid with no word of cards left means that none are.
    """
    if LAID in counts and LEFT not in counts and not field(page, LEFT).input_value():
        counts = counts | {LEFT: 0}
    for label, value in counts.items():
        if label == OUT:
            field(page, label).set_checked(value)
        elif label in _TYPED:
            field(page, label).fill(str(value))
        elif value > 5:
            chip(page, label, "More").check()
            field(page, label).fill(str(value))
        else:
            chip(page, label, value).check()


def expect_count(page, counts):
    for label, value in counts.items():
        if label == OUT:
            expect(field(page, label)).to_be_checked(checked=value)
        elif label in _TYPED or value > 5:
            expect(field(page, label)).to_have_value(str(value))
        else:
            expect(chip(page, label, value)).to_be_checked()


def save_button(page):
    return page.locator("[data-save]")


def save(page):
    """Saves, and waits for the next team, the next round or the scoreboard."""
    key = panel(page).locator("[name$='-key']").input_value()
    save_button(page).click()
    expect(page.locator(f"[data-panel]:visible [name$='-key'][value='{key}']")).to_have_count(0)
    expect(page.locator("[data-panel]:visible, [data-total]").first).to_be_visible()
    page.wait_for_load_state()


def save_refused(page, reason):
    """Saves, and waits for an error or a doubt."""
    save_button(page).click()
    expect(page.get_by_role("alert").filter(has_text=reason)).to_be_visible()
    page.wait_for_load_state()


def discard(page):
    page.once("dialog", lambda question: question.accept())
    button(panel(page), "Throw it away").click()


def play_round(page, *teams):
    """From the scoreboard and back to it, with a count for each team in order."""
    score_round(page)
    for counts in teams:
        count(page, counts)
        save(page)
    carry_on(page)


def totals(page):
    return page.locator("[data-total]")


def expect_totals(page, *points):
    expect(totals(page)).to_have_text([written(each) for each in points])


def expect_running_total(page, points):
    expect(page.locator("[data-round-total]")).to_have_text(written(points))
