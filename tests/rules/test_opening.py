import pytest

from rules import opening
from rules.presets import CLASSIC, PRESETS
from tests.rules.tables import house

GROWS_WITH_ANY = house(melds={"book_size": 7, "naturals": "more", "max_wilds": None, "books_grow": "any"})


def check(*melds, profile=CLASSIC, needed=50):
    return opening.check(profile, [opening.read_meld(meld) for meld in melds], needed)


def test_three_kings_and_a_two_open_round_one_but_not_round_two():
    assert (check("K K K 2").points, check("K K K 2").opens) == (3 * 10 + 20, True)
    short = check("K K K 2", needed=90)
    assert (short.opens, short.short, [found.code for found in short.findings]) == (False, 90 - 50, ["below_opening"])


def test_cards_may_be_typed_in_any_case_by_name_or_with_commas():
    assert opening.read_meld(" k,King  JOKER, 10") == ("K", "K", "joker", "10")


@pytest.mark.parametrize(("text", "says"), [(" ", "needs cards"), ("K K 11", "'11' is not a card")])
def test_what_is_not_a_meld_of_cards_is_named(text, says):
    with pytest.raises(ValueError, match=says):
        opening.read_meld(text)


@pytest.mark.parametrize(
    ("key", "meld", "says"),
    [
        ("classic", "A A", "needs 3 cards"),
        ("classic", "K K Q", "kings and queens"),
        ("classic", "3 3 3", "Threes are never melded"),
        ("classic", "K K K 2 2", "can hold 1 wild"),
        ("classic", "K K K K K K K K", "stops at 7"),
        ("eleven", "2 2 joker", "no melds of wilds alone"),
        ("eleven", "K K K K K K 2 2 2", "can hold 2 wilds"),
        ("kitchen-table", "K K 2 2", "can hold 1 wild"),
        ("kitchen-table", "K K K K K 2 2 2 2", "can hold 3 wilds"),
        ("hand-knee-foot", "2 2 2 2 2 2 2 2", "Only naturals"),
        ("ten-thousand", "K K 2 2 2", "can hold 2 wilds"),
    ],
)
def test_an_illegal_meld_stops_an_opening_that_is_worth_enough(key, meld, says):
    checked = check("9 9 9 9 9", meld, profile=PRESETS[key])
    (finding,) = checked.findings
    assert (checked.opens, finding.code, finding.level) == (False, "illegal_meld", "error")
    assert says in finding.message


@pytest.mark.parametrize(
    ("profile", "meld"),
    [
        (CLASSIC, "K K K K 2 2"),
        (CLASSIC, "2 2 2 joker"),
        (PRESETS["eleven"], "K K K K K K K 2 2"),
        (PRESETS["kitchen-table"], "K K K K 2 2 2"),
        (PRESETS["ten-thousand"], "K K 2 2"),
        (GROWS_WITH_ANY, "K K K K K 2 2 2 2"),
    ],
)
def test_a_meld_may_hold_as_many_wilds_as_the_rules_allow(profile, meld):
    assert check(meld, profile=profile).opens


def test_a_rank_can_be_started_again_only_after_a_book():
    assert not check("K K K", "K K K").opens
    assert check("K K K", "K K K K K K K").opens


def test_points_are_the_card_values_alone_even_where_books_count():
    fours = "4 4 4 4 4 4 4"
    assert not check(fours).opens
    checked = check(fours, profile=house(books_count_to_open=True))
    assert (checked.points, checked.worth, checked.opens) == (7 * 5, 7 * 5 + 500, True)


def test_a_book_of_sevens_is_not_also_a_clean_book():
    profile = house(extends="hand-knee-foot", books_count_to_open=True)
    assert check("7 7 7 7 7 7 7", profile=profile).worth == 7 * 5 + 5000


def test_no_melds_open_nothing():
    assert not check(needed=0).opens


def test_the_cards_that_would_open_are_named():
    assert opening.one_card_away(CLASSIC, [("K",) * 3], 50) == ["2", "joker"]
    assert opening.one_card_away(CLASSIC, [("K",) * 4], 50) == ["K", "2", "joker"]
    assert opening.one_card_away(CLASSIC, [("4",) * 3], 90) == []
