"""The ends of a round and of a game, and taps that a live update gets ahead of."""

import pytest
from playwright.sync_api import expect

from scorekeeper.services import clubs, players
from tests import made_up
from tests.browser import table
from tests.browser.thumb import centre

IPHONE = {"viewport": {"width": 390, "height": 664}}


def poll(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_it_shows_on_the_phone_that_saved_and_on_one_that_watches(phone, new_phone, club, game, owner):
    watcher = table.open_game(new_phone(club, "viewer"), game)
    made_up.count(game, owner, 1, 0, 900)
    table.score_round(phone)
    table.just_a_total(phone)
    table.count(phone, {table.TOTAL: 750})
    table.save(phone)
    poll(watcher)
    for page in (phone, watcher):
        expect(table.round_end(page)).to_be_visible()
        expect(page.locator("[data-read-aloud]")).to_have_text(
            f"Round 1 is scored. Ada & Ben take the lead by {900 - 750}. Ada & Ben +900 now 900. "
            "Cleo & Dev +750 now 750. Cleo deals. Open with 90."
        )
        table.expect_totals(page, 900, 750)
    table.link(table.round_end(phone), "Score round 2").click()
    expect(phone.locator("[data-count]")).to_be_visible()


def test_it_gives_way_by_itself_leaves_the_focus_alone_and_is_not_shown_again(phone, game, owner):
    phone.clock.install()
    phone.reload()
    focused = table.link(phone, "Rules card")
    focused.focus()
    made_up.play(game, owner, (900, 750))
    poll(phone)
    expect(table.round_end(phone)).to_be_visible()
    expect(focused).to_be_focused()
    phone.clock.fast_forward(30_000)
    assert table.round_end(phone).is_hidden()
    expect(focused).to_be_focused()
    phone.reload()
    assert table.round_end(phone).is_hidden()


def test_a_phone_that_was_not_at_the_table_gets_the_scoreboard(new_phone, club, game, owner):
    page = table.open_game(new_phone(club), made_up.play(game, owner, (900, 750)))
    assert table.round_end(page).is_hidden()


def test_a_correction_puts_it_away_at_once(phone, game, owner):
    made_up.play(game, owner, (900, 750))
    poll(phone)
    expect(table.round_end(phone)).to_be_visible()
    made_up.count(game, owner, 1, 1, 950)
    poll(phone)
    table.expect_totals(phone, 900, 950)
    assert table.round_end(phone).is_hidden()


def test_undo_takes_what_it_named_when_another_count_arrives_just_before_the_tap(new_phone, club, owner):
    game = made_up.play(made_up.game(owner, ("Ada", "Ben", "Cleo")), owner, [900])
    page = table.open_game(new_phone(club, viewport={"width": 1280, "height": 1000}, is_mobile=False), game)
    aimed = centre(table.button(page, "Undo"))
    made_up.count(game, owner, 1, 1, 750)
    poll(page)
    table.expect_totals(page, 900, 750, 0)
    expect(page.locator(".last .soft")).to_contain_text(["for Ada: 900", "for Ben: 750"])
    page.mouse.click(*aimed)
    table.expect_totals(page, 0, 750, 0)


@pytest.mark.parametrize("rounds", [1, 4])
def test_a_tap_meant_for_the_scoreboard_does_nothing_as_a_round_or_the_game_ends(new_phone, club, game, owner, rounds):
    made_up.play(game, owner, *[(900, 750)] * (rounds - 1), [900])
    page = table.open_game(new_phone(club, **IPHONE), game)
    page.evaluate("""() => document.addEventListener("updated", () => {
      const met = [...document.querySelectorAll("[data-round-end] :is(a, button), .again button")];
      window.ready = met.map((each) => getComputedStyle(each).pointerEvents !== "none");
    }, { once: true })""")
    made_up.count(game, owner, rounds, 1, 750)
    poll(page)
    table.expect_totals(page, 900 * rounds, 750 * rounds)
    assert set(page.evaluate("ready")) == {False}
    table.button(page, "Play again" if rounds == 4 else "Play round 2").click()
    table.arrive(page, "Round 1 of 4" if rounds == 4 else "Round 2 of 4")


def test_the_end_of_a_game_says_what_it_changed_and_follows_a_correction(phone, game, owner):
    made_up.play(game, owner, *[(900, 750)] * 4)
    poll(phone)
    expect(phone.locator("[data-aftermath] b").first).to_have_text("Ada and Ben come in at joint 1st")
    made_up.count(game, owner, 4, 1, 2000)
    poll(phone)
    expect(phone.locator(".winner")).to_have_text(f"Cleo & Dev win by {3 * 750 + 2000 - 4 * 900}")
    expect(phone.locator("[data-aftermath] b").first).to_have_text("Cleo and Dev come in at joint 1st")


def test_share_uses_the_phones_own_sheet_where_there_is_one(phone, game, owner):
    made_up.play(game, owner, *[(900, 750)] * 4)
    phone.reload()
    expect(phone.locator("[data-aftermath]")).to_contain_text("1st")
    phone.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text; }; }")
    table.link(phone, "Share").click()
    assert f"Ada & Ben win by {4 * (900 - 750)}" in phone.evaluate("shared")


def test_headings_and_titles_follow_a_new_name_and_an_open_menu_stays_open(phone, new_phone, club, owner):
    home = new_phone(club)
    phone.locator(".more-menu summary").click()
    clubs.change(name="Friday", time_zone="UTC", by=owner)
    players.save(player=club.players.get(name="Dev"), name="Devon", guest=False, retired=False, by=owner)
    for page in (home, phone):
        poll(page)
    table.arrive(home, "Friday")
    expect(phone).to_have_title("Ada & Ben against Cleo & Devon · Scorekeeper")
    expect(table.link(phone, "History")).to_be_visible()
