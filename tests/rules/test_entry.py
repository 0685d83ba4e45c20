import random

from rules import entry
from rules.game import play
from rules.presets import PRESETS
from rules.tally import Tally
from tests.rules.tables import game


def judged(table, round_number, side, tally):
    return entry.judge(table, play(table), round_number, side, tally)


def countable(table):
    return [number for number in range(7) if entry.can_count(table, play(table), number)]


def test_the_open_round_can_be_counted_and_earlier_ones_corrected():
    assert countable(game()) == [1]
    assert countable(game([5, 5], [5, None])) == [1, 2]
    assert countable(game([5, 5], [5, 5])) == [1, 2, 3]


def test_a_game_that_is_over_takes_corrections_but_no_new_round():
    assert countable(game(*[[5, 5]] * 4)) == [1, 2, 3, 4]
    assert countable(game([5, 5], ended="abandoned")) == [1]


def test_an_entry_is_held_to_its_own_rounds_minimum():
    table = game([5, 5])
    assert judged(table, 1, 0, Tally(melded=85)) == []
    assert [found.code for found in judged(table, 2, 0, Tally(melded=85))] == ["below_opening"]


def test_a_correction_is_never_blocked_by_a_later_round():
    table = game([0, 0], [Tally(melded=60), 0], profile=PRESETS["ten-thousand"])
    assert judged(table, 1, 0, Tally(total=2_500)) == []


def test_the_other_sides_faults_do_not_stop_an_entry():
    assert judged(game([Tally(melded=45), None]), 1, 1, Tally(melded=50)) == []


def test_a_second_claim_to_have_gone_out_falls_on_whoever_counted_last():
    out = Tally(total=500, went_out=True)
    assert [(found.code, found.side) for found in judged(game([None, out]), 1, 0, out)] == [("two_out", 0)]


def test_a_doubt_is_said_again_only_when_its_numbers_change():
    table = game([Tally(melded=612), None])
    (same,), (changed,) = judged(table, 1, 0, Tally(melded=612, left=5)), judged(table, 1, 0, Tally(melded=613))
    assert entry.already_said(play(table), 1, same)
    assert not entry.already_said(play(table), 1, changed)
    assert not entry.already_said(play(game()), 1, same)


def test_a_doubt_about_the_whole_table_is_not_put_to_each_side():
    table = game([Tally(red_laid=11), None])
    (doubt,) = judged(table, 1, 1, Tally(red_laid=1))
    assert entry.already_said(play(table), 1, doubt)


def test_many_counts_at_once_are_out_of_turn_just_where_they_would_be_one_by_one():
    chance, found = random.Random(1), set()
    for _ in range(300):
        scores = [None, 0, 0, 4000, 4000]
        rounds = [[chance.choice(scores) for _ in range(2)] for _ in range(chance.randrange(4))]
        profile = PRESETS[chance.choice(["classic", "ten-thousand"])]
        before = table = game(*rounds, profile=profile, ended=chance.choice([None] * 5 + ["finished"]))
        empty = [(number, side) for number in range(1, 7) for side in (0, 1) if not before.entries(number)[side]]
        new = {place: Tally(total=chance.choice(scores[1:])) for place in empty if chance.random() < 0.9}
        refused = None
        for (number, side), tally in new.items():
            if not entry.can_count(table, play(table), number):
                refused = number
                break
            table = table.with_tally(number, side, tally)
        assert entry.first_out_of_turn(before, play(before.with_tallies(new))) == refused
        found.add(refused)
    assert found == {None, 1, 2, 3, 4, 5, 6}
