"""The standings on paper, in a group chat and on a narrow phone."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.standings.league import FEBRUARY, finish


def open_standings(phone, club):
    phone.goto(reverse("standings", args=[club.id]))
    return phone


def test_twenty_four_players_fit_a_narrow_phone_and_print_on_one_page(new_phone, owner, club):
    for table in range(6):
        finish(owner, {f"Ada{table} Bartholomew{table}": 12_000 + table, f"Cleo{table} Dev{table}": 9_000})
    phone = open_standings(new_phone(club, "viewer", viewport={"width": 320, "height": 640}), club)
    expect(phone.locator("svg.chart")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 320
    phone.emulate_media(media="print")
    expect(phone.locator(".ranks tbody tr:visible")).to_have_count(6 * 4)
    expect(phone.locator("nav:visible, button:visible, select:visible")).to_have_count(0)
    for paper in ("Letter", "A4"):
        printed = phone.pdf(format=paper, margin=dict.fromkeys(("top", "right", "bottom", "left"), "0.4in"))
        assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1


@pytest.mark.parametrize("plain_http", [False, True])
def test_the_table_copies_as_text(new_phone, owner, club, plain_http):
    finish(owner, {"Ada": 900, "Zoë": 400})
    finish(owner, {"Ada": 500, "Zoë": 500}, FEBRUARY)
    phone = open_standings(new_phone(club, "viewer", permissions=["clipboard-read", "clipboard-write"]), club)
    phone.evaluate("window.board = navigator.clipboard; board.writeText('')")
    if plain_http:
        phone.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined}) && null")
    phone.get_by_text("Copy for a group chat").tap()
    phone.get_by_role("button", name="Copy").tap()
    expect(phone.get_by_role("button", name="✓ Copied")).to_be_visible()
    assert phone.evaluate("board.readText()").splitlines()[:3] == [
        "Thursday: All time, after 2 games",
        f"1. Ada: {1.5 / 2:.0%} (1–0–1), average {(900 + 500) // 2}",
        f"2. Zoë: {0.5 / 2:.0%} (0–1–1), average {(400 + 500) // 2}",
    ]
