"""What the scoreboard holds for the end of a round. tests/browser/test_round_end.py shows it."""

from datetime import timedelta

import pytest
from django.db.models import F

from tests import made_up
from tests.made_up import CAUGHT, CAUGHT_SCORE, WENT_OUT, WENT_OUT_SCORE
from tests.pages import text_of
from tests.table.scoring import board


def lines(phone, game):
    return [text_of(line) for line in board(phone, game).soup.select("[data-round-end] [data-line]")]


def test_it_gives_the_scores_the_totals_who_deals_and_the_next_minimum(owner, phone, game):
    made_up.play(game, owner, (100, 300), (100, 300), (WENT_OUT, CAUGHT))
    ours, theirs = 200 + WENT_OUT_SCORE, 600 + CAUGHT_SCORE
    assert lines(phone, game) == [
        "Round 3 is scored",
        f"★ Ada & Ben take the lead by {ours - theirs:,}",
        f"Ada & Ben went out +{WENT_OUT_SCORE:,} now {ours:,}",
        f"Cleo & Dev +{CAUGHT_SCORE:,} now {theirs:,}",
        "Last round. Dev deals.",
        "Open with 150",
    ]


@pytest.mark.parametrize(
    ("teams", "rounds", "said"),
    [
        (("Ada Ben", "Cleo Dev"), [(500, 100), (100, 200)], f"Ada & Ben still lead, by {600 - 300}"),
        (("Ada", "Ben"), [(500, 100), (100, 200)], f"Ada still leads, by {600 - 300}"),
        (("Ada", "Ben"), [(100, 100), (100, 200)], f"Ben takes the lead by {300 - 200}"),
        (("Ada", "Ben"), [(100, 100)], "All level at 100"),
        (("Ada", "Ben", "Cleo"), [(100, 50, 100)], "Ada and Cleo share the lead"),
    ],
)
def test_it_says_who_leads(owner, phone, teams, rounds, said):
    assert lines(phone, made_up.play(made_up.game(owner, teams), owner, *rounds))[1] == f"★ {said}"


@pytest.mark.parametrize(("counts", "said"), [((CAUGHT, CAUGHT), True), ((CAUGHT, 900), False)])
def test_it_says_when_nobody_went_out(owner, phone, game, counts, said):
    assert ("Nobody went out" in lines(phone, made_up.play(game, owner, counts))) == said


def test_under_openings_by_score_it_gives_each_team_its_own(owner, phone):
    game = made_up.play(made_up.game(owner, house_rules="hand-knee-foot"), owner, (15_000, 14_995))
    assert lines(phone, game)[-2:] == ["Ada & Ben open with 90", "Cleo & Dev open with 50"]


def test_there_is_none_until_every_team_has_counted_or_once_the_next_count_is_in(owner, phone, game):
    shown = []
    for round_number, side in [(1, 0), (1, 1), (2, 0)]:
        made_up.count(game, owner, round_number, side, 500)
        shown.append(bool(lines(phone, game)))
    assert shown == [False, True, False]


def test_there_is_none_after_a_correction_or_an_undo(owner, phone, game):
    made_up.play(game, owner, (500, 400))
    made_up.count(game, owner, 1, 1, 600)
    assert lines(phone, game) == []
    board(phone, game).press("Undo")
    assert lines(phone, game) == []


def test_there_is_none_an_hour_later(owner, phone, game):
    made_up.play(game, owner, (500, 400)).events.update(at=F("at") - timedelta(hours=1))
    assert lines(phone, game) == []


def test_with_no_scripts_the_scoreboard_says_it_in_a_line(owner, phone, game):
    page = board(phone, made_up.play(game, owner, (500, 400)))
    assert page.texts(".notice.unscripted") == [f"Round 1 is scored. Ada & Ben take the lead by {500 - 400}."]
    assert page.texts("[data-total]") == ["500", "400"]
