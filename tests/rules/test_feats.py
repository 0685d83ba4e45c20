from rules.feats import Scored, feats
from tests.rules.played import played


def held(games, rounds=None):
    return {
        feat.key: [(mark.value, "".join(mark.players), mark.game and mark.game.id) for mark in feat.holders]
        for feat in feats(games, rounds or {})
    }


def scores(*each):
    return [Scored(score) for score in each]


def test_no_games_hold_no_records():
    assert held([]) == {}


def test_the_best_game_is_shared_by_all_who_equalled_it_the_earliest_first():
    games = [played("1", ab=4500, cd=900), played("2", ac=900, bd=4500)]
    assert held(games)["game"] == [(4500, "ab", "1"), (4500, "bd", "2")]


def test_the_best_round_may_be_the_losers():
    rounds = {("1", 0): scores(600, 600), ("1", 1): scores(900, -100)}
    assert held([played("1", a=600 + 600, b=900 - 100)], rounds)["round"] == [(900, "b", "1")]


def test_a_game_and_a_round_below_zero_can_still_be_the_best():
    found = held([played("1", a=-100, b=-200)], {("1", 0): scores(-100), ("1", 1): scores(-200)})
    assert found["game"] == found["round"] == [(-100, "a", "1")]


def test_books_are_counted_in_a_round_and_red_threes_in_a_game():
    rounds = {
        ("1", 0): [Scored(0, books=4, red_caught=2), Scored(0, books=4, red_caught=2)],
        ("1", 1): [Scored(0, books=5, red_caught=3), Scored(0)],
    }
    found = held([played("1", a=0, b=0)], rounds)
    assert (found["books"], found["red_threes"]) == ([(5, "b", "1")], [(2 + 2, "a", "1")])


def test_times_out_add_up_over_games_for_each_partner():
    out, caught = Scored(0, went_out=True), Scored(0)
    rounds = {("1", 0): [out, out], ("1", 1): [caught, caught], ("2", 0): [out], ("2", 1): [caught]}
    assert held([played("1", ab=0, cd=0), played("2", ac=0, bd=0)], rounds)["out"] == [(2 + 1, "a", None)]


def test_a_comeback_is_the_furthest_that_the_winner_was_behind_the_leader():
    rounds = {("1", 0): scores(100, 100, 2000), ("1", 1): scores(500, 0, 0), ("1", 2): scores(300, 700, 0)}
    assert held([played("1", a=2200, b=500, c=1000)], rounds)["comeback"] == [((300 + 700) - (100 + 100), "a", "1")]


def test_leading_throughout_or_coming_back_to_tie_is_no_comeback():
    rounds = {("1", 0): scores(9, 9), ("1", 1): scores(1, 1), ("2", 0): scores(0, 9), ("2", 1): scores(9, 0)}
    assert "comeback" not in held([played("1", a=18, b=2), played("2", a=9, b=9)], rounds)


def test_a_tie_ends_a_streak_and_sitting_out_does_not():
    win = played(a=2, b=1)
    assert held([win, played(b=2, c=1), win, win, played(a=1, b=1), win])["streak"] == [(3, "a", None)]


def test_a_game_known_only_by_its_totals_counts_for_best_game_and_streak_alone():
    assert set(held([played("1", a=9000, b=100)])) == {"game", "streak"}
