"""Running totals are taken apart where the sheet shows them, and asked about where it doesn't."""

import pytest

from tests.transfer.sheets.reading import choices, faults, games, notes, read
from tests.transfer.sheets.saving import as_xlsx

ROWS = "1,1000,500 | 2,1300,1400 | 3,2000,1500"
AS_WRITTEN = {"Ada": [1000, 1300, 2000], "Ben": [500, 1400, 1500]}
APART = {"Ada": [1000, 1300 - 1000, 2000 - 1300], "Ben": [500, 1400 - 500, 1500 - 1400]}


def test_figures_that_rise_in_more_than_one_game_are_asked_about_with_both_outcomes():
    sheet = f"Round,Ada,Ben | {ROWS} | {ROWS}"
    assert choices(sheet) == [[AS_WRITTEN] * 2, [APART] * 2]
    assert [choice.outcome for choice in read(sheet).question.choices] == [
        "2 games. The one from row 2: Ada 4,300, Ben 3,400.",
        "2 games. The one from row 2: Ada 2,000, Ben 1,500.",
    ]


def test_one_game_is_enough_under_a_heading_that_suggests_totals():
    assert choices(f"Round,Ada total,Ben total | {ROWS}") == [[AS_WRITTEN], [APART]]


def test_one_rising_game_under_plain_headings_is_read_as_written_with_a_word():
    assert games(f"Round,Ada,Ben | {ROWS}") == [AS_WRITTEN]
    assert "not as running totals" in notes(f"Round,Ada,Ben | {ROWS}")[0]
    assert games(f"Round,Ada,Ben | {ROWS}", scores="running") == [APART]


def test_running_totals_are_asked_about_though_some_rounds_were_below_nothing():
    sheet = (
        "Round,Ada,Ben | 1,1000,900 | 2,2500,700 | 3,2400,2600 | 4,4500,4100 | 1,800,1200 | 2,2000,2900 | 3,3500,2750"
    )
    assert choices(sheet)[1][0] == {"Ada": [1000, 1500, -100, 2100], "Ben": [900, -200, 1900, 1500]}


@pytest.mark.parametrize(("total", "game"), [("Total,2000,1500", APART), ("Total,4300,3400", AS_WRITTEN)])
def test_a_total_row_settles_it(total, game):
    assert games(f"Round,Ada,Ben | {ROWS} | {total} | {ROWS} | {total}") == [game] * 2


def test_a_total_row_still_checks_the_answer():
    found = read(f"Round,Ada,Ben | {ROWS} | Total,2000,1500", scores="each")
    assert "the total for Ada is 2,000, but the rounds add up to 4,300" in str(found.faults[0])


def test_a_heading_that_says_running_settles_it():
    assert games(f"Round,Ada running total,Ben running total | {ROWS}") == [APART]


@pytest.mark.parametrize(("totals", "game"), [((4000, 3000), APART), ((8600, 6800), AS_WRITTEN)])
def test_a_summary_settles_it(totals, game):
    rows = [row.split(",") for row in f"Round,Ada,Ben | {ROWS} | {ROWS}".split(" | ")]
    summary = [["Player", "Points"], *zip(("Ada", "Ben"), totals, strict=True)]
    assert games(as_xlsx(Log=rows, Sheet2=summary)) == [game] * 2


@pytest.mark.parametrize("answer", ["", "each", "running"])
def test_rising_scores_beside_their_running_total_are_never_in_doubt(answer):
    rows = ["1,Ada,1000,1000", "2,Ada,1300,2300", "1,Ben,500,500", "2,Ben,1400,1900"]
    sheet = " | ".join(["Game,Round,Team,Score,Total", *(f"{game},{row}" for game in (1, 2) for row in rows)])
    assert games(sheet, scores=answer) == [{"Ada": [1000, 1300], "Ben": [500, 1400]}] * 2


def test_totals_that_run_on_from_game_to_game_are_asked_about():
    sheet = "Game,Ada,Ben | 1,5000,4000 | 2,11000,9500 | 3,15500,16000 | 4,22000,20500"
    assert choices(sheet)[1][1] == {"Ada": [11000 - 5000], "Ben": [9500 - 4000]}


@pytest.mark.parametrize(
    "sheet",
    [
        "Round,Ada,Ben | 1,1000,500 | 2,300,900 | Subtotal,1300,1400 | 3,700,100 | Total,2000,1500",
        "Round,Ada,Ben | 1,1000,500 | 2,300,900 | ,1300,1400 | 3,700,100 | ,2000,1500",
        "Round,Ada,Ben | 3,700,100 | 2,300,900 | 1,1000,500",
    ],
)
def test_a_total_so_far_or_the_newest_round_first_does_not_split_a_game(sheet):
    assert faults(sheet) == []
    assert games(sheet) == [APART]
