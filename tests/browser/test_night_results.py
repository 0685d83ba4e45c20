"""A night's results on a phone and on paper."""

import re

import pytest
from django.db import transaction
from django.urls import reverse
from playwright.sync_api import expect

from rules.night import PRIZES
from scorekeeper.services.nights import door_prize, slips
from tests.browser.legibility.inspector import Inspector
from tests.night import nights
from tests.night.test_results import seat

LONG = "Wilhelmina-Bartholomew-Featherstonehaugh-Cholmondeley-Smythe"


def slip_of(table):
    best = 12_130 - 385 * table.game.table + 95 * table.game.number
    return slips.Slip(tuple(best - 1_015 * side.position for side in table.sides), slips.Seen.of(table))


def played(by, people, games, long=2):
    """With every prize, and two people resting in turn, so that it has notes too."""
    names = [name.replace(" ", "") + "-Richardson" for name in nights.names(people)]
    names[:long] = [f"{LONG[:-1]}{at}" for at in range(long)]
    with transaction.atomic():
        night = nights.night(by, names, games=games, prizes=tuple(PRIZES))
        for _ in range(games):
            names = names[3:] + names[:3]
            pairs = [" ".join(names[at : at + 2]) for at in range(2, people, 2)]
            tables = ["/".join(pairs[at : at + 2]) for at in range(0, len(pairs) - 1, 2)]
            if len(pairs) % 2:
                tables[-1] += f"/{pairs[-1]}"
            seat(night, by, *tables, resting=" ".join(names[:2]))
        typed = {each.game.id: slip_of(each) for each in nights.loaded(night).every_table}
        slips.save(night=night, slips=typed, by=by)
    return night


def open_results(page, night):
    page.goto(reverse("night-results", args=[night.id]))
    return page


def test_six_games_and_long_names_can_be_read_on_every_screen(new_phone, club, owner):
    inspector = Inspector(open_results(new_phone(club), played(owner, 6, 6)))
    inspector.look("results")
    inspector.page.get_by_role("link", name="Share", exact=True).click()
    inspector.page.get_by_role("button", name="Copy").click()
    expect(inspector.page.get_by_role("button", name="Copied")).to_be_visible()
    inspector.look("share")
    assert not inspector.faults, inspector.report()


def test_a_door_prize_drawn_without_scripts_shows_on_another_phone_by_itself(new_phone, club, owner):
    night = played(owner, 6, 1)
    watching = open_results(new_phone(club, "viewer"), night)
    open_results(new_phone(club, java_script_enabled=False), night).get_by_text("Draw the door prize").click()
    # It asks at once, without waiting for its next poll.
    watching.evaluate("dispatchEvent(new Event('online'))")
    expect(watching.locator(".prizes .door")).to_be_visible()


@pytest.mark.parametrize("people", [30, 60])
def test_the_results_print_on_one_page(new_phone, club, owner, people):
    night = played(owner, people, 2)
    door_prize.draw(night=night, by=owner)
    page = open_results(new_phone(club), night)
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name=f"Thursday Club night, {night.date:%A} {night.date.day}")).to_be_visible()
    page.set_viewport_size({"width": 715, "height": 1000})
    cut = page.locator(".scores .name").evaluate_all(
        "all => all.filter(name => name.scrollWidth > name.clientWidth).length"
    )
    assert cut == 2, "only the two longest names"
    assert [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) for paper in ("Letter", "A4")] == [1, 1]


@pytest.mark.parametrize("people", [20, 21])
def test_first_names_stay_whole_and_in_line_on_a_phone(new_phone, club, owner, people):
    """With an odd number, one sits out each game and the totals are shown beside the averages."""
    night = nights.night(owner, [*nights.names(people - 2), "Margaret", "Rosemary"], rest=True)
    for _ in range(2):
        nights.draw(night, owner)
        last = nights.loaded(night).tables(night.started)
        same = {each.game.id: slips.Slip((12_130, 10_115), slips.Seen.of(each)) for each in last}
        slips.save(night=night, slips=same, by=owner)
    page = open_results(new_phone(club), night)
    page.set_viewport_size({"width": 390, "height": 664})
    names = page.locator(".scores .name b").evaluate_all("all => all.map(b => [...b.getClientRects()].map(r => r.x))")
    assert names == [names[0][:1]] * people
    assert page.locator(".fit").evaluate("fit => fit.scrollWidth <= fit.clientWidth")
