"""Which side is which, and who deals, after the seats are typed again. A letter stands for a player."""

import pytest

from rules import seating


@pytest.mark.parametrize(
    ("before", "after", "places"),
    [
        ("ab cd", "ba cd", [0, 1]),
        ("ab cd", "cd ab", [1, 0]),
        ("ab cd", "cx yb", [1, 0]),
        ("ab cd", "wx yz", [0, 1]),
        ("ab cd", "xy ab", [1, 0]),
        ("a b c", "x y a", [2, 1, 0]),
        ("ab cd", "ac bd", [None, None]),
        ("ab cd", "ax by", [None, None]),
        ("ab cd ef", "ef ac bd", [2, None, None]),
        ("a bc", "b ax", [None, None]),
    ],
)
def test_a_side_is_the_one_that_its_players_came_from(before, after, places):
    assert seating.places(before.split(), after.split()) == places


@pytest.mark.parametrize(
    ("after", "dealer"), [("ba cd", "b"), ("ac db", "b"), ("ax cd", "x"), ("xa cy", "x"), ("ac dx", "x")]
)
def test_the_deal_stays_with_the_dealer_or_the_newcomer_in_their_place(after, dealer):
    before, after = [list(side) for side in ("ab", "cd")], [list(side) for side in after.split()]
    assert seating.dealer(before, 2, 1) == "b"
    assert seating.dealer(after, seating.same_dealer(before, after, 2), 1) == dealer
