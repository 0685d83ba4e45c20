from rules.game import Side
from rules.presets import PRESETS
from rules.tally import Tally
from tests.rules.tables import house, played

TO_TEN_THOUSAND = PRESETS["ten-thousand"]
TIE_BREAK = house(tie="extra_round")
LEVEL = [[100, 100]] * 4


def test_a_new_game_waits_for_round_one():
    result = played()
    assert (result.totals, result.open_round, result.finished, result.outcome(0)) == ((0, 0), 1, False, None)


def test_the_highest_total_after_the_last_round_wins():
    result = played([100, 400], [200, 0], [300, 0], [-50, 100])
    assert result.totals == (100 + 200 + 300 - 50, 400 + 100)
    assert (result.winners, result.lead, result.open_round) == ((0,), 550 - 500, None)
    assert [result.outcome(side) for side in (0, 1)] == ["won", "lost"]


def test_a_side_still_counting_keeps_the_last_round_open():
    result = played(*LEVEL[:3], [500, None])
    assert (result.rounds[3].scores, result.open_round, result.winners) == ((500, None), 4, ())


def test_equal_totals_share_the_win():
    result = played(*[[100, 50, 100]] * 4, sides=tuple(Side((name,)) for name in ("Ada", "Ben", "Cleo")))
    assert [result.outcome(side) for side in range(3)] == ["tied", "lost", "tied"]


def test_a_tie_can_call_for_the_last_round_once_more():
    waiting = played(*LEVEL, profile=TIE_BREAK)
    assert (waiting.finished, waiting.open_round, waiting.tie_break) == (False, 5, 5)
    decided = played(*LEVEL, [0, 5], profile=TIE_BREAK)
    assert (decided.winners, decided.rounds[4].openings) == ((1,), (150, 150))


def test_a_second_tie_stands():
    assert played(*LEVEL, [5, 5], profile=TIE_BREAK).winners == (0, 1)


def test_a_correction_that_breaks_the_tie_leaves_the_extra_round_uncounted():
    result = played([105, 100], *LEVEL[1:], [0, 900], profile=TIE_BREAK)
    assert (result.totals, result.winners) == ((405, 400), (0,))
    assert [(found.code, found.level, found.side) for found in result.rounds[4].findings] == [
        ("after_end", "doubt", None)
    ]


def test_a_target_ends_the_game_when_it_is_reached_and_the_round_is_counted():
    assert not played([9_995, 0], profile=TO_TEN_THOUSAND).finished
    assert not played([10_000, None], profile=TO_TEN_THOUSAND).finished
    assert played([10_000, 0], profile=TO_TEN_THOUSAND).winners == (0,)
    assert played([10_000, 10_005], profile=TO_TEN_THOUSAND).winners == (1,)


def test_a_round_past_the_target_is_kept_but_not_counted():
    result = played([10_000, 0], [0, 20_000], profile=TO_TEN_THOUSAND)
    assert (result.totals, result.rounds[1].scores, result.rounds[1].counted) == ((10_000, 0), (0, 20_000), False)


def test_a_target_never_reached_stops_at_fifty_rounds():
    assert played(*[[5, 0]] * 50, profile=TO_TEN_THOUSAND).winners == (0,)


def test_each_side_opens_by_its_own_total_before_the_round():
    result = played([2_500, -300], [2_500, 2_795], [0, 0], profile=TO_TEN_THOUSAND)
    assert [each.openings for each in result.rounds] == [(50, 50), (90, 50), (120, 50)]


def test_a_round_below_its_opening_still_counts():
    result = played([2_500, 0], [Tally(melded=60), 0], profile=TO_TEN_THOUSAND)
    assert ([found.code for found in result.rounds[1].findings], result.totals) == (["below_opening"], (2_560, 0))


def test_a_game_ended_early_has_a_winner_unless_it_was_abandoned():
    assert played([100, 200], ended="finished").winners == (1,)
    abandoned = played([100, 200], ended="abandoned")
    assert (abandoned.finished, abandoned.winners, abandoned.open_round) == (False, (), None)


def test_half_a_round_does_not_decide_a_game_ended_early():
    result = played([100, 200], [900, None], ended="finished")
    assert (result.totals, result.winners) == ((100, 200), (1,))
