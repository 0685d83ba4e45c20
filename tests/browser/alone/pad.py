"""What a player does on the pad."""

from playwright.sync_api import expect

from tests.browser import table

READY = "This phone is ready to play with no connection."


def get_ready(page, club):
    page.goto(f"{club}about/")
    expect(page.get_by_text(READY)).to_be_visible()


def open_it(page):
    """As from a bookmark."""
    page.goto("about:blank")
    page.goto("/pad/")
    table.arrive(page, "Score pad")


def start(page, *names, shape=None, rules=None):
    """From the pad's first screen to the new game's scoreboard."""
    table.link(page, "New game").click()
    table.arrive(page, "New game")
    if shape:
        page.get_by_label("Table").select_option(shape)
    if rules:
        page.get_by_label("House rules").select_option(label=rules)
    for at, name in enumerate(names):
        page.locator("[data-seat]").nth(at).fill(name)
    table.button(page, "Start game").click()
    table.arrive(page, "Round 1")


def enter_totals(page, *rounds):
    for totals in rounds:
        table.score_round(page)
        for points in totals:
            table.just_a_total(page)
            table.count(page, {table.TOTAL: points})
            table.save(page)
        table.carry_on(page)


def correct(page, round_number, team):
    table.carry_on(page)
    page.locator(".rounds tbody tr").nth(round_number - 1).get_by_role("link").nth(team - 1).click()
    table.expect_round(page, round_number)


def save_file(page, folder):
    with page.expect_download() as download:
        table.button(page, "Save as a file").click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path
