"""A club night on a phone: its slips, and its tables with no connection."""

import pytest
from playwright.sync_api import expect

from scorekeeper.services.nights import draws
from tests import made_up
from tests.browser import table
from tests.browser.alone import pad
from tests.browser.legibility.inspector import Inspector
from tests.browser.legibility.test_pad import TO_THE_SERVER, go_away
from tests.night import nights
from tests.night.test_slips import stored, type_in


@pytest.fixture
def owner(transactional_db):
    return made_up.club()


@pytest.fixture
def night(owner):
    night = nights.night(owner, 12, games=2, minutes=50)
    nights.draw(night, owner, every=True)
    draws.begin(night=night, number=1, by=owner)
    return night


def test_slips_are_typed_from_box_to_box_and_stay_legible_when_questioned(new_phone, club, owner, night):
    first, second, third = night.games.filter(number=1).order_by("table")
    made_up.play(third, owner, (1200, 300))
    inspector = Inspector(page := new_phone(club))
    page.goto(f"{night.get_absolute_url()}slips/")
    page.get_by_role("textbox").first.click()
    page.keyboard.type("900")
    table.button(page, "Plus").click()
    page.keyboard.type("40\n")
    table.button(page, "Minus").click()
    page.keyboard.type("35\n700")
    page.once("dialog", lambda asked: asked.dismiss())
    page.locator("a.back").click()
    type_in(made_up.phone(club), first, 800, 400)
    table.button(page, "Save the slips").click()
    expect(page.get_by_text("A different slip has been saved")).to_be_visible()
    inspector.look("slips, questioned")
    assert not inspector.faults, inspector.report()
    page.get_by_label("Use what I typed instead").check()
    page.locator(f"[name='{second.id}-t2']").fill("600")
    table.button(page, "Save the slips").click()
    expect(page.get_by_text("Saved the changes to 2 tables.")).to_be_visible()
    assert [stored(each)[2] for each in (first, second)] == [[900 + 40, -35], [700, 600]]


def test_the_nights_address_leads_to_its_tables_on_the_pad_and_each_game_to_the_next(new_phone, club, owner, night):
    own, following = night.games.filter(seats__player__name="Ada").order_by("number")
    made_up.play(own, owner, *[(10, 10)] * 3)
    page = new_phone(club, player="Ada", service_workers="block")
    go_away(page, club)
    page.goto("about:blank")
    page.goto(f"/pad/#{night.get_absolute_url()}")
    rest = night.games.exclude(seats__player__name="Ada").order_by("number", "table")
    listed = [f"Game {each.number}, table {each.table}" for each in (own, following, *rest)]
    expect(page.locator(".at-table > b")).to_have_text(listed)
    expect(page.get_by_text("That page needs a connection")).to_be_hidden()
    page.locator("a.game").first.click()
    expect(page.get_by_role("timer")).to_have_text("50 minutes left", use_inner_text=True)
    pad.enter_totals(page, (100, 20))
    expect(table.button(page, "Play again")).to_be_hidden()
    table.link(page, f"Go to game 2, table {following.table}").click()
    expect(page.locator(".at-table > b")).to_have_text(listed[1])

    for pattern in TO_THE_SERVER:
        page.unroute(pattern)
    table.open_game(page, own)
    # The pad counts the player's own team first, whichever side the draw gave it.
    table.expect_totals(page, *(100 + 3 * 10 if "Ada" in name else 20 + 3 * 10 for name in made_up.loaded(own).names))
