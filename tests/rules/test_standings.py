from datetime import date
from fractions import Fraction

import pytest

from rules.standings import WAYS, Ranking, before_the_last_day, head_to_head, mixes, partnerships, records, standings
from tests.rules.played import played

# a won her only game, b two of three and tied one, c one of five, and d lost once with a high score.
GAMES = [
    played(a=100, c=50),
    played(b=300, c=200),
    played(b=300, c=200),
    played(b=400, c=400),
    played(c=900, d=800),
]


def ranks(games, ranking=None, **more):
    return [(each.rank, each.player) for each in standings(games, ranking or Ranking(), **more)]


def results(record):
    return record.won, record.tied, record.lost


def test_each_partner_is_credited_the_whole_total():
    found = records([played(ab=900, cd=-400), played(ac=100, bd=100)])
    assert {player: record.points for player, record in found.items()} == {
        "a": 900 + 100,
        "b": 900 + 100,
        "c": -400 + 100,
        "d": -400 + 100,
    }
    assert (results(found["a"]), results(found["d"])) == ((1, 1, 0), (0, 1, 1))


@pytest.mark.parametrize(
    ("by", "figures"),
    [
        ("win_share", {"a": 1, "b": Fraction(2 * 2 + 1, 2 * 3), "c": Fraction(1 * 2 + 1, 2 * 5), "d": 0}),
        ("wins", {"b": 2 + 0.5, "c": 1 + 0.5, "a": 1, "d": 0}),
        ("points", {"c": 50 + 200 + 200 + 400 + 900, "b": 300 + 300 + 400, "d": 800, "a": 100}),
        ("average", {"d": 800, "c": 1750 / 5, "b": Fraction(1000, 3), "a": 100}),
        ("best", {"c": 900 + 400, "d": 800, "b": 400 + 300, "a": 100}),
        ("rating", {"d": 1030, "a": 1020, "c": 1010, "b": 990}),
        ("margin", {"b": Fraction(100 + 100, 3), "a": 50, "c": (-50 - 100 - 100 + 100) / 5, "d": -100}),
    ],
)
def test_each_way_of_ranking_has_its_own_figure_and_order(by, figures):
    table = standings(GAMES, Ranking(by, best_of=2), ratings={"a": 1020, "b": 990, "c": 1010, "d": 1030})
    assert [(each.player, each.figure) for each in table] == list(figures.items())
    assert [each.rank for each in table] == [1, 2, 3, 4]


def test_a_margin_is_against_the_mean_of_the_other_sides_whatever_their_size_and_is_exact():
    found = records([played(ab=1000, c=500, d=5, e=-100), played(a=0, c=15)])
    assert found["b"].margin == 1000 - Fraction(500 + 5 - 100, 3)
    assert found["c"].margin == (500 - Fraction(1000 + 5 - 100, 3) + 15) / 2


def test_one_large_win_outweighs_two_narrow_losses_by_margin_and_average_points_break_its_tie():
    games = [played(a=100, b=105)] * 2 + [played(a=900, b=100), played(c=2000, d=1000), played(e=3000, f=2000)]
    assert [player for _, player in ranks(games, Ranking("margin"))] == list("ecabfd")


def test_average_points_break_a_tie():
    assert ranks([played(a=900, b=100), played(c=4500, d=200)]) == [(1, "c"), (2, "a"), (3, "d"), (4, "b")]


def test_players_still_level_share_a_rank_and_the_next_is_skipped():
    table = standings([played(a=900, bc=500, d=100)], Ranking())
    assert [(each.rank, each.shared) for each in table] == [(1, False), (2, True), (2, True), (4, False)]


def test_level_players_are_listed_by_name_whatever_its_case():
    assert ranks([played(ab=2, c=1)], names={"a": "Zed", "b": "amy"}) == [(1, "b"), (1, "a"), (3, "c")]


def test_averages_that_only_round_alike_are_not_level():
    games = [played(a=100, c=0)] * 2 + [played(a=101, c=0), played(b=100, c=0)]
    assert ranks(games)[:2] == [(1, "a"), (2, "b")]


def test_players_below_the_minimum_are_listed_last_without_a_rank():
    assert ranks(GAMES, Ranking(minimum=3)) == [(1, "b"), (2, "c"), (None, "a"), (None, "d")]


def test_a_guest_takes_no_rank_and_shares_none():
    table = standings([played(ab=2, cd=1)], Ranking(), guests={"a"})
    assert [(each.player, each.rank, each.shared) for each in table] == [
        ("b", 1, False),
        ("c", 2, True),
        ("d", 2, True),
        ("a", None, False),
    ]


def test_no_games_make_an_empty_table():
    assert (ranks([]), before_the_last_day([])) == ([], [])


def test_each_way_is_told_in_one_sentence_of_its_own():
    sentences = {Ranking(by, best_of=3, minimum=4).sentence for by in WAYS}
    assert len(sentences) == 7
    assert all(each.count(".") == 1 and "4 games" in each for each in sentences)
    assert "best 3 games" in Ranking("best", best_of=3).sentence


def test_the_last_day_of_play_is_all_of_its_games():
    games = [played(day=day, a=2, b=1) for day in (None, date(2024, 1, 4), date(2024, 1, 11), date(2024, 1, 11))]
    assert before_the_last_day(games) == games[:2]


@pytest.mark.parametrize(
    ("other", "mixed"),
    [
        (played(cde=1, ab=2), []),
        (played(rules="other", ab=2, cde=1), ["house rules"]),
        (played(ab=2, cd=1), ["table shapes"]),
        (played(rules="other", a=2, b=1), ["house rules", "table shapes"]),
    ],
)
def test_it_knows_what_a_run_of_games_mixes(other, mixed):
    assert mixes([played(ab=2, cde=1), other]) == mixed


def test_a_pair_has_one_record_whoever_is_named_first_and_a_side_of_three_is_three_pairs():
    found = partnerships([played(ab=900, c=100), played(bad=200, c=300)])
    assert {pair: results(record) for pair, record in found.items()} == {
        ("a", "b"): (1, 0, 1),
        ("a", "d"): (0, 0, 1),
        ("b", "d"): (0, 0, 1),
    }
    assert found["a", "b"].average == (900 + 200) / 2


def test_head_to_head_the_higher_total_wins_even_between_two_who_lost():
    found = head_to_head([played(a=900, bd=500, c=100), played(a=900, b=100, c=100)])
    assert (results(found["b", "c"]), results(found["c", "b"])) == ((1, 1, 0), (0, 1, 1))
    assert ("b", "d") not in found
