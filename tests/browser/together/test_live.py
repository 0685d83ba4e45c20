"""Scoreboards and the big screen keep themselves up to date."""

import time

from playwright.sync_api import expect

from tests.browser import table
from tests.browser.table import CLEAN
from tests.browser.together import notices
from tests.browser.together.wifi import DOWN, LOGIN_PAGE, UP


def wait_asked_for(page):
    """In milliseconds, by the server's answer to a poll."""
    with page.expect_response(lambda reply: "scorekeeper-seen" in reply.request.headers) as polled:
        notices.wake(page)
    return int(polled.value.headers["scorekeeper-wait"])


def test_the_server_asks_for_polls_within_six_seconds_and_within_two_once_a_phone_is_counting(join):
    watcher, counter = join("viewer"), join()
    assert 2000 < wait_asked_for(watcher) < 6000
    table.score_round(counter)
    with counter.expect_response("**/counting/"):
        table.count(counter, {CLEAN: 1})
    assert wait_asked_for(watcher) < 2000


def test_a_scoreboard_updates_by_itself_and_leaves_the_focus_where_it_was(phone, evening):
    focused = table.link(phone, "Can we open?")
    focused.focus()
    evening.enter_total(1, 900)
    expect(phone.get_by_text("Yet to count: Cleo & Dev")).to_be_visible()
    expect(focused).to_be_focused()
    focused = table.link(phone, "Rules card")
    focused.focus()
    evening.enter_total(2, 750)
    table.expect_totals(phone, 900, 750)
    expect(focused).to_be_focused()


def test_a_sleeping_phone_asks_nothing_and_catches_up_as_it_wakes(phone, evening):
    phone.clock.install()
    phone.reload()
    phone.clock.pause_at(time.time() + 3600)
    notices.set_hidden(phone, True)
    phone.evaluate("""() => {
      const real = fetch;
      window.asked = 0;
      window.fetch = (...values) => (asked++, real(...values));
    }""")
    evening.enter_total(1, 900)
    evening.enter_total(2, 750)
    phone.clock.run_for(60_000)
    assert phone.evaluate("asked") == 0
    # The clock stands still, so no timer brings this.
    notices.wake(phone)
    table.expect_totals(phone, 900, 750)


def test_a_scoreboard_says_when_it_is_out_of_touch_even_if_a_login_page_answers(phone, wifi):
    for trouble in (DOWN, LOGIN_PAGE):
        wifi.state = trouble
        notices.wake(phone)
        expect(notices.out_of_touch(phone)).to_be_visible()
        table.expect_totals(phone, 0, 0)
        wifi.state = UP
        notices.wake(phone)
        expect(notices.out_of_touch(phone)).to_be_hidden()


def test_the_big_screen_follows_every_game_with_the_viewer_link(join, evening, wifi):
    screen = join("viewer")
    screen.goto(f"{evening.club}screen/")
    evening.enter_total(1, 900)
    evening.start_game({"seat-1-1": "Eve", "seat-1-2": "Finn", "seat-2-1": "Gus", "seat-2-2": "Hal"})
    expect(screen.locator(".tables section")).to_have_count(2)
    expect(screen.get_by_text("Cleo & Dev yet to count")).to_be_visible()
    assert wait_asked_for(screen) < 2000
    evening.enter_total(2, 750)
    expect(screen.locator(".tables section", has_text="Ada").locator("b")).to_have_text(["900", "750"])
    wifi.state = DOWN
    notices.wake(screen)
    expect(notices.out_of_touch(screen)).to_be_visible()
