import pytest

from rules.ratings import ratings, skills
from tests.rules.played import played

A_IS_STRONG_AND_B_WEAK = [played(a=2, b=1)] * 10


def gain(player, game):
    return ratings([*A_IS_STRONG_AND_B_WEAK, game])[player] - 1000


def test_winners_rise_from_1000_by_as_much_as_losers_fall():
    rated = ratings([played(ab=900, cd=400)])
    assert rated["a"] == rated["b"] > 1000
    assert rated["c"] == rated["d"] == 1000 - (rated["a"] - 1000)


def test_beating_a_strong_player_is_worth_more_than_beating_a_weak_one():
    assert gain("x", played(xy=2, az=1)) > gain("x", played(xy=2, bz=1)) > 0


def test_winning_with_a_weak_partner_is_worth_more_than_with_a_strong_one():
    assert gain("x", played(xb=2, yz=1)) > gain("x", played(xa=2, yz=1)) > 0


@pytest.mark.parametrize("sides", ["a b", "ab cd", "a bc", "ab cde", "ab cd ef", "a b c d e f g h"])
def test_a_tie_among_newcomers_moves_nobody_in_any_table_shape(sides):
    assert set(ratings([played(**dict.fromkeys(sides.split(), 500))]).values()) == {1000}


def test_two_gain_as_much_for_beating_three_as_three_for_beating_two():
    assert ratings([played(ab=2, cde=1)])["a"] == ratings([played(ab=1, cde=2)])["c"]


def test_players_alone_are_rated_in_the_order_of_their_totals_wherever_they_sat():
    rated = ratings([played(a=-100, b=4500, c=900, d=900)])
    assert rated["b"] > rated["c"] == rated["d"] > rated["a"]


def test_the_size_of_a_win_does_not_matter():
    assert ratings([played(a=9000, b=5)]) == ratings([played(a=10, b=5)])


def test_it_follows_the_order_of_play_so_later_wins_count_for_more():
    wins, losses = [played(a=2, b=1)] * 3, [played(a=1, b=2)] * 3
    assert ratings(losses + wins)["a"] > 1000 > ratings(wins + losses)["a"]


def test_carrying_on_from_earlier_games_gives_the_same_ratings_however_often_it_is_done():
    later, so_far = [played(bx=2, ay=1)] * 3, skills(A_IS_STRONG_AND_B_WEAK)
    whole = ratings(A_IS_STRONG_AND_B_WEAK + later)
    assert [ratings(later, so_far), ratings(later, so_far)] == [whole, whole]
