"""The pad's own screens, and the questions that its games raise."""

from playwright.sync_api import expect

from tests import made_up
from tests.browser import table
from tests.browser.alone import pad
from tests.browser.legibility import crowded
from tests.browser.legibility.inspector import Inspector
from tests.browser.table import CAUGHT, WENT_OUT
from tests.browser.together import notices

TO_THE_SERVER = ("**/healthz", "**/changes/", "**/games/**")


def go_away(page, club):
    """Behind a Wi-Fi login page, since a lost request would be an error in the console."""
    pad.get_ready(page, club.get_absolute_url())
    for pattern in TO_THE_SERVER:
        page.route(pattern, lambda route: route.fulfill(content_type="text/html", body="Log in to the Wi-Fi"))
    pad.open_it(page)


def test_a_game_on_the_pad_is_legible_from_start_to_finish(new_phone, club, owner):
    crowded.game(owner)
    inspector = Inspector(page := new_phone(club, service_workers="block"))
    go_away(page, club)
    page.locator("a.game").click()
    table.arrive(page, "Round 3")
    inspector.look("pad, eight teams")
    pad.open_it(page)
    table.link(page, "New game").click()
    table.arrive(page, "New game")
    inspector.look("pad, new game")
    pad.open_it(page)
    pad.start(page, *crowded.NAMES[:4], shape="2-2")
    table.score_round(page)
    for counts in (WENT_OUT, CAUGHT):
        table.count(page, counts)
        table.save(page)
    inspector.look("pad, end of a round")
    table.carry_on(page)
    pad.enter_totals(page, *[(-12_345, 4280)] * 3)
    inspector.look("pad, end of the game")
    pad.open_it(page)
    notices.expect_unsent(page, "1 game")
    inspector.look("pad, games waiting")
    assert not inspector.faults, inspector.report()


def test_a_question_about_a_sent_count_is_legible(new_phone, club, owner):
    game = crowded.game(owner, "in fours", rounds=0)
    inspector = Inspector(page := new_phone(club, service_workers="block"))
    go_away(page, club)
    page.locator("a.game").click()
    table.score_round(page)
    notices.save_to_wait(page, CAUGHT, made_up.CAUGHT_SCORE)
    made_up.count(game, owner, 1, 0, made_up.WENT_OUT)
    for pattern in TO_THE_SERVER:
        page.unroute(pattern)
    table.open_game(page, game)
    expect(table.button(page, "Use the sent count")).to_be_visible()
    inspector.look("a held count")
    assert not inspector.faults, inspector.report()
