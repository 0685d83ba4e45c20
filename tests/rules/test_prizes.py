"""A night's ranking and prizes. Each letter is a player."""

from fractions import Fraction

from rules.night import PRIZES, Format
from rules.prizes import Outcome, in_the_hat
from rules.standings import WAYS, Played, Team


def table(**totals):
    best = max(totals.values())
    top = "tied" if list(totals.values()).count(best) > 1 else "won"
    return Played("", None, tuple(Team(tuple(who), own, top if own == best else "lost") for who, own in totals.items()))


def night(*games, hat="", **setup):
    tickets = {player: at for at, player in enumerate(hat, 1)}
    return Outcome(Format(**{"prizes": tuple(PRIZES)} | setup), dict(enumerate(games, 1)), tickets=tickets)


def won(outcome):
    return {prize: ("".join(winners), figure) for prize, winners, figure in outcome.awards if winners}


def order(outcome):
    return [(each.rank, each.player, each.figure) for each in outcome.standings]


EVEN = [table(ab=900, cd=500)], [table(ac=700, bd=600)]
UNEVEN = [table(ab=900, cd=500)], [table(ac=700, bd=600)], [table(ae=1000, bc=300)]


def test_a_night_is_ranked_by_total_points():
    assert order(night(*EVEN)) == [(1, "a", 900 + 700), (2, "b", 900 + 600), (3, "c", 500 + 700), (4, "d", 500 + 600)]


def test_partners_share_the_high_game_and_the_first_out_of_the_hat_has_the_door_prize():
    expected = {"high_total": ("a", 1600), "high_game": ("ab", 900), "low_total": ("d", 1100), "door": ("b", None)}
    assert won(night(*EVEN, hat="bacd")) == expected


def test_different_numbers_of_games_are_ranked_by_average():
    averages = [("e", 1000), ("a", Fraction(900 + 700 + 1000, 3)), ("b", 600), ("d", 550), ("c", 500)]
    assert [each[1:] for each in order(night(*UNEVEN))] == averages


def test_one_game_of_three_wins_no_prize_however_good():
    expected = {"high_total": ("a", Fraction(2600, 3)), "high_game": ("a", 1000), "low_total": ("c", 500)}
    assert won(night(*UNEVEN)) == expected


def test_exactly_half_of_the_games_is_not_enough():
    assert night([table(ab=900, cd=500)], [table(ae=700, bc=600)]).qualified == set("abc")


def test_two_scores_in_one_game_are_one_game_towards_a_prize():
    assert night([table(a=900, b=500), table(a=800, c=100)], [table(b=1, c=2, d=3)]).qualified == set("bc")


def test_best_games_are_added_up_so_long_as_everyone_has_that_many():
    assert order(night(*UNEVEN, ranking="best", best_of=1))[:3] == [(1, "e", 1000), (2, "a", 1000), (3, "b", 900)]
    assert night(*UNEVEN, ranking="best", best_of=2).ranking.by == "average"


def test_the_high_total_goes_by_points_however_the_night_is_ranked():
    games = [table(a=2, b=1)], [table(a=2, b=1)], [table(a=1, b=900)]
    assert order(night(*games, ranking="wins"))[0] == (1, "a", 2)
    assert {won(night(*games, ranking=way))["high_total"] for way in WAYS} == {("b", 902)}
    assert all(len(night(*games, ranking=way).standings) == 2 for way in WAYS)


def test_with_one_prize_each_a_second_passes_to_the_next_best():
    expected = {"high_total": ("a", 1600), "high_game": ("b", 900), "low_total": ("d", 1100), "door": ("c", None)}
    assert won(night(*EVEN, hat="abdc", one_prize_each=True)) == expected


def test_a_prize_is_left_over_when_everyone_has_one():
    outcome = night([table(ab=900, cd=500)], hat="abcd", one_prize_each=True)
    assert won(outcome) == {"high_total": ("ab", 900), "high_game": ("cd", 500)}


def test_nobody_has_the_low_total_when_all_are_level_or_only_one_qualifies():
    assert "low_total" not in won(night([table(ab=500, cd=500)]))
    assert "low_total" not in won(night([table(a=900, b=500)], [table(a=100, c=500)]))


def test_a_night_with_no_finished_game_has_only_its_door_prize():
    assert (order(night()), won(night(hat="ba"))) == ([], {"door": ("b", None)})


def test_a_table_of_three_beside_a_table_of_four_is_a_mix():
    assert night([table(ab=1, cd=2), table(e=1, f=2, g=3)]).mixes_shapes
    assert not night(*EVEN).mixes_shapes


def test_the_hat_holds_those_who_were_there_for_more_than_half_or_else_those_who_are_here():
    assert in_the_hat(["abc", "abd", "ade"], here="ez") == list("abd")
    assert in_the_hat(["abc", "abd"], here="") == list("ab")
    assert in_the_hat([], here="ze") == list("ez")
