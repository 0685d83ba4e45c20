from itertools import combinations

import pytest

from rules.draw import Wish, broken, draw
from tests.rules.test_draw import game, names, repeats, sides, spread, tables, turns


def table_numbers(games, player):
    return [at for each in games for at, table in enumerate(each.tables, 1) if player in sum(table, ())]


@pytest.mark.parametrize(
    ("wish", "is_met"),
    [
        (Wish("pinned", "e", table=2), True),
        (Wish("pinned", "e", table=1), False),
        (Wish("stays", "a"), True),
        (Wish("stays", "b"), False),
        (Wish("stays", "h"), True),
        (Wish("partners", "a", "b"), True),
        (Wish("partners", "a", "c"), False),
        (Wish("together", "a", "c"), True),
        (Wish("together", "a", "e"), False),
        (Wish("apart", "a", "e"), True),
        (Wish("apart", "a", "c"), False),
        (Wish("pinned", "i", table=1), True),
        (Wish("partners", "a", "i"), True),
        (Wish("together", "a", "z"), True),
    ],
)
def test_a_game_breaks_only_wishes_about_people_who_play_in_it(wish, is_met):
    before = [game("bi cd", "ae fg"), game("ai cd", "be fg")]
    assert broken([wish], game("ab cd", "ef gh", resting="i"), before) == ([] if is_met else [wish])


def test_a_wish_about_someone_who_did_not_come_is_not_unmet():
    assert draw("abcd", wishes=[Wish("partners", "a", "z"), Wish("pinned", "z", table=9)]).unmet == ()


def test_of_two_wishes_that_conflict_the_first_is_met():
    wishes = [Wish("apart", "a", "b"), Wish("partners", "a", "b")]
    assert draw("abcdefgh", wishes=wishes).unmet == (wishes[1],)
    assert draw("abcdefgh", wishes=wishes[::-1]).unmet == (wishes[0],)


def test_three_people_cannot_all_be_apart_at_two_tables():
    wishes = [Wish("apart", *two) for two in combinations("abc", 2)]
    assert draw("abcdefgh", games=2, wishes=wishes).unmet == (wishes[2],)


def test_wished_partners_stay_together_while_everyone_else_changes():
    games = draw("abcdefgh", games=5, wishes=[Wish("partners", "a", "b")]).games
    assert sides(games).count(("a", "b")) == 5
    assert repeats(side for side in sides(games) if "a" not in side) == 0


def test_two_who_keep_together_still_change_partners_and_share_the_odd_table():
    games = draw(names(14), games=4, wishes=[Wish("together", "P000", "P001")]).games
    assert table_numbers(games, "P000") == table_numbers(games, "P001")
    assert (repeats(sides(games)), spread(turns(games), names(14))) == (0, 1)


def test_someone_who_stays_keeps_the_table_of_their_latest_game():
    tonight = [game("ab cd", "ef gh"), game("ce dg", "af bh"), game("ch df", "be gi", resting="a")]
    assert table_numbers(draw("abcdefgh", games=3, wishes=[Wish("stays", "a")], tonight=tonight).games, "a") == [2] * 3


def test_someone_whose_table_is_gone_moves_once():
    wish, tonight = Wish("stays", "a"), [game("ij cd", "ef gh", "ab kl")]
    drawn = draw("abcdefgh", games=3, wishes=[wish], tonight=tonight)
    assert (len(set(table_numbers(drawn.games, "a"))), drawn.unmet) == (1, (wish,))


def test_someone_who_stays_is_not_left_at_the_odd_table_all_night():
    assert all(
        turns(draw(names(19), games=2, wishes=[Wish("stays", "P000")], seed=s).games)["P000"] == 0 for s in range(5)
    )


@pytest.mark.parametrize("table", [1, 99])
def test_a_pinned_player_takes_one_turn_to_rest_like_anyone_else(table):
    games = draw("abcde", games=5, rest=True, wishes=[Wish("pinned", "a", table=table)]).games
    assert turns(games) == dict.fromkeys("abcde", 1)


def test_partners_rest_in_the_same_game():
    wishes = [Wish("partners", "a", "b"), Wish("together", "c", "d")]
    for seed in range(3):
        rests = [each.resting for each in draw("abcdefghij", games=5, rest=True, wishes=wishes, seed=seed).games]
        assert {("a", "b"), ("c", "d")} <= set(rests)


def test_two_who_cannot_be_apart_at_the_only_table_take_the_first_rests():
    drawn = draw("abcde", games=2, rest=True, wishes=[Wish("apart", "a", "b")])
    assert (turns(drawn.games), drawn.unmet) == ({"a": 1, "b": 1}, ())


def test_wishes_leave_the_others_new_table_mates():
    wishes = [Wish("pinned", "P000", table=3), Wish("stays", "P001"), Wish("apart", "P002", "P003")]
    assert repeats(tables(draw(names(24), games=3, wishes=wishes).games)) == 0
