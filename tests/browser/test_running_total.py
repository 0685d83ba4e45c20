"""The total follows every touch, and the server's score agrees with it."""

import pytest
from playwright.sync_api import expect

from scorekeeper.models import Tally
from tests import made_up
from tests.browser import table
from tests.browser.table import CLEAN, DIRTY, LAID, LEFT, RED_CAUGHT, RED_LAID, TOTAL
from tests.browser.thumb import Thumb, centre


@pytest.fixture
def counting(phone):
    table.score_round(phone)
    return phone


def expect_shown_and_saved(page, points):
    table.expect_running_total(page, points)
    table.save(page)
    assert Tally.objects.get().score == points


def step(within, label, way, times=1):
    for _ in range(times):
        table.button(within, f"{label}: one {way}").tap()


@pytest.mark.parametrize(
    ("laid", "left", "points"),
    [
        ("200+160+190+65", "20+15", 200 + 160 + 190 + 65 - 20 - 15),
        (" 615 ", "1,050", 615 - 1050),
        ("600 + 15+", "-35", 600 + 15 - 35),
    ],
)
def test_card_points_may_be_typed_as_sums(counting, laid, left, points):
    table.count(counting, {LAID: laid, LEFT: left})
    expect_shown_and_saved(counting, points)


@pytest.mark.parametrize(
    ("counts", "reason"),
    [
        ({LAID: "6l5"}, "is not a number"),
        ({LAID: "-615"}, "must be from 0"),
        ({LAID: 615, LEFT: "-20+15"}, "Leave the minus sign out"),
        ({LAID: 615, RED_CAUGHT: "-1"}, "must be from 0"),
    ],
)
def test_what_the_server_cannot_read_has_no_total_and_is_kept(counting, counts, reason):
    table.count(counting, counts)
    expect(counting.locator("[data-round-total]")).to_have_text("?")
    table.save_refused(counting, reason)
    table.expect_count(counting, counts)


def test_the_plus_key_adds_piles_and_leaves_the_number_pad_open(counting):
    thumb, laid = Thumb(counting), table.field(counting, LAID)
    thumb.type(laid, 200)
    for pile in (160, 190, 65):
        thumb.tap(table.button(counting, "Plus"))
        expect(laid).to_be_focused()
        thumb.keys(pile)
    expect(laid).to_have_value("200+160+190+65")
    table.count(counting, {LEFT: 0})
    expect_shown_and_saved(counting, 200 + 160 + 190 + 65)


def test_save_and_the_total_stay_above_the_number_pad(counting):
    table.field(counting, LAID).tap()
    counting.set_viewport_size({"width": 390, "height": 844 - 340})
    counting.keyboard.type("615")
    for target in (table.save_button(counting), table.button(counting, "Plus"), counting.locator("[data-round-total]")):
        assert centre(target)
    table.expect_running_total(counting, 615)


def test_six_or_more_books_start_at_six_and_step_up(counting):
    table.count(counting, {LAID: 700})
    table.chip(counting, DIRTY, "More").tap()
    table.expect_running_total(counting, 6 * 300 + 700)
    step(counting, DIRTY, "more")
    expect_shown_and_saved(counting, 7 * 300 + 700)


def test_on_a_narrow_screen_more_starts_at_five(new_phone, club, game):
    page = table.open_game(new_phone(club, viewport={"width": 320, "height": 568}), game)
    table.score_round(page)
    table.count(page, {LAID: 700})
    table.chip(page, CLEAN, "More").tap()
    expect_shown_and_saved(page, 5 * 500 + 700)


def test_the_seventh_red_three_brings_its_milestone(new_phone, club, owner):
    page = table.open_game(new_phone(club), made_up.game(owner, house_rules="hand-knee-foot"))
    table.score_round(page)
    milestone = table.panel(page).get_by_text("Seven red threes")
    table.count(page, {RED_LAID: 6, LAID: 200})
    table.expect_running_total(page, 6 * 100 + 200)
    expect(milestone).to_be_hidden()
    step(page, RED_LAID, "more")
    expect(milestone).to_be_visible()
    expect_shown_and_saved(page, 7 * 100 + 300 + 200)


@pytest.mark.parametrize(("choice", "points"), [("Penalty", 340 - 500), ("Bonus", 340 + 500)])
def test_an_adjustment_goes_either_way_with_digit_keys(counting, choice, points):
    table.count(counting, {LAID: 340})
    counting.get_by_role("checkbox", name="Add an adjustment").check()
    Thumb(counting).type(table.field(counting, "Adjustment"), 500)
    counting.get_by_role("radio", name=choice).check()
    table.field(counting, "Reason").fill("Misdeal")
    expect_shown_and_saved(counting, points)


def test_a_total_of_minus_620_is_entered_with_digit_keys(counting):
    table.just_a_total(counting)
    thumb = Thumb(counting)
    thumb.type(table.field(counting, TOTAL), 620)
    thumb.tap(counting.get_by_role("radio", name="Below zero"))
    expect_shown_and_saved(counting, -620)


def test_the_pages_minus_key_starts_a_sum_below_zero(counting):
    table.just_a_total(counting)
    thumb = Thumb(counting)
    thumb.tap(table.field(counting, TOTAL))
    for key, digits in (("Minus", 900), ("Plus", 340)):
        thumb.tap(table.button(counting, key))
        thumb.keys(digits)
    expect_shown_and_saved(counting, -900 + 340)


def test_a_total_whose_sum_and_sign_disagree_is_not_guessed(counting):
    table.just_a_total(counting)
    table.count(counting, {TOTAL: "-300+900"})
    counting.get_by_role("radio", name="Below zero").check()
    expect(counting.locator("[data-round-total]")).to_have_text("?")
    table.save_refused(counting, "the choice beside it says minus")


def test_a_team_that_never_opened_loses_its_red_threes(counting):
    thumb = Thumb(counting)
    thumb.type(table.field(counting, RED_CAUGHT), 2)
    table.count(counting, {LAID: 0})
    expect_shown_and_saved(counting, 2 * -100)
