"""Changing the way of counting never adds one count to another, and what is scored is on the screen."""

from playwright.sync_api import expect

from scorekeeper.models import Tally
from tests import made_up
from tests.browser import piles, table
from tests.browser.table import BLACK_CAUGHT, CLEAN, DIRTY, LAID, LEFT

POINTS, MELDS = "Count by points", "Count by melds"


def test_a_phone_remembers_its_way(counting, game):
    for choice, shown in ((POINTS, table.field(counting, LAID)), (MELDS, piles.key(counting, "Kings"))):
        piles.press(counting, choice)
        table.score_round(table.open_game(counting, game))
        expect(shown).to_be_visible()


def test_piles_and_cards_left_are_carried_into_the_boxes(counting):
    piles.press(counting, "Kings", "Nines", "+ two", piles.NEXT, "Ace", "Black three", POINTS)
    table.expect_count(counting, {CLEAN: 1, DIRTY: 1, LAID: 70 + 60 + 20, LEFT: 20, BLACK_CAUGHT: 1})
    table.expect_running_total(counting, 500 + 300 + 150 - 20 - 5)


def test_each_way_keeps_what_was_entered_in_it(counting):
    piles.press(counting, POINTS)
    table.count(counting, {DIRTY: 2, LAID: 340, LEFT: 120})
    piles.press(counting, MELDS)
    expect(counting.get_by_text("Your count by points is kept apart").filter(visible=True)).to_be_visible()
    piles.press(counting, "Kings")
    table.expect_running_total(counting, 500 + 70 - 120)
    piles.press(counting, POINTS)
    table.expect_count(counting, {CLEAN: 0, DIRTY: 2, LAID: 340, LEFT: 120})
    table.expect_running_total(counting, 2 * 300 + 340 - 120)


def test_85_typed_and_then_counted_again_by_melds_is_85_and_refused_again(phone, owner, game):
    table.open_game(phone, made_up.play(game, owner, (0, 0)))
    table.score_round(phone)
    piles.press(phone, POINTS)
    table.count(phone, {LAID: 85, LEFT: 20})
    table.save_refused(phone, "Round 2 opens at 90, and you have 85")
    piles.press(phone, MELDS)
    piles.lay(phone, "K K K K K K", "5 5 5 5 5")
    piles.press(phone, piles.NEXT)
    table.save_refused(phone, "you have 85 on the table. Add the piles")
    piles.expect_piles(phone, "Meld: 6 kings", "Meld: 5 fives")


def test_a_mistyped_number_that_is_put_right_counts_once(counting):
    piles.press(counting, "Kings", piles.NEXT, "Ace", "Type points")
    table.expect_count(counting, {LEFT: 20})
    table.count(counting, {LEFT: "300."})
    table.save_refused(counting, "“300.” is not a number")
    table.count(counting, {LEFT: "300"})
    table.expect_running_total(counting, 570 - 300)
    table.save(counting)
    assert Tally.objects.get().score == 570 - 300


def test_an_adjustment_that_holds_points_stays_in_view(counting):
    piles.press(counting, POINTS)
    table.count(counting, {LAID: 650})
    opener = counting.get_by_role("checkbox", name="Add an adjustment")
    opener.check()
    table.field(counting, "Adjustment").fill("100")
    expect(opener).to_be_hidden()
    counting.reload()
    expect(table.field(counting, "Adjustment")).to_be_visible()
    table.expect_running_total(counting, 650 - 100)


def test_typed_points_that_were_given_up_for_taps_do_not_come_back(counting):
    piles.press(counting, "Kings", piles.NEXT, "Type points")
    table.count(counting, {LEFT: 35})
    piles.press(counting, "Tap cards", "Joker", "Red three", POINTS, MELDS)
    table.expect_running_total(counting, 570 - 50 - 100)


def test_cards_left_that_are_changed_by_points_stay_changed_by_melds(counting):
    piles.press(counting, "Kings", piles.NEXT, "Joker", POINTS)
    table.count(counting, {LEFT: 35})
    piles.press(counting, MELDS)
    table.expect_running_total(counting, 570 - 35)


def test_counting_by_points_says_when_it_leaves_tapped_piles_out(counting):
    note = counting.get_by_text("What you tapped under Melds is kept apart").filter(visible=True)
    piles.press(counting, "Kings", POINTS)
    table.count(counting, {LAID: 75, LEFT: 20})
    expect(note).to_have_count(0)
    piles.press(counting, MELDS, "Nines", POINTS)
    expect(note).to_be_visible()
    table.expect_running_total(counting, 500 + 75 - 20)


def open_first_release_draft(page, game, typed):
    stamps = {"key": "a" * 24, "revision": "1", "version": game.version_id, "drawn": "4f53cda18c2b"}
    fields = {f"t1-{name}": text for name, text in (stamps | typed).items()}
    draft = {"key": stamps["key"], "revision": 1, "fields": fields}
    page.evaluate("([at, draft]) => localStorage.setItem(at, JSON.stringify(draft))", [f"draft:{game.id}/1/1", draft])
    page.reload()


def test_a_draft_from_the_first_release_opens_by_points_on_a_phone_that_counts_by_melds(counting, game):
    open_first_release_draft(counting, game, {"books-clean": "1", "melded": "170", "melded-K": "17", "left": "20"})
    table.expect_count(counting, {CLEAN: 1, LAID: 170, LEFT: 20})
    table.save(counting)
    assert Tally.objects.get().score == 500 + 170 - 20


def test_a_draft_that_the_first_release_doubled_is_asked_about(counting, game):
    open_first_release_draft(counting, game, {"melded": "85+85", "melded-K": "8", "melded-7": "1", "left": "20"})
    table.save_refused(counting, "85 is here twice")
    table.count(counting, {LAID: 85})
    table.save(counting)
    assert Tally.objects.get().score == 85 - 20
