"""Melds scored again under other rules."""

import pytest

from rules.presets import CLASSIC, PRESETS
from rules.replay import LostBooks, Replay
from rules.tally import Tally, misfits
from tests.made_up import CAUGHT, LAID_OUT, LAID_OUT_SCORES
from tests.rules.tables import game, house

BOOKS = CLASSIC.as_json()["books"]
CHEAP_NINES = house(cards=CLASSIC.cards | {"8": 5, "9": 5})


def books_of(size):
    return house(melds=CLASSIC.melds.model_dump() | {"book_size": size})


def test_new_card_values_reach_every_pile_and_every_card_left():
    replay = Replay(game(LAID_OUT), CHEAP_NINES)
    ours, theirs = LAID_OUT_SCORES
    assert replay.after.totals == (ours - 7 * 5 + 2 * 5, theirs - 6 * 5 + 5)
    assert (replay.points_only, replay.dropped, replay.undone, replay.unpriced) == (0, {}, [], [])


@pytest.mark.parametrize("typed", [{"left": 35}, {"other_cards": 50}])
def test_points_typed_beside_melds_are_still_unsure(typed):
    assert Replay(game((Tally(melds=["A A A"], **typed), 0)), CHEAP_NINES).points_only == 1


def test_a_clean_book_takes_the_price_of_its_rank_and_gives_it_up():
    sevens, own_price = Tally(melds=["7 7 7 7 7 7 7"]), PRESETS["hand-knee-foot"]
    assert Replay(game((sevens, 0)), own_price).after.totals[0] == 35 + 5000
    back = Replay(game((sevens, 0), profile=own_price), CLASSIC)
    assert (back.after.totals[0], back.dropped, back.unpriced) == (35 + 500, {}, [])


def test_a_larger_book_undoes_the_piles_that_are_too_short_and_names_them():
    grown = Tally(melds=["Q Q Q Q Q Q Q Q", "7 7 7 7 7 7 7", *["2 2 2 2 2 2 2"] * 2, "A A A"])
    replay = Replay(game((0, 0), (grown, LAID_OUT[1]), profile=PRESETS["hand-knee-foot"]), books_of(8))
    assert replay.undone == [
        LostBooks(2, 0, 3, "sevens book; 2 wild books"),
        LostBooks(2, 1, 3, "clean book of tens; dirty books of sixes and eights"),
    ]
    assert replay.after.totals == (80 + 500 + 35 + 2 * 140 + 60, LAID_OUT_SCORES[1] - 500 - 2 * 300)
    assert (replay.unpriced, replay.dropped, replay.new.rounds) == ([], {}, replay.old.rounds)


def test_a_smaller_book_makes_books_of_long_melds():
    replay = Replay(game(LAID_OUT), books_of(5))
    assert (replay.after.totals, replay.undone) == ((LAID_OUT_SCORES[0], LAID_OUT_SCORES[1] + 500), [])


def test_books_that_were_only_counted_cannot_be_checked_against_a_new_size():
    played = game((LAID_OUT[0], CAUGHT), (Tally(melded=100), 0))
    assert [Replay(played, books_of(size)).books_only for size in (7, 8)] == [0, 1]


def test_a_book_with_no_bonus_is_named_and_its_pile_is_kept():
    replay = Replay(game(LAID_OUT), house(books=BOOKS[:2], to_go_out={}))
    assert (replay.unpriced, replay.undone, replay.dropped) == ([LostBooks(1, 0, 1, "wild book")], [], {})
    assert (replay.after.totals[0], replay.new.rounds[0]) == (LAID_OUT_SCORES[0] - 1500, LAID_OUT)


def test_an_other_book_whose_key_is_now_made_by_melds_is_dropped_and_its_cards_stay():
    old = house(books=[*BOOKS, {"key": "sevens", "name": "Sevens", "of": "other", "points": 1000}])
    counted = Tally(melds=["A A A"], books={"sevens": 1}, other_cards=35)
    replay = Replay(game((counted, 0), profile=old), PRESETS["hand-knee-foot"])
    assert list(misfits(replay.profile, replay.new.rounds[0][0])) == []
    assert (replay.dropped, replay.after.totals[0]) == ({"Sevens books": 1}, 60 + 35)
