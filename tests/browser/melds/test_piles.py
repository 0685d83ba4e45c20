"""What the keys do to a pile, under any house rules."""

import pytest
from playwright.sync_api import expect

from scorekeeper.models import Tally
from tests import made_up
from tests.browser import piles, table
from tests.browser.thumb import Thumb, centre

GROW = "8+, one more card at each tap"


@pytest.mark.parametrize(
    ("house_rules", "keys", "pile", "points"),
    [
        ("classic", ["Kings"], "Clean book: 7 kings", 500 + 70),
        ("classic", ["Kings", "6", "+ two"], "Dirty book: 6 kings, two", 300 + 60 + 20),
        ("classic", ["Kings", "+ joker", "3"], "Meld: 3 kings, joker", 30 + 50),
        ("classic", ["Kings", "3", "+ two", "Book"], "Dirty book: 6 kings, two", 300 + 60 + 20),
        ("classic", ["Kings", "+ two", "Take a wild out"], "Clean book: 7 kings", 500 + 70),
        ("classic", ["Wild", "+ joker", "+ joker", "+ two"], "Wild book: 6 twos, joker", 1500 + 120 + 50),
        ("classic", ["Wild", "2", "+ joker", "+ joker", "Take a wild out"], "Meld: two, 2 jokers", 20 + 100),
        ("kitchen-table", ["Queens", GROW, GROW], "Clean book: 9 queens", 500 + 90),
        ("kitchen-table", ["Aces", "5", *["+ two"] * 3], "Dirty book: 5 aces, 3 twos", 300 + 100 + 60),
        ("classic", ["Jacks", "5", "+ two", "+ two", "Take a wild out"], "Meld: 5 jacks, two", 50 + 20),
        ("classic", ["Jacks", "6", "+ two", "Book", "+ two"], "Dirty book: 5 jacks, 2 twos", 300 + 50 + 40),
        ("hand-knee-foot", ["Sevens"], "Sevens book: 7 sevens", 5000 + 35),
        ("hand-knee-foot", ["Sevens", "+ two"], "Dirty book: 6 sevens, two", 300 + 30 + 20),
        ("ten-thousand", ["Nines"], "Clean book: 7 nines", 500 + 35),
    ],
)
def test_the_app_works_out_a_piles_kind_and_points(counting_under, house_rules, keys, pile, points):
    page = counting_under(house_rules)
    piles.press(page, *keys)
    piles.expect_piles(page, f"{pile}. {points:,}")
    table.expect_running_total(page, points)


def test_the_keys_follow_the_rules(counting_under):
    for house_rules, wild_book, grows in (("classic", 1, 0), ("eleven", 0, 1)):
        page = counting_under(house_rules)
        assert (piles.key(page, "Wild").count(), piles.key(page, GROW).count()) == (wild_book, grows)


def test_a_big_book_has_a_key_that_steps_up_to_it(counting_under):
    page = counting_under(melds={"book_size": 11, "naturals": "more", "max_wilds": None, "books_grow": "no"})
    piles.press(page, "Kings", *["7+, one more card at each tap"] * 3)
    piles.expect_piles(page, f"Meld: 9 kings. {9 * 10}")


def test_the_minimum_the_books_to_go_out_and_the_limit_on_wilds_show_as_piles_are_laid(counting):
    def shows(text):
        expect(counting.get_by_text(text).filter(visible=True)).to_be_visible()

    shows("Open with 50")
    piles.lay(counting, "K K K")
    shows(f"{50 - 30} short of 50")
    piles.press(counting, "Book")
    shows("✓ Opens at 50")
    shows("To go out, add 1 clean, 2 dirty, 1 wild")
    piles.press(counting, "Nines", "Wild", "Fours", "+ two", "Fives", "+ two", "+ two", "+ two")
    shows("✓ Enough books to go out")
    shows("A meld of 7 cards can hold 2 wilds, and this has 3.")


def test_a_double_tap_on_a_rank_is_pointed_out(counting):
    hint = counting.get_by_text("A second one.").filter(visible=True)
    piles.key(counting, "Kings").dblclick()
    expect(hint).to_be_visible()
    piles.press(counting, "+ two")
    expect(hint).to_be_visible()
    piles.press(counting, "Undo", "Undo")
    expect(hint).to_have_count(0)
    table.expect_running_total(counting, 570)


def test_a_change_that_was_undone_is_not_offered_as_an_unsaved_count(phone, owner, game):
    table.open_game(phone, made_up.play(game, owner, made_up.LAID_OUT))
    table.correct(phone, 1, "Ada & Ben")
    piles.press(phone, "Tens", "Undo")
    table.correct(table.open_game(phone, game), 1, "Ada & Ben")
    expect(table.panel(phone).locator("[data-draft]")).to_be_hidden()


def test_past_ten_piles_only_the_piles_scroll_and_the_chosen_one_stays_in_view(counting):
    thumb, kings = Thumb(counting), piles.key(counting, "Kings")
    where = centre(kings)
    for _ in range(22):
        thumb.tap(kings)
    assert centre(piles.piles(counting).last)
    assert (centre(kings), counting.evaluate("scrollY")) == (where, 0)


def test_a_pile_is_removed_once_however_often_the_bin_is_tapped_and_undo_brings_it_back(counting):
    piles.press(counting, "Kings", "Nines")
    thumb = Thumb(counting)
    for _ in range(2):
        thumb.tap(piles.key(counting, "Remove this pile"))
    piles.expect_piles(counting, "Clean book: 7 kings")
    piles.press(counting, "Undo")
    piles.expect_piles(counting, "Clean book: 7 kings", "Clean book: 7 nines")


def test_other_books_extras_and_an_adjustment_are_reached_beside_the_piles(counting_under):
    clean = {"key": "clean", "name": "Clean", "of": "naturals", "points": 500}
    run = {"key": "run", "name": "Run", "of": "other", "points": 1300}
    page = counting_under("eleven", books=[clean, run], to_go_out={})
    piles.press(page, "Kings", piles.NEXT, "Four", "Other: add an adjustment")
    page.keyboard.type("25")
    table.count(page, {"Run books": 1, "Exact cut": 1})
    table.save_refused(page, "Enter the points of the cards in those books")
    table.field(page, "Cards in other books").fill("50")
    points = 500 + 70 + 1300 + 50 + 300 - 5 - 25
    table.expect_running_total(page, points)
    table.save(page)
    assert Tally.objects.get().score == points


def test_back_and_reload_keep_to_the_two_steps(counting):
    piles.press(counting, "Kings", piles.NEXT, "Ace")
    counting.reload()
    expect(piles.key(counting, "Take out: ace")).to_be_visible()
    counting.go_back()
    piles.expect_piles(counting, "Clean book: 7 kings")
    expect(counting.get_by_text("Other points: −20")).to_be_visible()
    counting.go_back()
    table.arrive(counting, "Round 1 of 4")


def test_undo_takes_no_card_out_of_a_saved_count(phone, owner, game):
    table.open_game(phone, made_up.play(game, owner, made_up.LAID_OUT))
    table.correct(phone, 1, "Cleo & Dev")
    piles.press(phone, piles.NEXT, "Ace", "Undo")
    expect(piles.key(phone, "Undo")).to_be_disabled()
    table.expect_running_total(phone, made_up.LAID_OUT_SCORES[1])


def test_a_double_tap_on_next_does_not_save(counting):
    piles.press(counting, "Kings")
    counting.evaluate("addEventListener('submit', () => { window.sent = true }, true)")
    piles.key(counting, piles.NEXT).dblclick()
    expect(piles.key(counting, "Joker")).to_be_visible()
    assert counting.evaluate("window.sent ?? document.querySelector('[data-answered]')") is None


def test_the_piles_come_back_from_the_rules_on_a_phone_that_can_store_nothing(counting):
    counting.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    counting.reload()
    piles.press(counting, "Kings", piles.NEXT, "Four")
    table.field(counting, table.OUT).check()
    table.save_refused(counting, "Is this right?")
    table.link(counting, "See the rule").click()
    table.link(counting, "Back").click()
    table.expect_running_total(counting, 570 - 5 + 100)
