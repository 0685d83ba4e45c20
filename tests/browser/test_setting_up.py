"""New game, Game options, the paper page and Play again, on real phones."""

from datetime import date

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper.services import players
from tests import made_up
from tests.browser import table
from tests.browser.thumb import Thumb, centre

IPHONE = {"viewport": {"width": 390, "height": 664}}
OTHERS = ["Alma", "Cliff", "Doris", "Earl", "Edna", "Frank", "Gene", "Hank", "Ida", "Jim", "Kay", "Lou", "Ned", "Pat"]


@pytest.mark.parametrize("others", [8, 14])
def test_a_game_starts_in_6_touches_on_an_iphone_with_every_name_in_view(new_phone, club, owner, game, others):
    made_up.play(game, owner, *[(1000, 500)] * 4)
    for name in OTHERS[:others]:
        players.find_or_add(club, name)
    thumb = Thumb(page := new_phone(club, **IPHONE))
    thumb.tap(table.link(page, "New game"))
    table.arrive(page, "New game")
    assert all(centre(each) for each in page.locator("[data-player], [data-seat]").all())
    for name in (OTHERS[others - 1], "Ada", "Doris", "Ben"):
        thumb.tap(table.button(page, name))
    expect(page.locator("[data-disc] .initial")).to_have_count(4)
    thumb.tap(table.button(page, "Start game"))
    table.arrive(page, "Round 1 of 4")
    assert made_up.loaded(club.games.get(status="running")).names == [f"{OTHERS[others - 1]} & Ada", "Doris & Ben"]
    assert thumb.touches <= 6


def test_a_player_at_another_table_is_marked_for_a_screen_reader_and_can_still_be_seated(new_phone, club, game):
    page = new_phone(club)
    table.seat(page, "Hal")
    expect(ada := table.button(page, "Ada")).to_have_accessible_description("Already playing at a table")
    ada.tap()
    page.get_by_role("button", name="New player").tap()
    expect(page.get_by_label("Team 1, player 2")).to_have_value("Ada")
    expect(page.get_by_label("Team 2, player 1")).to_be_focused()


def test_the_other_phones_open_scoreboard_comes_to_show_the_next_game(new_phone, club, owner, game):
    made_up.play(game, owner, *[(1000, 500)] * 4)
    one, other = (table.open_game(new_phone(club), game) for _ in range(2))
    table.button(one, "Swap partners").click()
    table.arrive(one, "Round 1 of 4")
    table.link(other, "Go to the new game").click()
    table.arrive(other, "Round 1 of 4")
    assert (other.url, club.games.count()) == (one.url, 2)


DATE_BOXES = {
    "paper-game": ("Date", "Enter the scores"),
    "game-options": ("Date", "Abandon the game"),
    "new-season": ("Last day", "Save the season"),
}


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_a_half_typed_date_is_never_sent_as_no_date(new_phone, club, owner, scripts):
    game = made_up.game(owner, day=None)
    page, sent = new_phone(club, "owner", java_script_enabled=scripts, is_mobile=False), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.on("dialog", lambda dialog: dialog.accept())
    for route, (label, button) in DATE_BOXES.items():
        page.goto(reverse(route, args=[game.id if route == "game-options" else club.id]))
        page.get_by_label(label, exact=True).press_sequentially("0314")
        table.button(page, button).click()
        expect(page.get_by_label(label, exact=True)).to_be_focused()
        if scripts:
            expect(page.get_by_text("This date is not finished")).to_be_in_viewport()
    assert sent == []


def test_a_date_that_is_then_finished_is_saved(new_phone, club, owner):
    game, page = made_up.game(owner, day=None), new_phone(club, is_mobile=False)
    page.goto(reverse("game-options", args=[game.id]))
    page.get_by_label("Date").press_sequentially("0314")
    table.button(page, "Save details").click()
    page.get_by_label("Date").fill("2021-03-14")
    expect(page.get_by_role("alert")).to_have_count(0)
    table.button(page, "Save details").click()
    table.arrive(page, "Round 1 of 4")
    assert made_up.loaded(game).game.date == date(2021, 3, 14)


def test_the_back_arrow_asks_before_it_drops_scores_typed_from_paper(phone, game):
    phone.goto(reverse("paper-totals", args=[game.id]))
    box = phone.locator("[name=r1-t1]")
    box.fill("900")
    phone.once("dialog", lambda question: question.dismiss())
    table.link(phone, "Back").click()
    expect(box).to_have_value("900")
    phone.once("dialog", lambda question: question.accept())
    table.link(phone, "Back").click()
    table.arrive(phone, "Round 1 of 4")


def test_scores_typed_from_paper_outlast_back_and_a_reload(phone, game):
    phone.on("dialog", lambda dialog: dialog.accept())
    phone.goto(reverse("paper-totals", args=[game.id]))
    box = phone.get_by_label("Round 1, Cleo & Dev")
    box.fill("900+40")
    table.button(phone, "Change the players or the date").click()
    table.arrive(phone, "Game options")
    phone.go_back()
    expect(box).to_have_value("900+40")
    phone.reload()
    expect(box).to_have_value("900+40")


def test_a_seat_stops_saying_that_it_is_empty_once_it_has_a_name(new_phone, club, game):
    page = new_phone(club)
    table.seat(page, "Hal", "Ida")
    table.button(page, "Start game").click()
    expect(empty := page.get_by_text("This seat is empty")).to_have_count(2)
    page.wait_for_load_state()
    table.button(page, "Ada").click()
    expect(empty).to_have_count(1)
    page.get_by_label("Team 2, player 2").fill("Jim")
    expect(page.locator("[aria-invalid], [role=alert]").filter(visible=True)).to_have_count(0)
