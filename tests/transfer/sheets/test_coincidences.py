"""Games that happen to look like arithmetic, summaries or spare rows are still games."""

import pytest

from tests.transfer.sheets.reading import choices, faults, games
from tests.transfer.sheets.test_slips import FIRST, LONG, SECOND, D, E, workbook


def wide(rows):
    """A game in each row, among Ada, Ben and Cy."""
    sheet = "Game,Ada,Ben,Cy | " + " | ".join(f"{at},{','.join(map(str, row))}" for at, row in enumerate(rows, 1))
    return sheet, [{name: [points] for name, points in zip(("Ada", "Ben", "Cy"), row, strict=True)} for row in rows]


@pytest.mark.parametrize(
    "rows",
    [
        [(100, 300, 500), (700, 400, 100), (200, 500, 800)],
        [(0, 25, 40), (30, 0, 15), (55, 20, 0)],
        [(500, 500, 500), (500, 500, 500)],
    ],
)
def test_even_steps_noughts_and_ties_are_scores(rows):
    sheet, expected = wide(rows)
    assert games(sheet) == expected


@pytest.mark.parametrize(
    "rows",
    [
        [(5205, 4110, 4110), (3000, 4415, 4415), (6000, 3520, 3520)],
        [(100, 200, 300), (700, 100, 800), (300, 600, 900)],
        [(104, 66, 3), (101, 47, 8)],
    ],
)
def test_a_player_is_never_dropped_on_evidence_that_could_be_chance(rows):
    sheet, expected = wide(rows)
    assert choices(sheet)[0] == expected


@pytest.mark.parametrize(
    ("name", "other", "game"),
    [
        ("Xmas", "Date,Cy,Di | 2024-12-20,350,6200", {"Cy": [350], "Di": [6200]}),
        ("April", "Date,Ada,Ben | 2024-04-05,5200,4100", FIRST),
        ("April", "Date,Ada,Ben | 2024-04-05,8205,8610", {"Ada": [8205], "Ben": [8610]}),
        ("State final at Franks", "Date,Ada,Ben | 2024-04-05,900,3000", {"Ada": [900], "Ben": [3000]}),
    ],
)
def test_another_worksheets_game_is_kept(name, other, game):
    assert games(workbook(Games=LONG, **{name: other})) == [FIRST, SECOND, game]


def test_totals_so_far_that_are_kept_for_a_chart_are_no_games():
    assert games(workbook(Sheet2=f"Date,Ada,Ben | {D},5200,4100 | {E},8200,8600", Games=LONG)) == [FIRST, SECOND]


def test_worksheets_of_one_game_each_are_kept_though_one_adds_up_the_others():
    days = {"A": f"{D},5200,4100", "B": f"{E},3000,4500", "C": "2024-03-15,8200,8600"}
    file = workbook(**{name: f"Date,Ada,Ben | {row}" for name, row in days.items()})
    assert games(file) == [FIRST, SECOND, {"Ada": [8200], "Ben": [8600]}]


def test_noughts_that_could_be_absences_are_asked_about():
    absent, played = choices("Game,Ada,Ben,Cy | 1,5200,4100,0 | 2,3000,0,4500")
    assert (absent[0], played[0]) == (FIRST, FIRST | {"Cy": [0]})


def test_the_same_result_twice_is_two_games():
    assert games("Ada,Ben | 5200,4100 | 5200,4100") == [FIRST, FIRST]


def test_the_games_of_a_match_are_not_rounds():
    sheet = "Match,Game,Player A,Player B,A Score,B Score | 1,1,Ada,Ben,5200,4100 | 1,2,Ada,Ben,3000,4500"
    assert games(sheet) == [FIRST, SECOND]


def test_a_tournaments_rounds_are_games_at_tables_of_their_own():
    sheet = "Round,Team,Score,Opponent,Opp score | 1,Ada,90,Ben,70 | 1,Cy,50,Di,30 | 2,Ada,10,Cy,20 | 2,Ben,60,Di,40"
    assert games(sheet) == [
        {"Ada": [90], "Ben": [70]},
        {"Cy": [50], "Di": [30]},
        {"Ada": [10], "Cy": [20]},
        {"Ben": [60], "Di": [40]},
    ]


def test_a_score_that_runs_on_from_the_column_beside_it_is_a_running_total():
    sheet = "Round,Team,+/-,Score | 1,Ada,1450,1450 | 1,Ben,300,300 | 2,Ada,900,2350 | 2,Ben,1150,1450"
    assert games(sheet) == [{"Ada": [1450, 900], "Ben": [300, 1150]}]


def test_two_teams_and_two_scores_in_a_cell_each_are_not_a_subtraction():
    assert "written in one cell" in faults("Game,Teams,Score | 1,Ada vs Ben,5000-6100 | 1,Cy vs Di,7000-4100")[0]
