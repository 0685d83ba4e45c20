import pytest

from rules.presets import CLASSIC, PRESETS
from rules.tally import Tally
from tests.rules.tables import ALONE, house, played

QUOTA = {"clean": 2, "dirty": 2, "wild": 1}


def found(tally, other=None, **options):
    return played([tally, other], **options).rounds[0].findings


def codes(tally, other=None, **options):
    return [(finding.code, finding.level, finding.side) for finding in found(tally, other, **options)]


@pytest.mark.parametrize(("number", "minimum"), [(1, 50), (2, 90), (3, 120), (4, 150)])
def test_a_side_five_short_of_the_minimum_is_refused_with_the_numbers(number, minimum):
    result = played(*[[0, 0]] * (number - 1), [Tally(melded=minimum), Tally(melded=minimum - 5)])
    (finding,) = result.rounds[-1].findings
    assert (finding.code, finding.level, finding.side) == ("below_opening", "error", 1)
    assert f"Round {number} opens at {minimum}, and you have {minimum - 5} on the table" in finding.message


def test_a_book_bonus_helps_to_open_only_where_the_rules_say_so():
    fours = Tally(books={"clean": 1}, melded=7 * 5)
    assert codes(fours) == [("below_opening", "error", 0)]
    assert codes(fours, profile=house(books_count_to_open=True)) == []


def test_a_book_that_is_a_penalty_does_not_count_against_the_opening():
    books = [{"key": "dirty", "name": "Dirty", "of": "mixed", "points": -100}]
    profile = house(books_count_to_open=True, books=books, to_go_out={})
    assert codes(Tally(books={"dirty": 1}, melded=6 * 10 + 20), profile=profile) == []


def test_red_threes_never_help_to_open():
    assert codes(Tally(melded=45, red_laid=3)) == [("below_opening", "error", 0)]


def test_a_side_that_never_opened_may_lay_red_threes_but_has_no_book_and_cannot_go_out():
    assert codes(Tally(red_laid=2, left=200)) == []
    assert codes(Tally(books={"clean": 1})) == [("never_opened", "error", 0)]
    assert codes(Tally(went_out=True), profile=PRESETS["seven-hundred"]) == [("never_opened", "error", 0)]


def test_the_second_side_to_go_out_is_refused_even_as_a_bare_total():
    out = Tally(total=900, went_out=True)
    assert codes(out, out) == [("two_out", "error", 1)]
    assert "Ada & Ben" in found(out, out)[0].message


def test_going_out_without_the_books_is_doubted_and_names_those_missing():
    short = Tally(books={"clean": 1, "dirty": 4}, melded=600, went_out=True)
    assert codes(short) == [("books_short", "doubt", 0)]
    assert "short of 1 clean, 1 wild" in found(short)[0].message


@pytest.mark.parametrize(("book", "least"), [("clean", 7 * 5), ("dirty", 6 * 5 + 20), ("wild", 7 * 20)])
def test_less_than_the_cheapest_cards_of_the_books_is_doubted(book, least):
    assert codes(Tally(books={book: 2}, melded=2 * least)) == []
    assert codes(Tally(books={book: 2}, melded=2 * least - 5)) == [("too_few_points", "doubt", 0)]


def test_a_book_of_one_rank_needs_that_ranks_cards_and_any_other_book_needs_none():
    books = [{"key": of, "name": of, "of": of, "points": 1000} for of in ("A", "other")]
    profile = house(books=books, to_go_out={})
    assert codes(Tally(books={"A": 1}, melded=7 * 20 - 5), profile=profile) == [("too_few_points", "doubt", 0)]
    assert codes(Tally(books={"other": 3}, melded=50), profile=profile) == []


def test_points_that_no_cards_add_up_to_are_doubted_laid_or_left():
    assert codes(Tally(melded=612), Tally(left=7)) == [("odd_points", "doubt", 0), ("odd_points", "doubt", 1)]


def test_odd_points_follow_the_tables_own_card_values():
    profile = house(cards=dict.fromkeys(CLASSIC.cards, 10) | {"joker": 25})
    assert codes(Tally(left=25 + 10), Tally(left=15), profile=profile) == [("odd_points", "doubt", 1)]


@pytest.mark.parametrize("held", [{"left": 35}, {"left": {"K": 1}}, {"red_caught": 1}, {"black_caught": 1}])
def test_only_a_partner_can_hold_cards_on_the_side_that_went_out(held):
    tally = Tally(books=QUOTA, melded=600, went_out=True, **held)
    assert codes(tally) == []
    assert codes(tally, sides=ALONE) == [("cards_left", "doubt", 0)]


@pytest.mark.parametrize(("per", "most"), [("player", 2), ("side", 1)])
def test_an_extra_claimed_more_often_than_it_can_be_is_doubted(per, most):
    profile = house(extras=[{"key": "cut", "name": "Cut", "points": 100, "per": per}])
    both = Tally(extras={"cut": most}), Tally(extras={"cut": most + 1})
    assert codes(*both, profile=profile) == [("too_many_cards", "doubt", 1)]


def test_a_bare_total_cannot_be_checked():
    assert codes(Tally(total=13, went_out=True)) == []
