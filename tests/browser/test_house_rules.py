"""Tables set up from Classic through the editor alone, and the pages that print."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rules.presets import CLASSIC, PRESETS, read_profile
from scorekeeper.services import profiles
from tests.browser import piles, table
from tests.browser.table import CLEAN, DIRTY, LAID, LEFT, OUT, RED_CAUGHT, RED_LAID, WILD, arrive, button
from tests.browser.thumb import Thumb, centre

# Classic's sample: the books, two red threes laid, one of each caught, going out, four of each rank, a K and a 5 left.
SAMPLE = 2 * 500 + 2 * 300 + 1500 + 2 * 100 - 100 - 5 + 100 + 4 * (50 + 2 * 20 + 6 * 10 + 4 * 5) - (10 + 5)


IPHONE = {"width": 390, "height": 664}


def open_editor(new_phone, club, **options):
    page = new_phone(club, viewport=IPHONE, **options)
    page.goto(reverse("edit-rules", args=[club.profiles.get().id]))
    return page


@pytest.fixture
def editor(new_phone, club):
    return open_editor(new_phone, club)


def topic(page, title):
    return page.get_by_role("button", name=re.compile(f"^{title} "))


def settled(page):
    page.wait_for_load_state()
    page.evaluate("Promise.all(document.getAnimations().map(each => each.finished)).then(() => {})")


def open_topic(page, title):
    topic(page, title).click()
    arrive(page, title)


def done(page):
    button(page, "Done").click()
    arrive(page, "Classic")


def box(within, label):
    return within.get_by_role("textbox", name=label, exact=True)


def row(page, title):
    return page.get_by_role("group", name=title, exact=True)


def choose(page, answer):
    page.get_by_role("radio", name=answer, exact=True).check()


def reshape(page, name):
    with page.expect_navigation():
        button(page, name).click()


def save_and_deal(page, club):
    done(page)
    page.locator("#save").click()
    expect(page.get_by_text("Saved “Classic”.")).to_be_visible()
    deal(page, club)


def deal(page, club):
    page.goto(club.get_absolute_url())
    table.seat(page, "Ada", "Ben", "Cleo", "Dev")
    page.get_by_role("button", name=re.compile("^(Start|Deal)")).click()
    table.expect_totals(page, 0, 0)


def test_a_table_that_differs_in_six_ways_is_set_up_and_saved_in_at_most_25_touches(editor, club):
    page, thumb = editor, Thumb(editor)

    def answer(title, *targets):
        thumb.tap(topic(page, title))
        arrive(page, title)
        for target in targets:
            settled(page)
            if target.get_attribute("name") in ("add", "remove"):
                with page.expect_navigation():
                    thumb.tap(target)
            else:
                thumb.tap(target)
        thumb.tap(button(page, "Done"))
        arrive(page, "Classic")

    answer("Opening", button(page, "60/90/120/150"))
    answer("Card values", page.get_by_role("radio", name="4 to 9"))
    answer("Books", button(page, "Remove: Wild"))
    never_laid = page.get_by_role("radio", name="Never laid")
    answer("Threes", button(row(page, "A red three caught costs"), "500"), never_laid)
    answer("Bonuses and penalties", button(page, "Add exact cut"))
    answer("Going out", button(row(page, "Clean books needed"), "1"))
    settled(page)
    thumb.tap(page.get_by_role("button", name=re.compile(r"^Save \d changes")))
    expect(page.get_by_text("Saved “Classic”.")).to_be_visible()

    assert thumb.touches <= 25
    wanted = {
        "rounds": [{"opening": opening} for opening in (60, 90, 120, 150)],
        "cards": CLASSIC.cards | {"8": 5, "9": 5},
        "books": [book.model_dump() for book in CLASSIC.books[:2]],
        "threes": {"red_laid": None, "red_caught": -500, "black_caught": -5},
        "extras": [{"key": "exact_cut", "name": "Exact cut", "points": 100, "per": "player"}],
        "to_go_out": {"clean": 1, "dirty": 2},
    }
    versions = club.profiles.get().versions.order_by("number")
    assert [each.rules for each in versions] == [CLASSIC, read_profile(CLASSIC.as_json() | wanted)]

    deal(page, club)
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


def test_the_second_half_of_a_double_tap_neither_removes_another_book_nor_saves(editor, club):
    page = editor
    open_topic(page, "Books")
    for name, arrives in (("Remove: Clean", "Remove: Dirty"), ("Done", "Save 2 changes")):
        settled(page)
        # Time stands still on the next page, however slow the machine is.
        devtools = page.context.new_cdp_session(page)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        with page.expect_navigation():
            page.touchscreen.tap(*centre(button(page, name)))
        expect(button(page, arrives)).to_have_css("pointer-events", "none")
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


def test_a_table_with_a_book_of_sevens_where_going_out_grows_by_round(editor, club):
    page = editor
    open_topic(page, "Opening")
    button(page, "90/120/150/180").click()
    done(page)
    open_topic(page, "Books")
    reshape(page, "Add sevens")
    box(row(page, "Sevens"), "Points").fill("1,500")
    done(page)
    open_topic(page, "Going out")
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
    open_topic(page, "Opening")
    choose(page, "By running score")
    expect(box(page, "Round 1")).to_be_hidden()
    box(row(page, "Step 2"), "From a total of").fill("3000")
    done(page)
    open_topic(page, "Winning")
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


def test_typing_scores_the_sample_round_again_and_survives_reload_and_the_browsers_back(editor, club):
    page, total = editor, editor.locator("#sample-total output")
    expect(total).to_have_text(table.written(SAMPLE))
    open_topic(page, "Books")
    clean = box(row(page, "Clean"), "Points")
    clean.fill("7oo")
    expect(total).to_have_text("?")
    button(page, "700").click()
    expect(button(page, "700")).to_have_attribute("aria-pressed", "true")
    expect(total).to_have_text(table.written(SAMPLE + 2 * (700 - 500)))
    page.reload()
    expect(clean).to_have_value("700")
    clean.press("Enter")
    expect(box(row(page, "Dirty"), "Points")).to_be_focused()
    page.keyboard.type("350")
    expect(total).to_have_text(table.written(SAMPLE + 2 * (700 - 500) + 2 * (350 - 300)))
    page.go_back()
    expect(page.locator("#save")).to_have_text("Save 2 changes")
    assert club.profiles.get().versions.count() == 1


def test_a_tap_on_add_waits_for_a_slow_reply_to_typing_and_both_are_kept(editor):
    page, slow = editor, []
    open_topic(page, "Books")
    page.route("**/edit/", lambda route: slow.append(route), times=1)
    with page.expect_request("**/edit/"):
        button(page, "700").click()
    button(page, "Add sevens").click()
    with page.expect_navigation():
        slow[0].continue_()
    page.reload()
    for book, points in (("Clean", "700"), ("Sevens", "5000")):
        expect(box(row(page, book), "Points")).to_have_value(points)


def test_without_scripts_enter_saves_nothing_and_back_after_adding_keeps_the_answers(new_phone, club):
    page = open_editor(new_phone, club, java_script_enabled=False)
    open_topic(page, "Books")
    with page.expect_navigation():
        box(row(page, "Dirty"), "Points").fill("350")
        page.keyboard.press("Enter")
    arrive(page, "Books")
    reshape(page, "Add sevens")
    while page.locator("h1").inner_text() == "Books":
        page.go_back()
        page.reload()
    expect(topic(page, "Books")).to_contain_text(re.compile(r"dirty 300 350.*sevens 5,000"))
    assert club.profiles.get().versions.count() == 1


def test_the_card_and_the_blank_sheet_of_each_built_in_profile_print_on_one_page(new_phone, owner, club):
    page, sheets = new_phone(club), {}
    for key in PRESETS:
        for name in ("rules-card", "blank-sheet"):
            page.goto(reverse(name, args=[profiles.version_for(key, owner).profile_id]))
            for paper in ("Letter", "A4"):
                sheets[key, name, paper] = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
    assert sheets == dict.fromkeys(sheets, 1)
