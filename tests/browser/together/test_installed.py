"""In a secure context: a home screen app that opens with no connection, and a screen that stays on."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.table import CAUGHT
from tests.browser.together import copies, notices
from tests.browser.together.wifi import DOWN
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


def test_the_scoreboard_the_rules_and_the_open_round_reload_with_no_connection(phone, wifi, evening):
    evening.enter_total(1, 900)
    evening.enter_total(2, 750)
    table.expect_totals(phone, 900, 750)
    copies.expect_kept(phone, f"{evening.game}rounds/2/count/")
    wifi.state = DOWN
    phone.goto("/")
    table.expect_totals(phone, 900, 750)
    expect(notices.out_of_touch(phone)).to_be_visible()
    table.link(phone, "Rules card").click()
    table.arrive(phone, "Classic")
    table.link(phone, "Back").click()
    table.score_round(phone, "Cleo & Dev")
    table.count(phone, CAUGHT)
    phone.reload()
    table.expect_team(phone, "Cleo & Dev")
    table.expect_running_total(phone, CAUGHT_SCORE)
    phone.goto(f"{evening.game}history/")
    table.arrive(phone, "No connection")


def test_leaving_a_club_clears_its_kept_pages(phone, wifi, evening):
    phone.goto(f"{evening.club}leave/")
    with phone.expect_event("load"):
        table.button(phone, "Leave the club").click()
    copies.expect_none_kept(phone, "/games/")
    wifi.state = DOWN
    phone.goto(evening.game)
    table.arrive(phone, "No connection")


def test_a_new_release_replaces_the_kept_files(phone, wifi, evening, tmp_path):
    for folder in ("scorekeeper", "static", "templates"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    with (tmp_path / "static" / "styles" / "theme.css").open("a") as styles:
        styles.write("h1 { letter-spacing: 3px; }")
    data = shutil.copytree(evening.server.data, tmp_path / "data", ignore=shutil.ignore_patterns("static", "*.sqlite*"))
    with evening.database() as old, closing(sqlite3.connect(data / "scorekeeper.sqlite3")) as new:
        old.backup(new)
    stylesheet = phone.locator("link[href*=theme]")
    old_styles = stylesheet.get_attribute("href")
    copies.expect_kept(phone, old_styles)

    command = (sys.executable, "-P", "-m", "scorekeeper")
    with real_server(data, command=command, env={"PYTHONPATH": str(tmp_path)}) as release:
        wifi.to_port = release.port
        phone.reload()
        copies.expect_none_kept(phone, old_styles)
        copies.expect_kept(phone, stylesheet.get_attribute("href"), evening.game, evening.count_page)
        wifi.state = DOWN
    phone.reload()
    expect(phone.get_by_role("heading", level=1)).to_have_css("letter-spacing", "3px")
