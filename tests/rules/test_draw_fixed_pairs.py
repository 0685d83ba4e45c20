import pytest

from rules.draw import Wish, draw
from tests.rules.test_draw import game, names, repeats, sides, turns


def teams(players, **more):
    return {"".join(side) for side in sides(draw(players, fixed_pairs=True, **more).games)}


def meetings(games):
    return [table for each in games for table in each.tables]


@pytest.mark.parametrize(("pairs", "games"), [(4, 3), (5, 5), (8, 7), (20, 19)])
def test_every_pair_meets_every_other_once(pairs, games):
    drawn = draw(names(2 * pairs), games=games, fixed_pairs=True, rest=True).games
    assert len(set(sides(drawn))) == pairs
    assert (len(meetings(drawn)), repeats(meetings(drawn))) == (pairs * (pairs - 1) // 2, 0)


def test_a_tournament_that_is_drawn_again_still_finds_new_opponents():
    tonight = draw(names(16), games=7, fixed_pairs=True).games[:3]
    more = draw(names(16), games=4, fixed_pairs=True, tonight=tonight, seed=1).games
    assert repeats(meetings(tonight + more)) == 0


def test_pairs_take_turns_at_the_table_of_three():
    assert turns(draw(names(18), games=3, fixed_pairs=True).games) == dict.fromkeys(names(18), 1)


def test_wishes_choose_the_pairs_before_tonights_games_do():
    found = teams("abcdefgh", tonight=[game("ab cd", "ef gh")], wishes=[Wish("partners", "a", "c")])
    assert found == {"ac", "bd", "ef", "gh"}


def test_the_other_pairs_are_new_partners():
    assert teams("abcd", games=3, earlier=[game("ab cd"), game("ac bd")]) == {"ad", "bc"}


def test_a_pair_that_has_only_rested_is_still_a_pair():
    assert teams("abcdefyz", tonight=[game("ab cd", resting="ef")]) == {"ab", "cd", "ef", "yz"}


def test_a_latecomer_takes_the_place_of_someone_who_left():
    assert teams("abcdefgz", tonight=[game("ab cd", "ef gh")]) == {"ab", "cd", "ef", "gz"}


def test_an_odd_person_joins_one_pair_for_the_night():
    tonight = draw("abcdefghi", games=2, fixed_pairs=True).games
    assert sorted(map(len, set(sides(tonight)))) == [2, 2, 2, 3]
    assert teams("abcdefghi", tonight=tonight, seed=5) == {"".join(side) for side in sides(tonight)}


def test_the_one_who_joined_a_pair_leaves_it_for_a_latecomer():
    tonight = [game("bc de"), game("abc de")]
    assert teams("abcdez", tonight=tonight) == {"bc", "de", "az"}


def test_people_who_must_be_apart_are_not_made_a_pair():
    wishes = [Wish("apart", "a", other) for other in "bcde"]
    assert all(draw("abcdefgh", games=2, fixed_pairs=True, wishes=wishes, seed=s).unmet == () for s in range(5))


def test_three_people_play_alone():
    assert teams("abc", rest=True) == {"a", "b", "c"}
