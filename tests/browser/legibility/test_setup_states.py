"""What the pages that set a game up show when they mark, ask or refuse."""

from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper.services import players
from tests import made_up
from tests.browser import table
from tests.browser.legibility import crowded


def test_new_game_is_legible_with_a_big_club_some_of_it_playing(inspector, owner, club):
    page, _ = inspector.page, crowded.game(owner)
    page.goto(reverse("new-game", args=[club.id]))
    page.locator("[data-player]").first.click()
    inspector.look("a player picked")
    for number in range(12):
        players.find_or_add(club, f"Guest {number}")
    page.reload()
    for at in range(page.locator("[data-seat]").count() + 1):
        page.locator("[data-player]").nth(at).click()
    expect(page.get_by_text("Every seat is taken")).to_be_visible()
    inspector.look("a big club, every seat taken")
    page.locator("[data-seat]").first.fill("")
    table.button(page, "Start game").click()
    expect(page.get_by_role("alert")).to_be_in_viewport()
    inspector.look("an empty seat")
    assert not inspector.faults, inspector.report()


def test_the_questions_of_game_options_and_a_half_filled_paper_page_are_legible(inspector, owner):
    page, game = inspector.page, made_up.game(owner, (crowded.NAMES[:2], crowded.NAMES[2:4]))
    made_up.play(game, owner, (12_345, -800))
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(reverse("paper-totals", args=[game.id]))
    page.locator("[data-keys]").last.fill("900")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").or_(page.get_by_text("some boxes are empty")).first).to_be_visible()
    inspector.look("half-filled paper")
    table.button(page, "Change the players or the date").click()
    table.arrive(page, "Game options")
    page.get_by_label("Team 1, player 2").fill(crowded.NAMES[2])
    page.get_by_label("Team 2, player 1").fill(crowded.NAMES[1])
    table.button(page, "Save details").click()
    expect(page.get_by_role("radiogroup")).to_be_in_viewport()
    inspector.look("whose scores")
    assert not inspector.faults, inspector.report()


def test_the_way_to_the_next_game_is_legible(inspector, owner):
    teams = (crowded.NAMES[:2], crowded.NAMES[2:4])
    game = made_up.play(made_up.game(owner, teams), owner, *[(1000, 500)] * 4)
    made_up.game(owner, teams)
    expect(table.link(table.open_game(inspector.page, game), "Go to the new game")).to_be_visible()
    inspector.look("next game")
    assert not inspector.faults, inspector.report()
