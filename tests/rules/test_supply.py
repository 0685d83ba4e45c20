import pytest

from rules.presets import CLASSIC, PRESETS
from rules.supply import too_many_cards
from rules.tally import Tally

# Two jokers, the twos and aces, eight to king, and four to seven.
POINTS_IN_A_DECK = 2 * 50 + 8 * 20 + 24 * 10 + 16 * 5


@pytest.mark.parametrize(
    ("all_there_is", "one_more", "what"),
    [
        (Tally(red_laid=6, red_caught=4), Tally(red_laid=1), "11 red threes"),
        (Tally(black_caught=5 * 2), Tally(black_caught=1), "11 black threes"),
        (Tally(melded=5 * POINTS_IN_A_DECK), Tally(left=5), "2,905 card points"),
        (Tally(melded={"joker": 5 * 2}), Tally(left={"joker": 1}), "11 cards worth 50"),
        (Tally(books={"wild": 4, "dirty": 5 * 6 - 4 * 7}), Tally(books={"dirty": 1}), "31 wild cards"),
        (Tally(books={"clean": 5 * 44 // 7}), Tally(books={"clean": 1}), "224 natural cards"),
    ],
)
def test_a_table_can_hold_all_that_five_decks_do_and_no_more(all_there_is, one_more, what):
    assert too_many_cards(CLASSIC, [all_there_is], 4) == []
    (doubt,) = too_many_cards(CLASSIC, [all_there_is, one_more], 4)
    assert (doubt.code, doubt.level, doubt.side) == ("too_many_cards", "doubt", None)
    assert what in doubt.message


def test_six_decks_make_three_books_of_sevens():
    doubts = [too_many_cards(PRESETS["hand-knee-foot"], [Tally(books={"sevens": count})], 4) for count in (3, 4)]
    assert list(map(len, doubts)) == [0, 1]


def test_more_players_bring_more_decks_where_the_rules_say_so():
    doubts = [too_many_cards(PRESETS["kitchen-table"], [Tally(red_caught=11)], players) for players in (4, 5)]
    assert list(map(len, doubts)) == [1, 0]


def test_one_slip_is_said_once():
    assert len(too_many_cards(CLASSIC, [Tally(books={"dirty": 99})], 4)) == 1


@pytest.mark.parametrize(("laid", "caught", "about"), [(11, 0, "red_laid"), (2, 9, "red_caught")])
def test_too_many_red_threes_leads_to_the_larger_figure(laid, caught, about):
    found = too_many_cards(CLASSIC, [Tally(red_laid=laid, red_caught=caught)], players=4)
    assert [finding.about for finding in found] == [about]
