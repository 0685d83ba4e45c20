"""The server is stopped, the browser is restarted, and two whole games are played."""

import json
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import chromium, piles, table
from tests.browser.alone import pad
from tests.browser.conftest import PATIENCE_MS, PHONE
from tests.browser.table import CAUGHT, CLEAN, DIRTY, LAID, LEFT, WENT_OUT
from tests.browser.together import notices
from tests.browser.together.conftest import HOSTS
from tests.browser.together.evening import Evening
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE
from tests.real_server import Visitor, real_server, run

KINGS, ACES = 7 * 10 + 500, 7 * 20 + 500
FIRST_GAME = (
    (WENT_OUT_SCORE + 300 + 70) + (95 - 20) + CAUGHT_SCORE + (KINGS + ACES - 5),
    CAUGHT_SCORE + WENT_OUT_SCORE + WENT_OUT_SCORE + (ACES + 3 * 10 - 10),
)
SECOND_GAME = (1000 + 1100 + 1200 + 1300, 900 + 800 + 700 + 600)


@pytest.fixture
def switch_on(browser, tmp_path):
    """Starts the one phone's browser afresh."""

    @contextmanager
    def started(address):
        context = chromium.launch(browser.browser_type, profile=tmp_path / "phone", base_url=address, **PHONE)
        faults = []
        context.on("weberror", lambda thrown: faults.append(thrown.error.stack))
        context.set_default_timeout(PATIENCE_MS)
        try:
            yield context.new_page()
        finally:
            context.close()
        assert not faults

    return started


def play_the_first_game(page):
    pad.start(page, "Ada", "Zoë", "Cleo", "Finn")
    table.score_round(page)
    table.button(page, "Count by points").click()
    for counts in (WENT_OUT, CAUGHT):
        table.count(page, counts)
        table.save(page)
    table.carry_on(page)

    table.score_round(page)
    table.count(page, {LAID: 85, LEFT: 20})
    table.save_refused(page, "Round 2 opens at 90, and you have 85 on the table.")
    for counts in ({LAID: 95}, WENT_OUT):
        table.count(page, counts)
        table.save(page)
    table.carry_on(page)
    table.play_round(page, CAUGHT, WENT_OUT)

    pad.correct(page, 1, 1)
    table.expect_count(page, WENT_OUT)
    table.count(page, {CLEAN: 2, DIRTY: 3 + 1, LAID: 615 + 70})
    table.save(page)

    table.score_round(page)
    table.button(page, "Count by melds").click()
    for melds, left in ((["K K K K K K K", "A A A A A A A"], "Four"), (["A A A A A A A", "9 9 9"], "Ten")):
        piles.lay(page, *melds)
        piles.press(page, piles.NEXT, left)
        table.save(page)


@pytest.mark.parametrize("origin", HOSTS)
def test_two_games_played_with_the_server_stopped_are_in_the_standings_once(switch_on, origin, tmp_path):
    with real_server(tmp_path / "data") as server:
        evening, port = Evening(server, Visitor()), server.port
        address = f"http://{HOSTS[origin]}:{port}"
        with switch_on(address) as page:
            table.join(page, evening.link(), "Ada")
            table.arrive(page, "Thursday")
            assert page.evaluate("isSecureContext") == (origin == "secure")
            pad.get_ready(page, evening.club)

    with switch_on(address) as page:
        page.goto(f"{evening.club}standings/" if origin == "secure" else "/pad/")
        table.arrive(page, "Score pad")
        play_the_first_game(page)
        table.expect_totals(page, *FIRST_GAME)
        expect(page.locator(".winner")).to_have_text(
            f"Cleo & Finn win by {FIRST_GAME[1] - FIRST_GAME[0]:,}", use_inner_text=True
        )
        table.button(page, "Play again").click()
        table.arrive(page, "Round 1 of 4")
        page.evaluate("localStorage.way = 'points'")
        pad.enter_totals(page, (1000, 900), (1100, 800), (1200, 700), (1300, 600))
        notices.expect_unsent(page, "2 games")

    with real_server(tmp_path / "data", port=port) as server, switch_on(address) as page:
        page.goto(evening.club)
        expect(page.locator(".game .star")).to_have_count(2)
        expect(notices.unsent(page)).to_be_hidden()
        page.goto(f"{evening.club}history/")
        expect(page.get_by_text(re.compile("Ada.* started the game under Classic"))).to_have_count(2)
        assert evening.games() == [("running", 0, 0), ("finished", *FIRST_GAME), ("finished", *SECOND_GAME)]
    standings = run("standings", "--club", "Thursday", "--json", data=tmp_path / "data")
    ours, theirs = (sum(each) for each in zip(FIRST_GAME, SECOND_GAME, strict=True))
    assert {row["player"]: (row["games"], row["won"], row["points"]) for row in json.loads(standings.stdout)} == {
        **dict.fromkeys(("Ada", "Zoë"), (2, 1, ours)),
        **dict.fromkeys(("Cleo", "Finn"), (2, 1, theirs)),
    }
