"""Scores that were left on a phone by an upgrade, a new address, a new link or a deletion."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.alone import pad
from tests.browser.together import copies, notices
from tests.browser.together.wifi import DOWN, UP, wifi_to
from tests.hosting.backups.servers import FORMAT_1
from tests.promises.frozen import frozen
from tests.real_server import real_server

THREE_DAYS = 3 * 24 * 60 * 60 * 1000


@pytest.fixture
def away(phone, wifi):
    """On the pad, with a game of its own that has one round."""
    wifi.state = DOWN
    pad.open_it(phone)
    pad.start(phone, "Ada", "Cleo", "Ben", "Zoë")
    pad.enter_totals(phone, (900, 750))
    return phone


def kept(phone):
    return json.dumps(phone.evaluate("({ ...localStorage })"))


def test_counts_left_waiting_by_the_first_release_are_sent_after_the_upgrade(blank_phone, tmp_path):
    held = frozen("phone.json")
    shutil.copyfile(FORMAT_1 / "joined.backup", tmp_path / "scorekeeper.sqlite3")
    with real_server(tmp_path) as server:
        phone = blank_phone(base_url=server.url)
        phone.context.add_cookies(
            [{"name": name, "value": text, "url": server.url} for name, text in held["cookie"].items()]
        )
        phone.goto("/healthz")
        store = "(entry) => localStorage.setItem(`waiting:${entry.place}`, JSON.stringify(entry))"
        for entry in held["waiting"]:
            phone.evaluate(store, entry)
        phone.goto(f"/games/{held['waiting'][0]['game']}/")
        books, cut, went_out, misdeal = 2 * 500 + 6 * 300, 100, 100, 50
        table.expect_totals(phone, books + cut + went_out + (600 + 215) - 35 - misdeal, -620)
        expect(notices.unsent(phone)).to_be_hidden()
        assert "waiting" not in copies.kinds_kept(phone)


def test_games_stranded_by_a_new_address_reach_the_club_by_file_once(away, server, wifi, evening, tmp_path):
    table.link(away, "Games").click()
    away.locator("a.game").filter(has_text="Ada & Ben").click()
    pad.enter_totals(away, (10, 20))
    table.link(away, "Games").click()
    file = pad.save_file(away, tmp_path)
    both = [("running", 10, 20), ("running", 900, 750)]
    with wifi_to(server.port) as moved:
        address = f"http://127.0.0.1:{moved.server_port}"
        table.join(away, address + evening.link())
        for _ in range(2):
            away.goto(f"{address}{evening.club}about/")
            table.link(away, "Load games from a file").click()
            away.locator("[type=file]").set_input_files(file)
            with away.expect_event("load"):
                away.locator("form:has([type=file]) button").click()
            assert evening.games() == both
    wifi.state = UP
    away.goto(evening.game)
    notices.expect_all_sent(away)
    assert (evening.games(), evening.saves()) == (both, [10, 20])
    expect(away.locator("[data-question]")).to_have_count(0)


def test_a_game_that_has_waited_for_days_is_brought_to_mind(away):
    expect(away.get_by_text("Waiting for")).to_be_hidden()
    away.add_init_script(f"const now = Date.now; Date.now = () => now() + {THREE_DAYS}")
    pad.open_it(away)
    expect(away.get_by_text("Waiting for 3 days.")).to_be_visible()


@pytest.mark.parametrize("origin", ["secure"])
def test_the_browser_is_asked_to_keep_what_waits(phone, wifi):
    phone.add_init_script("navigator.storage.persist = async () => (document.body.dataset.persist = 'asked')")
    wifi.state = DOWN
    pad.enter_totals(phone, (900, 750))
    expect(phone.locator("body")).to_have_attribute("data-persist", "asked")


def test_a_phone_that_is_shut_out_keeps_only_its_unsent_game_and_sends_it_after_joining_again(away, wifi, evening):
    evening.submit(f"{evening.club}links/scorer/replace/")
    wifi.state = UP
    expect(away.get_by_text("This phone's link no longer lets it score.")).to_be_visible()
    assert ("Dev" in kept(away), "Zo" in kept(away)) == (False, True)
    table.link(away, "What can I do?").click()
    expect(table.link(away, "New game")).to_be_hidden()
    away.get_by_label("paste the club's link").fill(f"Here it is: http://example.invalid{evening.link()} ")
    table.button(away, "Join with this link").click()
    table.button(away, "Join the club").click()
    expect(away.locator("a.game")).to_have_count(2)
    assert evening.games() == [("running", 0, 0), ("running", 900, 750)]


def test_a_phone_is_told_that_its_club_was_deleted_and_can_still_save_the_file(away, wifi, evening, tmp_path):
    evening.submit(f"{evening.club}delete/", name="Thursday")
    wifi.state = UP
    expect(away.get_by_text("It can't be sent: the club was deleted")).to_be_visible()
    table.link(away, "What can I do?").click()
    (game,) = json.loads(pad.save_file(away, tmp_path).read_text(encoding="utf-8"))["games"]
    assert game["rounds"] == [[{"total": 900}, {"total": 750}]]
    away.locator("a.game").click()
    away.locator(".more-menu summary").click()
    away.once("dialog", lambda question: question.accept())
    table.button(away, "Throw away what waits").click()
    expect(notices.unsent(away)).to_be_hidden()


def test_counts_for_a_deleted_game_are_kept_with_it(phone, wifi, evening):
    wifi.state = DOWN
    pad.enter_totals(phone, (900, 750))
    options = evening.owner.get(f"{evening.server.url}{evening.game}options/").page
    stamps = {"csrfmiddlewaretoken": options.select_one("[name=csrfmiddlewaretoken]")["value"]}
    evening.owner.get(f"{evening.server.url}{evening.game}delete/", stamps)
    wifi.state = UP
    expect(phone.get_by_text("That game was deleted.")).to_be_visible()
    table.arrive(phone, "Score pad")
    restored = evening.owner.get(f"{evening.server.url}{evening.game}delete/", stamps | {"restore": ""})
    assert "counted 900 for Ada & Ben in round 1" in restored.page.select_one("[data-question] h2").text


def test_leaving_a_club_warns_of_what_waits_and_then_clears_the_phone(away, wifi, evening):
    wifi.decides = lambda path, _: DOWN if "/changes/" in path else UP
    away.goto(f"{evening.club}leave/")
    expect(away.get_by_role("alert").filter(has_text="Not with the club yet: 1 game.")).to_be_visible()
    away.goto(f"/#left={evening.club.split('/')[2]}")
    assert "change" in copies.kinds_kept(away)
    away.goto(f"{evening.club}leave/")
    with away.expect_event("load"):
        table.button(away, "Leave the club").click()
    assert copies.kinds_kept(away) <= {"way", "pad"}


def test_a_viewers_pad_shows_games_and_offers_no_way_to_change_them(join, wifi, evening):
    viewer = join("viewer")
    wifi.state = DOWN
    pad.open_it(viewer)
    expect(viewer.get_by_text("can't start or score games")).to_be_visible()
    viewer.locator("a.game").click()
    table.expect_totals(viewer, 0, 0)
    expect(viewer.get_by_role("link", name="Score round")).to_have_count(0)
    expect(viewer.locator("main").get_by_text("These scores may be old.")).to_be_visible()
    for path in (evening.count_page, f"{evening.club}new-game/"):
        viewer.goto(f"/pad/#{path}")
        table.arrive(viewer, "Score pad")
