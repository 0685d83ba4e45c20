"""From an empty server to a winner."""

from playwright.sync_api import expect

from scorekeeper.models import Club
from tests.browser import table
from tests.browser.table import BLACK_CAUGHT, CLEAN, DIRTY, LAID, LEFT, OUT, RED_CAUGHT, RED_LAID, WILD


def start_club(page, name):
    page.goto("/")
    page.get_by_label("Club name").fill(name)
    table.button(page, "Start the club").click()
    table.button(page, "Play these: Classic").click()
    table.arrive(page, "New game")


def test_a_new_club_plays_four_rounds_to_a_winner(new_phone):
    page = new_phone()
    start_club(page, "Thursday")
    for at, name in enumerate(("Ada", "Ben", "Cleo", "Dev")):
        page.locator("[data-seat]").nth(at).fill(name)
    table.button(page, "Start game").click()
    table.arrive(page, "Round 1 of 4")

    table.play_round(page, table.WENT_OUT, table.CAUGHT)
    ours = 2 * 500 + 3 * 300 + 1500 + 2 * 100 + 100 + 615 - 35
    theirs = 500 + 2 * 300 + 100 + 340 - 120
    table.expect_totals(page, ours, theirs)

    expect(page.get_by_role("banner").get_by_text("Open with 90")).to_be_visible()
    table.score_round(page)
    table.count(page, {LAID: 85, LEFT: 210, RED_CAUGHT: 1})
    table.save_refused(page, "Round 2 opens at 90, and you have 85 on the table.")
    table.expect_count(page, {LAID: 85, LEFT: 210, RED_CAUGHT: 1})
    table.count(page, {LAID: 95})
    table.save(page)
    table.count(page, {CLEAN: 3, DIRTY: 2, WILD: 1, OUT: True, LAID: "300+250+140", LEFT: 15})
    table.save(page)
    ours += 95 - 210 - 100
    theirs += 3 * 500 + 2 * 300 + 1500 + 100 + 300 + 250 + 140 - 15
    table.expect_totals(page, ours, theirs)

    # The stock runs out, so nobody goes out.
    table.play_round(
        page,
        {CLEAN: 1, DIRTY: 4, RED_LAID: 3, LAID: 520, LEFT: 60, BLACK_CAUGHT: 2},
        {CLEAN: 2, DIRTY: 1, LAID: 405, LEFT: 95},
    )
    ours += 500 + 4 * 300 + 3 * 100 + 520 - 60 - 2 * 5
    theirs += 2 * 500 + 300 + 405 - 95
    table.expect_totals(page, ours, theirs)

    table.correct(page, 1, "Cleo & Dev")
    table.count(page, {DIRTY: 3})
    table.save(page)
    theirs += 300
    table.expect_totals(page, ours, theirs)
    table.arrive(page, "Round 4 of 4")

    table.play_round(
        page,
        {CLEAN: 2, DIRTY: 2, WILD: 1, RED_LAID: 1, OUT: True, LAID: 730},
        {DIRTY: 2, LAID: 260, LEFT: 185, RED_CAUGHT: 1},
    )
    ours += 2 * 500 + 2 * 300 + 1500 + 100 + 100 + 730
    theirs += 2 * 300 + 260 - 185 - 100
    assert (ours, theirs) == (4280 - 215 + 2450 + 4030, 1720 + 4375 + 1610 + 575) == (10_545, 8280)
    table.expect_totals(page, ours, theirs)
    expect(page.get_by_role("heading", name="Ada & Ben win by 2,265")).to_be_visible()
    expect(table.button(page, "Play again")).to_be_visible()
    expect(page.get_by_role("link", name="Score round")).to_have_count(0)


def test_a_new_club_takes_the_phones_time_zone(new_phone):
    start_club(new_phone(timezone_id="America/Chicago"), "Thursday")
    assert Club.objects.get().time_zone == "America/Chicago"
