"""The standings on paper, in a group chat and on a narrow phone."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.legibility import crowded
from tests.standings.league import FEBRUARY, finish


def open_standings(phone, club):
    phone.goto(reverse("standings", args=[club.id]))
    return phone


def test_thirty_players_have_one_figure_on_a_phone_and_every_column_on_one_printed_page(new_phone, owner, club):
    for table in range(5):
        names = [f"{name[:-1]}{table}" for name in crowded.NAMES[:6]]
        finish(owner, {tuple(names[:3]): 12_000 + table, tuple(names[3:]): 9_000})
    phone = open_standings(new_phone(club, "viewer", viewport={"width": 320, "height": 640}), club)
    expect(phone.locator("svg.chart")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 320
    expect(phone.locator(".ranks td:visible")).to_have_count(30)
    phone.get_by_role("link", name="Share", exact=True).tap()
    expect(phone.get_by_role("button", name="Print")).to_be_visible()
    phone.emulate_media(media="print")
    expect(phone.locator(".ranks td:visible")).to_have_count(30 * 8)
    expect(phone.locator(".masthead")).to_contain_text(re.compile(f"Thursday .* {club.today().year}"))
    expect(phone.locator("nav:visible, button:visible, select:visible")).to_have_count(0)
    for paper in ("Letter", "A4"):
        printed = phone.pdf(format=paper, margin=dict.fromkeys(("top", "right", "bottom", "left"), "0.4in"))
        assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1


@pytest.mark.parametrize("plain_http", [False, True])
def test_the_table_copies_as_text(new_phone, owner, club, plain_http):
    finish(owner, {"Ada": 900, "Zoë": 400})
    finish(owner, {"Ada": 500, "Zoë": 500}, FEBRUARY)
    phone = open_standings(new_phone(club, "viewer", permissions=["clipboard-read", "clipboard-write"]), club)
    phone.get_by_role("link", name="Share", exact=True).tap()
    phone.wait_for_url("**/share/*")
    phone.evaluate("window.board = navigator.clipboard; board.writeText('')")
    if plain_http:
        phone.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined}) && null")
    phone.get_by_role("button", name="Copy").tap()
    expect(phone.get_by_role("button", name="✓ Copied")).to_be_visible()
    assert phone.evaluate("board.readText()").splitlines()[:3] == [
        "Thursday: All time, after 2 games",
        f"1. Ada: {1.5 / 2:.0%} (1–0–1), average {(900 + 500) // 2}",
        f"2. Zoë: {0.5 / 2:.0%} (0–1–1), average {(400 + 500) // 2}",
    ]


def test_a_ranking_is_chosen_in_the_header_and_a_tap_on_a_figure_opens_that_player(new_phone, owner, club):
    finish(owner, {"Ada": 900, "Ben": 400})
    phone = open_standings(new_phone(club, "viewer"), club)
    phone.get_by_text("by share of wins", exact=True).tap()
    phone.get_by_role("link", name="Margin").tap()
    phone.wait_for_url("**by=margin")
    figure = phone.locator(".ranks .main b").first.bounding_box()
    phone.touchscreen.tap(figure["x"] + 5, figure["y"] + 5)
    expect(phone.locator(".hero")).to_contain_text(f"+{900 - 400}")
    phone.go_back()
    expect(phone.locator(".ranks .main b")).to_have_text(["+500", "−500"])
