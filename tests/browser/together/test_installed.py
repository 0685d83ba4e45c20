"""In a secure context: a home screen app that opens with no connection, and a screen that stays on."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.alone import pad
from tests.browser.table import CAUGHT
from tests.browser.together import copies, notices
from tests.browser.together.wifi import DOWN, UP
from tests.made_up import CAUGHT_SCORE
from tests.real_server import real_server

PROJECT = Path(__file__).parents[3]


@pytest.fixture
def origin():
    return "secure"


def test_chromium_would_install_it(phone):
    assert copies.objections_to_installing(phone) == set()


def test_the_screen_is_kept_awake_during_a_game_and_not_on_the_list_of_games(phone, evening):
    phone.add_init_script("""navigator.wakeLock.request = async (kind) => {
      document.body.dataset.lock = kind;
      return { release() {} };
    }""")
    for path in (evening.game, evening.count_page, f"{evening.club}screen/"):
        phone.goto(path)
        expect(phone.locator("body")).to_have_attribute("data-lock", "screen")
    phone.goto(evening.club)
    assert phone.locator("body").get_attribute("data-lock") is None


def test_any_address_leads_to_the_pad_with_no_connection(phone, wifi, evening):
    evening.enter_total(1, 900)
    evening.enter_total(2, 750)
    table.expect_totals(phone, 900, 750)
    wifi.state = DOWN
    phone.reload()
    table.expect_totals(phone, 900, 750)
    table.link(phone, "Rules card").click()
    table.arrive(phone, "Classic")
    table.link(phone, "Back").click()
    table.score_round(phone, "Cleo & Dev")
    table.count(phone, CAUGHT)
    phone.reload()
    table.expect_team(phone, "Cleo & Dev")
    table.expect_running_total(phone, CAUGHT_SCORE)
    for path in ("/", f"{evening.game}history/"):
        phone.goto(path)
        table.arrive(phone, "Score pad")
    expect(phone.get_by_text("That page needs a connection.")).to_be_visible()
    wifi.state = UP
    table.arrive(phone, "History")


@pytest.mark.parametrize("origin", ["secure", "insecure"])
def test_a_new_release_takes_an_old_pads_counts_and_then_replaces_it(phone, wifi, evening, tmp_path):
    for folder in ("scorekeeper", "static", "templates"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    with (tmp_path / "static" / "styles" / "theme.css").open("a") as styles:
        styles.write("h1 { letter-spacing: 3px; }")
    data = shutil.copytree(evening.server.data, tmp_path / "data", ignore=shutil.ignore_patterns("static", "*.sqlite*"))
    with evening.database() as old, closing(sqlite3.connect(data / "scorekeeper.sqlite3")) as new:
        old.backup(new)
    old_styles = phone.locator("link[href*=theme]").get_attribute("href")
    wifi.state = DOWN
    table.score_round(phone)
    notices.save_to_wait(phone, CAUGHT, CAUGHT_SCORE)

    command = (sys.executable, "-P", "-m", "scorekeeper")
    with real_server(data, command=command, env={"PYTHONPATH": str(tmp_path)}) as release:
        wifi.to_port, wifi.state = release.port, UP
        table.link(phone, "Back").click()
        notices.expect_all_sent(phone)
        table.expect_totals(phone, CAUGHT_SCORE, 0)
        pad.get_ready(phone, evening.club)
        copies.expect_none_kept(phone, old_styles)
        wifi.state = DOWN
    pad.open_it(phone)
    expect(phone.get_by_role("heading", level=1)).to_have_css("letter-spacing", "3px")
    phone.locator("a.game").click()
    table.score_round(phone)
    table.expect_team(phone, "Cleo & Dev")
