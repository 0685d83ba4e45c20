"""A night on a TV and on paper."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper.services import games
from scorekeeper.services.nights import attendance
from tests import made_up
from tests.browser.legibility import crowded
from tests.browser.legibility.inspector import Inspector
from tests.browser.together import notices
from tests.night import nights

TV = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "has_touch": False}
SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll(".top *, main *")]
  .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node.data?.trim()))
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
SCROLLS = "document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth"


def in_view(tv):
    assert not tv.evaluate(SCROLLS)
    assert tv.evaluate(SMALLEST_TYPE) >= 22
    return tv.locator("[data-paged]:visible").all_inner_texts()


def sheets(page):
    return {len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("Letter", "A4")}


def test_a_tv_left_on_the_clubs_screen_shows_fifteen_tables_and_they_print_on_few_pages(new_phone, owner, club):
    tv = new_phone(club, "viewer", **TV)
    tv.goto(reverse("big-screen", args=[club.id]))
    night = nights.night(owner, 60, games=1, minutes=45)
    tables = nights.draw(night, owner)
    notices.wake(tv)
    expect(tv.get_by_role("timer")).to_contain_text("45 minutes left")
    assert len(in_view(tv)) == 60
    for game in tables[:8]:
        made_up.count(game, owner, 1, 0, 10_450)
    notices.wake(tv)
    expect(tv.locator(".scores b", has_text="10,450")).to_have_count(8)
    assert len(in_view(tv)) == 15
    for name, pages in (("night-seating", 1), ("night-slips", 4)):
        tv.goto(reverse(name, args=[night.id]))
        assert sheets(tv) == {pages}


def test_pages_turn_by_themselves_through_an_update_and_a_phone_just_scrolls(new_phone, owner, club):
    names = [f"{at:02} {' '.join(crowded.NAMES)}"[:60] for at in range(30)]
    night = nights.night(owner, names)
    tv = new_phone(club, "viewer", **TV)
    tv.clock.install()
    tv.goto(reverse("night-screen", args=[night.id]))
    turner = tv.locator("[data-turn]")
    expect(turner).to_contain_text("Page 1 of")
    seen = in_view(tv)
    tv.clock.fast_forward(10_000)
    expect(turner).to_contain_text("Page 2 of")
    attendance.add(night=night, names=["Zoe"], by=owner)
    notices.wake(tv)
    expect(tv.locator("h1")).to_have_text("31 are here")
    expect(turner).to_contain_text("Page 2 of")
    for _ in range(int(turner.inner_text().split()[-1])):
        seen += in_view(tv)
        tv.clock.fast_forward(10_000)
    assert {each.strip() for each in seen} == {*names, "Zoe"}
    tv.set_viewport_size({"width": 390, "height": 664})
    expect(tv.locator("[data-paged]:visible")).to_have_count(31)
    expect(turner).to_be_hidden()


def test_the_screen_and_the_pages_to_print_are_legible_with_long_names(new_phone, owner, club):
    night = nights.night(owner, [*crowded.NAMES, "Zoe"], minutes=5)
    tables = nights.draw(night, owner, every=True)
    inspector = Inspector(new_phone(club))

    def look(name, query=""):
        inspector.page.goto(reverse(name, args=[night.id]) + query)
        inspector.look(f"{name}{query}, {inspector.page.locator('h1').inner_text()}")

    look("night-seating")
    look("night-seating", "?game=all")
    look("night-slips")
    assert sheets(inspector.page) == {1}
    look("night-screen")
    for game in tables:
        made_up.play(game, owner, crowded.SCORES[:3])
    look("night-screen")
    for game in tables:
        games.end(game=game, how="finished", revision=game.revision, by=owner)
    look("night-screen")
    assert not inspector.faults, inspector.report()
