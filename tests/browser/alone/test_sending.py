"""Whichever request of the sending fails, and however it fails, nothing is lost or doubled."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.alone import pad
from tests.browser.together import notices
from tests.browser.together.wifi import DELAYS, DOWN, DROPS_REPLIES, LOGIN_PAGE, UP

FIRST, SECOND = [(100, 200), (300, 400), (500, 600), (700, 800)], [(50, 60)]
# The form token is lost too, so the steps are: a refusal, a new token, the first game, and the second.
STEPS = ["changes", "clubs", "changes", "changes"]


@pytest.fixture
def away(phone, wifi):
    wifi.state = DOWN
    pad.open_it(phone)
    pad.start(phone, "Ada", "Cleo", "Ben", "Zoë")
    pad.enter_totals(phone, *FIRST)
    table.button(phone, "Swap partners").click()
    pad.enter_totals(phone, *SECOND)
    notices.expect_unsent(phone, "2 games")
    return phone


@pytest.mark.parametrize("trouble", [DOWN, DROPS_REPLIES, DELAYS, LOGIN_PAGE])
def test_two_games_arrive_once_whichever_step_fails(away, wifi, evening, trouble):
    away.context.clear_cookies(name="scorekeeper_form")
    # Every other try at each request fails, so every step meets the trouble before it is let through.
    tries, failed = Counter(), []

    def state_for(path, body):
        step = (path.split("?")[0].split("/")[-2], body)
        tries[step] += 1
        if step[0] not in STEPS or tries[step] % 2 == 0:
            return UP
        failed.append(step[0])
        return trouble

    wifi.decides = state_for
    expect(away.locator("meta[name=live]")).to_be_attached(timeout=60_000)
    notices.expect_all_sent(away)
    wifi.decides = None
    wifi.deliver_late()
    assert failed[: len(STEPS)] == STEPS
    assert evening.games() == [("running", 0, 0), ("finished", 1600, 2000), ("running", 50, 60)]
    assert evening.saves(away.url.split("/")[-2]) == [50, 60]
    expect(away.locator(".teams h2")).to_have_text(["Ada & Ben", "Zoë & Cleo"])
    with evening.database() as database:
        query = "SELECT kind, COUNT(*) FROM scorekeeper_event WHERE club_id = ? AND game_id IS NOT NULL GROUP BY kind"
        assert dict(database.execute(query, [evening.club.split("/")[2]])) == {"started": 1 + 2, "counted": 8 + 2}


def test_a_game_that_the_server_has_lost_is_sent_again_whole(phone, wifi, evening):
    evening.enter_total(1, 900)
    table.expect_totals(phone, 900, 0)
    wifi.state = DOWN
    pad.enter_totals(phone, [750])
    with evening.database() as database, database:
        for rows in ("tally", "seat", "event", "side"):
            database.execute(f"DELETE FROM scorekeeper_{rows} WHERE game_id = ?", [evening.game.split("/")[2]])
        database.execute("DELETE FROM scorekeeper_game WHERE id = ?", [evening.game.split("/")[2]])
    wifi.state = UP
    notices.expect_all_sent(phone)
    assert evening.games() == [("running", 900, 750)]


def test_two_phones_that_each_began_the_same_game_are_asked_and_it_counts_once(join, wifi, evening):
    phones = [join(), join()]
    wifi.state = DOWN
    for phone in phones:
        pad.open_it(phone)
        pad.start(phone, "Ada", "Cleo", "Ben", "Zoë")
        pad.enter_totals(phone, (100, 200))
    wifi.state = UP
    for phone in phones:
        expect(phone.get_by_text("sent a game of these teams on this day")).to_be_visible()
    table.button(phones[0], "Yes: count it once").click()
    for phone in phones:
        expect(phone.locator("[data-question]")).to_have_count(0)
        expect(notices.unsent(phone)).to_be_hidden()
    assert evening.games() == [("running", 0, 0), ("running", 100, 200)]
