"""The club moves on, or a reply is slow, while the pad is in use."""

import json
import threading

from playwright.sync_api import expect

from tests.browser import table
from tests.browser.alone import pad
from tests.browser.table import TOTAL
from tests.browser.together import copies, notices
from tests.browser.together.wifi import DOWN, UP


def kept(phone, kind):
    everything = phone.evaluate("({ ...localStorage })")
    return [json.loads(text) for name, text in everything.items() if name.startswith(f"{kind}:")]


def correct_to(phone, total):
    pad.correct(phone, 1, 1)
    notices.save_to_wait(phone, {TOTAL: total}, total)


def test_a_game_begun_on_the_pad_has_seen_nothing_of_the_clubs(phone, wifi):
    wifi.state = DOWN
    pad.open_it(phone)
    pad.start(phone, "Ada", "Cleo", "Ben", "Zoë")
    pad.enter_totals(phone, (100, 200))
    assert [each["revision"] for each in kept(phone, "change") if each["kind"] == "count"] == [0, 0]


def test_correcting_a_held_count_does_not_replace_the_one_that_the_club_kept(phone, wifi, evening):
    wifi.state = DOWN
    pad.enter_totals(phone, (100, 400))
    evening.enter_total(1, 500)
    wifi.state = UP
    expect(table.button(phone, "Keep the saved count")).to_be_visible()
    wifi.state = DOWN
    page = evening.owner.get(evening.server.url + evening.game).page
    fields = {each["name"]: each["value"] for each in page.select("[data-question] input")}
    evening.owner.get(f"{evening.server.url}{evening.game}answer/", fields | {"said": "leave out"})
    phone.goto(f"/pad/#{evening.game}")
    correct_to(phone, 110)
    wifi.state = UP
    expect(phone.locator("[data-question] h2")).to_contain_text("counted 110")
    assert evening.games() == [("running", 500, 400)]


def test_a_reply_from_before_the_sending_does_not_take_the_sent_rounds_off_the_phone(phone, wifi, evening):
    wifi.state = DOWN
    pad.enter_totals(phone, (900, 750))
    phone.goto("about:blank")
    read, sent = threading.Event(), threading.Event()

    def in_this_order(path, _):
        if "/changes/" in path:
            read.wait(5)
        return UP

    def answered(path):
        if "/pad/clubs/" in path:
            read.set()
            sent.wait(5)

    wifi.decides, wifi.answered = in_this_order, answered
    phone.goto("/pad/")
    phone.evaluate("void (window.refreshed = new Promise((go) => document.addEventListener('refreshed', () => go())))")
    expect(notices.unsent(phone)).to_be_hidden()
    sent.set()
    phone.evaluate("refreshed")
    assert [each["scores"] for each in kept(phone, "game")] == [[[900, 750]]]


def test_a_change_made_after_an_unanswered_save_stays_a_draft_under_a_key_of_its_own(phone, wifi, evening):
    table.score_round(phone)
    table.just_a_total(phone)
    table.count(phone, {TOTAL: 100})
    wifi.state = DOWN
    wifi.flowing.clear()
    table.save_button(phone).click()
    table.count(phone, {TOTAL: 150})
    wifi.flowing.set()
    pad.open_it(phone)
    (change,), (draft,) = kept(phone, "change"), kept(phone, "draft")
    assert (change["score"], draft["fields"]["t1-total"]) == (100, "150")
    assert change["key"] not in json.dumps(draft)


def test_a_game_starts_under_rules_that_the_phone_dropped_after_offering_them(phone, wifi, evening):
    wifi.state = DOWN
    pad.open_it(phone)
    table.seat(phone, "Ada", "Cleo", "Ben", "Zoë")
    phone.get_by_label("House rules").select_option(label="Kitchen table")
    phone.evaluate("delete localStorage['rules:kitchen-table']")
    table.button(phone, "Start game").click()
    wifi.state = UP
    notices.expect_all_sent(phone)
    expect(phone.locator("h1 + p")).to_contain_text("Kitchen table")


def test_a_new_game_is_not_started_by_itself_under_other_rules_than_were_chosen(phone, wifi, evening):
    phone.goto(evening.club)
    table.seat(phone, "Ada", "Cleo", "Ben", "Zoë")
    phone.get_by_label("House rules").select_option(label="Kitchen table")
    wifi.state = DOWN
    phone.evaluate("delete localStorage['rules:kitchen-table']")
    table.button(phone, "Start game").click()
    phone.wait_for_url("**/pad/**")
    table.arrive(phone, "New game")
    expect(phone.locator("[data-seat]").last).to_have_value("Zoë")
    assert "change" not in copies.kinds_kept(phone)


def test_a_game_under_rules_new_to_the_club_goes_on_when_only_its_sending_gets_through(phone, wifi):
    wifi.state = DOWN
    pad.open_it(phone)
    pad.start(phone, "Ada", "Cleo", "Ben", "Zoë", rules="Kitchen table")
    table.score_round(phone)
    wifi.decides = lambda path, _: UP if "/changes/" in path else DOWN
    expect(notices.unsent(phone)).to_have_attribute("hidden", "")
    for total in (700, 500):
        table.just_a_total(phone)
        notices.save_to_wait(phone, {TOTAL: total}, total)
    expect(table.round_end(phone)).to_contain_text("Round 1 is scored")


def test_the_pads_games_catch_up_when_it_is_back_in_touch(phone, wifi, evening):
    wifi.state = DOWN
    with phone.expect_event("requestfailed", lambda request: "/pad/clubs/" in request.url):
        pad.open_it(phone)
    evening.enter_total(1, 555)
    wifi.state = UP
    expect(phone.locator("a.game")).to_contain_text("555")
