"""Changing how a sheet is read, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.previews import preview
from tests.browser.table import button
from tests.browser.thumb import centre
from tests.transfer.imports.sheets import IN_ONE_CELL, RUNNING_TOTALS, points, two_terms

SCREEN = {"width": 390, "height": 664}
FOUR = "Date,Ada,Ben,Cleo,Dev\n2024-03-21,900,400,1650,20\n"


@pytest.fixture
def page(new_phone, club):
    return new_phone(club, "owner", viewport=SCREEN)


def choose(select, words):
    select.focus()
    select.select_option(label=words)


def test_a_changed_column_is_read_at_once_and_keeps_its_place_and_focus(page, club):
    cleo = preview(page, club, FOUR).get_by_role("combobox", name="Cleo", exact=True)
    page.evaluate("scrollTo(0, 200)")
    top = cleo.bounding_box()["y"]
    choose(cleo, "Left out")
    expect(page.locator("#first-game")).not_to_contain_text("Cleo")
    expect(cleo).to_be_focused()
    assert cleo.bounding_box()["y"] == pytest.approx(top, abs=1)
    choose(page.get_by_role("combobox", name="Dev", exact=True), "Left out")
    expect(page.locator("#first-game")).not_to_contain_text("Dev")
    button(page, "Import 1 game").click()
    expect(page.get_by_text("1 game imported")).to_be_visible()
    assert points(club) == {"Ada": 900, "Ben": 400}


def test_an_open_list_of_names_stays_open_and_in_place(page, club):
    preview(page, club, "Game,Ada,Ben,Grandpa\n1,900,400,\n2,500,,600\n")
    page.get_by_text("Match a name to another player").click()
    grandpa = page.get_by_label("“Grandpa” is")
    for player, count in (("Ben", 2), ("A new player", 3)):
        grandpa.focus()
        top = grandpa.bounding_box()["y"]
        choose(grandpa, player)
        expect(page.get_by_role("heading", name=f"{count} new players")).to_be_attached()
        expect(grandpa).to_be_focused()
        assert grandpa.bounding_box()["y"] == pytest.approx(top, abs=1)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_question_is_answered_and_the_answer_changed(new_phone, club, scripts):
    page = preview(new_phone(club, "owner", viewport=SCREEN, java_script_enabled=scripts), club, RUNNING_TOTALS)
    added_up = f"{1450 + 2350 + 4560 + 5860:,}"
    for choice in page.locator("#question button").all():
        expect(choice).to_be_in_viewport()
    page.get_by_role("button", name=added_up).click()
    expect(page.locator("#first-game")).to_contain_text(added_up)
    page.get_by_role("radio", checked=False).click()
    if not scripts:
        button(page, "Change the answer").click()
    expect(page.locator("#first-game")).not_to_contain_text(added_up)
    button(page, "Import 2 games").click()
    expect(page.get_by_text("2 games imported")).to_be_visible()
    assert points(club) == {"Ada": 5860 + 6410, "Ben": 6450 + 5090}


def test_a_worksheet_is_shown_and_left_out(page, club):
    preview(page, club, two_terms(), "terms.xlsx")
    button(page, "Show worksheet Autumn").click()
    expect(page.get_by_role("heading", name="Worksheet Autumn")).to_be_in_viewport()
    button(page, "Leave out worksheet Autumn").click()
    expect(button(page, "Read as games: worksheet Autumn")).to_be_focused()
    expect(page.get_by_role("status").filter(has_text="1 new game")).to_be_attached()
    button(page, "Import 1 game").click()
    expect(page.get_by_text("1 game imported")).to_be_visible()
    assert points(club) == {"Ada": 900, "Ben": 400}


def test_a_change_after_the_file_was_imported_elsewhere_shows_the_import(page, club):
    other = page.context.new_page()
    other.goto(preview(page, club, FOUR).url)
    button(other, "Import 1 game").click()
    expect(other.get_by_text("1 game imported")).to_be_visible()
    choose(page.get_by_role("combobox", name="Dev", exact=True), "Left out")
    expect(page.get_by_text("1 game imported")).to_be_visible()


def test_answers_outlast_a_reload_and_a_look_at_another_page(page, club):
    rows = "3/4/2024,Fall,900,,400\n4/4/2024,Fall,500,,600\n5/4/2024,Fall,,70,10\n"
    preview(page, club, "Date,Season,Margaret,Margret,Ben\n" + rows)
    page.get_by_role("button", name="The day").click()
    button(page, "Yes, “Margret” is Margaret").click()
    expect(page.get_by_role("heading", name="2 new players")).to_be_attached()
    choose(page.locator("#season"), "By each game's date")
    unused = page.get_by_text("The sheet's Season column is not used.")
    expect(unused).to_be_attached()
    page.reload()
    expect(unused).to_be_attached()
    page.goto(club.get_absolute_url())
    page.go_back()
    expect(unused).to_be_attached()
    button(page, "Import 3 games").click()
    expect(page.get_by_text("3 games imported")).to_be_visible()
    assert (points(club), club.seasons.count()) == ({"Margaret": 900 + 500 + 70, "Ben": 400 + 600 + 10}, 0)


def test_a_second_tap_does_not_answer_the_next_question(page, club):
    teams = ("Ada & Ben,900", "Cleo & Dev,400", "Eve & Finn,700", "Gus & Hal,500")
    preview(page, club, "Date,Team,Score\n" + "".join(f"3/4/2024,{each}\n" for each in teams))
    page.touchscreen.tap(*centre(page.get_by_role("button", name="The day")))
    page.wait_for_function("() => document.querySelector('[name=given-0]')")
    assert page.locator("#question button").first.evaluate("each => getComputedStyle(each).pointerEvents") == "none"
    page.get_by_role("button", name="2 at each table").click()
    expect(button(page, "Import 2 games")).to_be_visible()


@pytest.mark.parametrize("width", [320, 390])
def test_the_example_layout_fits_a_phone_in_one_piece(new_phone, club, width):
    page = preview(new_phone(club, "owner", viewport=SCREEN | {"width": width}), club, IN_ONE_CELL)
    page.evaluate("document.documentElement.dataset.textSize = 'larger'")
    box = page.get_by_role("table").bounding_box()
    assert box["x"] + box["width"] <= width - 12
