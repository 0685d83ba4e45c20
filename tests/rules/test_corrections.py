"""What a correction changed in the piles and the cards left."""

from hypothesis import given
from hypothesis import strategies as st

from rules.corrections import corrected
from rules.presets import CLASSIC
from rules.tally import Tally
from tests.rules.strategies import laid_tallies, seeded

KINGS = "K K K K K K K"


def told(before, after):
    return [str(change) for change in corrected(Tally(**before), Tally(**after))]


def test_a_pile_is_changed_added_or_removed_and_the_others_are_not_named():
    before = {"melds": [KINGS, "9 9 9 9 9 9 9", "5 5 5"]}
    after = {"melds": ["2 2 joker", "9 9 9 9 9 2 joker", KINGS]}
    assert told(before, after) == [
        "Pile of nines 7 nines → 5 nines, two, joker",
        "Pile of fives removed",
        "Pile of wilds added: 2 twos, joker",
    ]


def test_one_of_two_equal_books_can_go():
    assert told({"melds": [KINGS, KINGS]}, {"melds": [KINGS]}) == ["Pile of kings removed"]


def test_a_book_is_paired_with_a_book():
    assert told({"melds": ["K K K", KINGS]}, {"melds": ["K K K K K K 2", "K K K K"]}) == [
        "Pile of kings 7 kings → 6 kings, two",
        "Pile of kings 3 kings → 4 kings",
    ]


def test_cards_left_are_told_by_rank_even_when_their_points_are_the_same():
    before, after = {"melds": [], "left": {"8": 2, "4": 1}}, {"melds": [], "left": {"8": 1, "K": 1, "4": 1}}
    assert told(before, after) == ["Eights left 2 → 1", "Kings left 0 → 1"]


def test_cards_that_were_only_points_are_never_named():
    assert told({"left": {"K": 2}}, {"left": {"K": 3}}) == []
    assert told({"melds": [], "left": 20}, {"melds": [], "left": 30}) == []
    assert told({"melds": [], "left": 20}, {"melds": [], "left": {"K": 2}}) == [
        "Cards left counted as points → one by one"
    ]


def test_another_way_of_counting_is_said_once():
    assert told({"books": {"clean": 1}, "melded": 70}, {"melds": [KINGS]}) == ["Counted by points → melds"]
    assert told({"melds": []}, {"total": 0}) == ["Counted by melds → total only"]


@seeded
@given(st.data())
def test_piles_are_named_exactly_when_they_differ(data):
    before, after = data.draw(laid_tallies(CLASSIC)), data.draw(laid_tallies(CLASSIC))
    piles = [change for change in corrected(before, after) if change.label.startswith("Pile")]
    assert bool(piles) == (sorted(before.melds) != sorted(after.melds))
    assert sum((each.after is not None) - (each.before is not None) for each in piles) == len(after.melds) - len(
        before.melds
    )
    assert list(corrected(before, before)) == []
