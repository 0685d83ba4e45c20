"""Pages on paper."""

import re

from playwright.sync_api import expect

from tests.browser import table
from tests.browser.legibility import crowded

MARGIN = dict.fromkeys(["top", "right", "bottom", "left"], "0.4in")


def test_a_games_sheet_prints_on_one_page(new_phone, club, owner):
    page, sheets = new_phone(club), {}
    for seating in crowded.TABLES:
        table.open_game(page, crowded.game(owner, seating, rounds=4))
        for paper in ("Letter", "A4"):
            sheets[seating, paper] = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=MARGIN)))
    assert sheets == dict.fromkeys(sheets, 1)


def test_a_printed_count_names_its_team_and_total_and_keeps_its_choices_filled(phone):
    table.score_round(phone, "Cleo & Dev")
    phone.emulate_media(media="print")
    expect(phone.locator("h1:visible")).to_have_text(["Cleo & Dev"])
    expect(phone.locator("[data-round-total]")).to_be_visible()
    expect(table.panel(phone).get_by_text("We went out")).to_be_hidden()
    expect(table.panel(phone).locator(".chips :checked + span").first).to_have_css("print-color-adjust", "exact")


def test_paper_is_white_on_a_phone_that_is_set_to_dark(phone):
    phone.emulate_media(media="print", color_scheme="dark")
    expect(phone.locator("html")).to_have_css("color-scheme", "light")
    expect(phone.locator("h1")).to_have_css("color", "rgb(27, 31, 29)")
