"""Back and reload never repeat a save, and never lose what was typed."""

import pytest
from playwright.sync_api import expect

from scorekeeper.models import Game, Tally
from tests.browser import table
from tests.browser.table import LAID, LEFT, RED_LAID
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE

SHORT = {RED_LAID: 1, LAID: 45, LEFT: 120}


@pytest.fixture
def refused(phone):
    table.score_round(phone)
    table.count(phone, SHORT)
    table.save_refused(phone, "Round 1 opens at 50, and you have 45 on the table.")
    return phone


def test_back_after_start_game_leaves_one_game(new_phone, club):
    page = new_phone(club)
    table.seat(page, "Ada", "Ben", "Cleo", "Dev")
    table.button(page, "Start game").click()
    table.arrive(page, "Round 1 of 4")
    scoreboard = page.url
    page.go_back()
    expect(table.link(page, "Go to that game")).to_be_visible()
    assert Game.objects.count() == 1

    for name in ("Ada", "Ben", "Cleo", "Dev"):
        table.button(page, name).click()
    table.button(page, "Start game").click()
    expect(page).to_have_url(scoreboard)
    assert Game.objects.count() == 1


def test_a_reload_after_a_refused_save_keeps_the_count_and_sends_nothing(refused):
    table.count(refused, {LAID: 55})
    assert refused.reload().request.method == "GET"
    table.expect_count(refused, SHORT | {LAID: 55})
    assert not Tally.objects.exists()
    table.save(refused)
    assert Tally.objects.get().score == 100 + 55 - 120


def test_back_after_a_refused_save_keeps_the_count(refused):
    refused.go_back()
    # Back leads to the count before it was sent, or to the scoreboard if the refusal made no page of its own.
    expect(table.panel(refused).or_(table.totals(refused)).first).to_be_visible()
    refused.go_forward()
    table.expect_count(refused, SHORT)
    assert not Tally.objects.exists()


def test_leaving_a_refused_save_and_coming_back_keeps_the_count(refused):
    table.link(refused, "Back").click()
    table.expect_totals(refused, 0, 0)
    refused.go_back()
    table.expect_count(refused, SHORT)
    table.expect_running_total(refused, 100 + 45 - 120)


def test_back_from_a_saved_round_shows_it_as_saved(phone):
    table.play_round(phone, table.WENT_OUT, table.CAUGHT)
    phone.go_back()
    table.switch_to(phone, "Cleo & Dev")
    table.expect_count(phone, table.CAUGHT)
    expect(table.save_button(phone)).to_have_text("Save correction")
    table.save(phone)
    table.expect_totals(phone, WENT_OUT_SCORE, CAUGHT_SCORE)
