"""The answers that the editor offers."""

from rules import common


def test_the_usual_ladders_start_from_50_60_or_90_or_stay_flat():
    assert common.ladders(4) == [(50, 90, 120, 150), (60, 90, 120, 150), (90, 120, 150, 180), (50, 50, 50, 50)]


def test_a_ladder_has_a_step_for_each_round_and_is_offered_once():
    assert common.ladders(1) == [(50,), (60,), (90,)]
    assert common.ladders(6)[0] == (50, 90, 120, 150, 180, 210)
