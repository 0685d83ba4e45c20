"""The scoreboard's states, and what must be in view without scrolling."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests import made_up
from tests.browser import table
from tests.browser.legibility import crowded
from tests.browser.thumb import centre


@pytest.mark.parametrize("house_rules", ["classic", "hand-knee-foot"])
def test_the_totals_the_minimum_and_the_main_button_are_in_view_with_larger_text(
    new_phone, live_server, club, owner, house_rules
):
    game = made_up.play(made_up.game(owner, house_rules=house_rules), owner, (870, 13_920), (14_105, 2205))
    page = new_phone(club, viewport={"width": 390, "height": 664})
    page.context.add_cookies([{"name": "scorekeeper_text", "value": "larger", "url": live_server.url}])
    table.open_game(page, game)
    expect(page.locator("html")).to_have_css("font-size", f"{16 * 1.5:.0f}px")
    minimums = page.locator("header b.gold").all()
    assert minimums
    for each in [*table.totals(page).all(), *minimums]:
        centre(each)
    main = table.link(page, "Score round 3").bounding_box()
    assert main["y"] + main["height"] <= page.get_by_role("navigation").bounding_box()["y"]


@pytest.mark.parametrize(
    ("seating", "house_rules"), [("alone", "classic"), ("in fours", "classic"), ("in pairs", "hand-knee-foot")]
)
def test_the_end_of_a_round_is_legible(inspector, owner, seating, house_rules):
    page, game = inspector.page, crowded.game(owner, seating, rounds=0, house_rules=house_rules)
    page.clock.install()
    table.open_game(page, game)
    made_up.play(game, owner, [20_000, *crowded.SCORES[1 : len(crowded.TABLES[seating])]])
    page.reload()
    expect(table.round_end(page)).to_be_visible()
    page.keyboard.press("Tab")
    inspector.look(f"end of a round, {seating}")
    expect(table.round_end(page)).to_be_visible()
    assert not inspector.faults, inspector.report()


def test_the_end_of_a_game_and_its_result_are_legible(inspector, owner, club):
    page = inspector.page
    for seating in crowded.TABLES:
        game = crowded.game(owner, seating, rounds=4)
        club.games.update(note="Played on the porch, with the new cards. " * 4)
        table.open_game(page, game)
        expect(page.locator("[data-aftermath]")).to_contain_text("All time")
        inspector.look(f"end of a game, {seating}")
    page.goto(reverse("game-result", args=[game.id]))
    inspector.look("result")
    assert not inspector.faults, inspector.report()


def test_a_printed_scoreboard_names_the_club_and_the_date(inspector, owner, club):
    page = table.open_game(inspector.page, crowded.game(owner))
    page.emulate_media(media="print")
    today = club.today()
    expect(page.get_by_text(f"{club.name} · {today:%a} {today.day} {today:%b %Y}")).to_be_visible()
