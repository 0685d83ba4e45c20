"""Three tables set up from Classic through the editor alone, and the pages that print."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rules.presets import PRESETS
from scorekeeper.services import profiles
from tests.browser import piles, table
from tests.browser.table import CLEAN, DIRTY, LAID, LEFT, OUT, RED_CAUGHT, RED_LAID, WILD, arrive, button, link

# Classic's sample: the books, two red threes laid, one of each caught, going out, four of each rank, a K and a 5 left.
SAMPLE = 2 * 500 + 2 * 300 + 1500 + 2 * 100 - 100 - 5 + 100 + 4 * (50 + 2 * 20 + 6 * 10 + 4 * 5) - (10 + 5)


@pytest.fixture
def editor(new_phone, club):
    page = new_phone(club)
    link(page, "Rules").click()
    link(page, "Edit").click()
    arrive(page, "Edit Classic")
    return page


def box(within, label):
    return within.get_by_role("textbox", name=label, exact=True)


def row(page, title):
    return page.get_by_role("group", name=title, exact=True)


def choose(page, answer):
    page.get_by_role("radio", name=answer, exact=True).check()


def reshape(page, name):
    with page.expect_navigation():
        button(page, name).click()


def set_openings(page, *openings):
    for at, opening in enumerate(openings, 1):
        box(page, f"Round {at} opens at").fill(str(opening))


def save_and_deal(page, club):
    button(page, "Save rules").click()
    expect(page.get_by_text("Saved “Classic”.")).to_be_visible()
    page.goto(club.get_absolute_url())
    table.seat(page, "Ada", "Ben", "Cleo", "Dev")
    page.get_by_role("button", name=re.compile("^(Start|Deal)")).click()
    table.expect_totals(page, 0, 0)


def test_a_table_with_no_wild_book_costly_red_threes_and_an_exact_cut(editor, club):
    page = editor
    set_openings(page, 60, 90, 120, 150)
    choose(page, "4 to 9")
    reshape(page, "We don't play that: Wild")
    box(page, "A red three caught costs").fill("500")
    page.get_by_label("A red three laid down: which way").select_option(label="We don't play that")
    reshape(page, "Add exact cut")
    expect(box(row(page, "Exact cut"), "Each scores")).to_have_value("100")
    box(page, "Clean books needed").fill("1")
    box(page, "Dirty books needed").fill("2")
    save_and_deal(page, club)

    table.score_round(page)
    for gone in (WILD, RED_LAID):
        expect(page.get_by_role("radiogroup", name=gone)).to_have_count(0)
    piles.press(page, "Count by melds")
    expect(piles.key(page, "Wild")).to_have_count(0)
    piles.lay(page, "9 9 9 9 9 9 9", "8 8 8 8 8 2 2", "4 4 4 4 4 2 2", "5 5 5 5")
    piles.press(page, piles.NEXT, "Ace")
    table.count(page, {"Exact cut": 1, OUT: True})
    ours = 500 + 2 * 300 + 100 + 100 + 21 * 5 + 4 * 20 - 20
    table.expect_running_total(page, ours)
    table.save(page)
    piles.press(page, "Count by points")
    table.count(page, {RED_CAUGHT: 1, LAID: 55, LEFT: 40})
    table.save_refused(page, "Round 1 opens at 60, and you have 55")
    table.count(page, {LAID: 60})
    table.save(page)
    table.expect_totals(page, ours, 60 - 40 - 500)


def test_a_table_with_a_book_of_sevens_where_going_out_grows_by_round(editor, club):
    page = editor
    set_openings(page, 90, 120, 150, 180)
    reshape(page, "Add sevens")
    box(row(page, "Sevens"), "Each scores").fill("1,500")
    box(page, "Wild books needed").fill("0")
    page.get_by_text("It changes by round").click()
    for at in (1, 2, 3, 4):
        for label, value in ((CLEAN, at), (DIRTY, at), ("Going out scores", 100 * at)):
            box(row(page, f"Going out in round {at}"), label).fill(str(value))
    save_and_deal(page, club)

    table.play_round(page, {CLEAN: 1, DIRTY: 1, "Sevens books": 1, OUT: True, LAID: 250}, {LAID: 90, LEFT: 30})
    ours, theirs = 500 + 300 + 1500 + 100 + 250, 90 - 30
    table.expect_totals(page, ours, theirs)
    table.score_round(page)
    table.count(page, {CLEAN: 1, DIRTY: 1, OUT: True, LAID: 400})
    table.save_refused(page, "Going out needs 2 clean, 2 dirty, and you are short of 1 clean, 1 dirty")
    table.count(page, {CLEAN: 2, DIRTY: 2})
    table.save(page)
    table.count(page, {LAID: 115})
    table.save_refused(page, "Round 2 opens at 120")
    table.count(page, {LAID: 120})
    table.save(page)
    table.expect_totals(page, ours + 2 * 500 + 2 * 300 + 200 + 400, theirs + 120)
    page.goto(reverse("game-rules", args=[club.games.get().id]))
    expect(page.locator("#going-out")).to_contain_text("In round 4, going out needs 4 clean, 4 dirty, and scores 400.")
    expect(page.locator("#opening")).to_contain_text("90, 120, 150 and 180")


def test_a_table_that_plays_to_ten_thousand_and_opens_by_running_score(editor, club):
    page = editor
    choose(page, "By running score")
    expect(box(page, "Round 1 opens at")).to_be_hidden()
    box(row(page, "Step 2"), "From a total of").fill("3000")
    choose(page, "To a score")
    box(page, "Play to").fill("10,000")
    save_and_deal(page, club)

    table.play_round(page, table.WENT_OUT, table.CAUGHT)
    ours, theirs = 2 * 500 + 3 * 300 + 1500 + 2 * 100 + 100 + 615 - 35, 500 + 2 * 300 + 100 + 340 - 120
    table.expect_totals(page, ours, theirs)
    table.score_round(page)
    table.count(page, {LAID: 50})
    table.save_refused(page, "Round 2 opens at 90")
    table.count(page, {WILD: 4, LAID: 800})
    table.save(page)
    table.count(page, {LAID: 50})
    table.save(page)
    table.expect_totals(page, ours + 4 * 1500 + 800, theirs + 50)
    assert club.games.get().status == "finished"


def test_the_sample_round_is_scored_again_while_typing_and_nothing_is_saved(editor, club):
    total = editor.locator("#sample-total output")
    expect(total).to_have_text(table.written(SAMPLE))
    box(row(editor, "Clean"), "Each scores").fill("700")
    expect(total).to_have_text(table.written(SAMPLE + 2 * (700 - 500)))
    expect(editor.locator("#sample .changes")).to_have_text("Clean book 500 → 700")
    box(row(editor, "Clean"), "Each scores").fill("7oo")
    expect(total).to_have_text("?")
    assert club.profiles.get().versions.count() == 1


def test_a_new_club_is_asked_how_its_table_plays(new_phone):
    page = new_phone()
    page.goto(reverse("new-club"))
    page.get_by_label("Club name").fill("Sunday")
    button(page, "Start the club").click()
    arrive(page, "How does your table play?")
    expect(link(page, "Skip for now")).to_be_visible()
    expect(box(page, "Cards in a book")).to_be_hidden()
    box(page, "A red three caught costs").fill("500")
    button(page, "Save rules").click()
    arrive(page, "Sunday")
    link(page, "Rules").click()
    link(page, "Rules card").click()
    arrive(page, "Our rules")
    expect(page.locator("#threes")).to_contain_text("A red three caught in hand or foot costs 500.")


def test_the_card_and_the_blank_sheet_of_each_built_in_profile_print_on_one_page(new_phone, owner, club):
    page, sheets = new_phone(club), {}
    margin = dict.fromkeys(["top", "right", "bottom", "left"], "0.4in")
    for key in PRESETS:
        for name in ("rules-card", "blank-sheet"):
            page.goto(reverse(name, args=[profiles.version_for(key, owner).profile_id]))
            for paper in ("Letter", "A4"):
                sheets[key, name, paper] = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=margin)))
    assert sheets == dict.fromkeys(sheets, 1)
