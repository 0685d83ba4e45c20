import random
from collections import Counter
from itertools import combinations

import pytest

from rules.draw import NIGHTS_REMEMBERED, Seating, draw, shapes

FOUR, THREE, SIX = (2, 2), (1, 1, 1), (2, 2, 2)


def names(count):
    return [f"P{number:03}" for number in range(count)]


def game(*tables, resting=""):
    """`game("ab cd", resting="e")` has a and b against c and d."""
    return Seating(tuple(tuple(tuple(side) for side in table.split()) for table in tables), tuple(resting))


def everyone(seating):
    return [player for table in seating.tables for side in table for player in side] + list(seating.resting)


def sides(games):
    return [side for each in games for table in each.tables for side in table]


def tables(games):
    return [sum(table, ()) for each in games for table in each.tables]


def repeats(groups):
    """Each pair's meetings after its first."""
    met = Counter(pair for group in groups for pair in combinations(sorted(group), 2))
    return met.total() - len(met)


def turns(games, by_sides=False):
    """How often each person rested or had an odd table."""
    seated = [table for each in games for table in each.tables]
    odd = [table for table in seated if (len(table) > 2 if by_sides else tuple(map(len, table)) != FOUR)]
    return Counter([player for each in games for player in each.resting] + [p for t in odd for p in sum(t, ())])


def spread(counts, players):
    return max(counts[player] for player in players) - min(counts[player] for player in players)


@pytest.mark.parametrize(
    ("players", "way", "expected", "resting"),
    [
        (2, {}, [(1, 1)], 0),
        (3, {}, [THREE], 0),
        (5, {}, [(2, 3)], 0),
        (6, {}, [SIX], 0),
        (7, {}, [FOUR, THREE], 0),
        (8, {}, [FOUR, FOUR], 0),
        (9, {}, [THREE, SIX], 0),
        (17, {}, [FOUR, FOUR, THREE, SIX], 0),
        (3, {"rest": True}, [THREE], 0),
        (11, {"rest": True}, [FOUR, FOUR], 3),
        (3, {"fixed_pairs": True}, [THREE], 0),
        (9, {"fixed_pairs": True}, [FOUR, (2, 3)], 0),
        (10, {"fixed_pairs": True}, [FOUR, SIX], 0),
        (11, {"fixed_pairs": True}, [FOUR, (2, 2, 3)], 0),
        (10, {"fixed_pairs": True, "rest": True}, [FOUR, FOUR], 2),
    ],
)
def test_people_sit_in_fours_with_the_odd_tables_last(players, way, expected, resting):
    assert shapes(players, **way) == (tuple(expected), resting)
    if not (way.get("fixed_pairs") and players % 2):
        (drawn,) = draw(names(players), **way).games
        assert ([tuple(map(len, table)) for table in drawn.tables], len(drawn.resting)) == (expected, resting)


@pytest.mark.parametrize(
    ("players", "games", "cause"),
    [
        (["Ada"], 1, "2 to 200 players, not 1"),
        (names(201), 1, "2 to 200 players, not 201"),
        (["Ada", "Ben", "Ada"], 1, "Ada is named more than once"),
        (names(4), 0, "1 to 20 games, not 0"),
        (names(4), 21, "1 to 20 games, not 21"),
    ],
)
def test_a_draw_that_cannot_be_made_says_why(players, games, cause):
    with pytest.raises(ValueError, match=cause):
        draw(players, games=games)


def test_the_seed_decides_the_draw_and_the_order_of_the_names_does_not():
    players = names(19)
    assert draw(players, games=2, seed=1) == draw(players[::-1], games=2, seed=1)
    assert len({draw(players, seed=seed) for seed in (-1, 0, 1, 2)}) == 4


@pytest.mark.slow
def test_eight_players_partner_each_other_once_in_seven_games():
    for seed in range(5):
        assert repeats(sides(draw(names(8), games=7, seed=seed).games)) == 0


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_partner_repeats_over_eight_nights_of_two_games(seed):
    chance, earlier = random.Random(seed), []
    for night in range(NIGHTS_REMEMBERED):
        present = chance.sample(names(22), chance.randint(13, 19))
        earlier += draw(present, games=2, earlier=earlier, seed=night).games
    assert repeats(sides(earlier)) == 0


@pytest.mark.parametrize(
    ("players", "games", "most"),
    [pytest.param(12, 4, 18, marks=pytest.mark.slow), (16, 5, 0), (20, 4, 0), (24, 5, 0), (32, 6, 0)],
)
def test_table_mates_repeat_no_more_than_in_the_best_known_plans(players, games, most):
    for seed in range(20):
        drawn = draw(names(players), games=games, seed=seed).games
        assert repeats(tables(drawn)) <= most
        assert repeats(sides(drawn)) == 0


def test_the_largest_night_repeats_nobody():
    assert repeats(tables(draw(names(200), games=20).games)) == 0


def test_a_partner_from_an_earlier_night_is_better_than_one_from_tonight():
    tonight, earlier = [game("ab cd"), game("ac bd")], [game("ad bc")] * 5
    assert sorted(sides(draw("abcd", tonight=tonight, earlier=earlier).games)) == [("a", "d"), ("b", "c")]


def test_when_no_partner_is_fresh_the_rarest_is_chosen():
    earlier = [game("ab cd"), game("ad bc")] * 2 + [game("ac bd")]
    assert sorted(sides(draw("abcd", earlier=earlier).games)) == [("a", "c"), ("b", "d")]


def test_a_fresh_partner_matters_more_than_whose_turn_it_is_to_rest():
    # Only e has not rested, but the other four have all been partners.
    tonight = [game("ab cd"), game("ac bd"), game("ad bc"), game(resting="abcd")]
    assert draw("abcde", rest=True, tonight=tonight).games[0].resting != ("e",)


def test_nobody_rests_again_until_everyone_has():
    games = draw(names(10), games=7, rest=True).games
    assert [spread(turns(games[:played]), names(10)) for played in range(1, 8)] == [1, 1, 1, 1, 0, 1, 1]


@pytest.mark.parametrize("rest", [False, True])
def test_turns_stay_even_when_each_game_is_drawn_by_itself(rest):
    tonight = []
    for seed in range(5):
        tonight += draw(names(15), rest=rest, tonight=tonight, seed=seed).games
    assert turns(tonight) == dict.fromkeys(names(15), 5 * 3 // 15)


def test_a_latecomer_plays_before_resting():
    tonight = [game("ab cd", "ef gh")]
    assert all("z" not in draw("abcdefghz", rest=True, tonight=tonight, seed=s).games[0].resting for s in range(9))


def test_a_latecomer_makes_up_one_turn_at_most():
    tonight = [game(resting="abcdefgh")] * 3
    assert turns(draw("abcdefghz", games=3, rest=True, tonight=tonight).games)["z"] == 1


def test_between_equals_whoever_rested_least_on_earlier_nights_rests():
    earlier = [game(resting="abcdfghi")]
    assert {draw("abcdefghi", rest=True, earlier=earlier, seed=seed).games[0].resting for seed in range(5)} == {("e",)}


def test_every_table_has_a_phone_when_there_are_enough():
    phones = set(names(8))
    assert all(phones.intersection(table) for table in tables(draw(names(32), phones=phones).games))


def test_new_table_mates_matter_more_than_a_phone():
    # Four phones at four tables in every game would keep their owners apart, and five games bring everyone together.
    assert repeats(tables(draw(names(16), games=5, phones=names(4)).games)) == 0


def test_tonight_may_hold_removed_tables_odd_sides_and_people_who_left():
    tonight = [game("", "abx c", "d y z", resting="w")]
    (drawn,) = draw("abcd", tonight=tonight).games
    assert sorted(everyone(drawn)) == list("abcd")
    assert ("a", "b") not in sides([drawn])
