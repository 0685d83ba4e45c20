"""What only sums up the games is no game."""

import pytest

from tests.transfer.sheets.reading import choices, games, notes, read
from tests.transfer.sheets.saving import as_text, as_xlsx

LOG = [
    ["Game", "Round", "Ada", "Ben"],
    *([1, 1, 1000, 500], [1, 2, 300, 400]),
    *([2, 1, 700, 900], [2, 2, 100, 200]),
]
GAMES = [{"Ada": [1000, 300], "Ben": [500, 400]}, {"Ada": [700, 100], "Ben": [900, 200]}]
TOTALS = [["Player", "Points"], ["Ada", 1300 + 800], ["Ben", 900 + 1100]]
STALE = [["Player", "Points"], ["Ada", 1250], ["Ben", 950]]


@pytest.mark.parametrize(
    "summary",
    [
        TOTALS,
        [["Ada", "Ben"], [2100, 2000]],
        [["Game", "Ada", "Ben"], [1, 1300, 900], [2, 800, 1100]],
        [["Name", "Played", "Score"], ["Ada", 2, 2100], ["Ben", 2, 2000]],
    ],
)
@pytest.mark.parametrize("first", [True, False])
def test_a_worksheet_that_sums_up_another_is_left_out_whatever_its_name(summary, first):
    workbook = as_xlsx(Other=summary, Log=LOG) if first else as_xlsx(Log=LOG, Other=summary)
    assert games(workbook) == GAMES
    left_out = {each.worksheet: each.left_out for each in read(workbook).sections}
    assert "Log" in left_out["Other"] and not left_out["Log"]
    assert notes(workbook) == []


@pytest.mark.parametrize(
    "rows",
    [
        [*LOG, [], ["Standings"], *TOTALS],
        [*TOTALS, [], *LOG],
        [[*row, "", *beside] for row, beside in zip(LOG, [*TOTALS, [], []], strict=True)],
    ],
    ids=["below", "above", "beside"],
)
def test_a_summary_may_share_a_worksheet_with_the_games(rows):
    assert games(as_text(rows)) == GAMES


def test_a_list_that_does_not_agree_with_the_games_is_asked_about_unless_it_is_named_as_a_summary():
    assert choices(as_xlsx(Log=LOG, Other=STALE)) == [GAMES, [*GAMES, {"Ada": [1250], "Ben": [950]}]]
    assert games(as_xlsx(Log=LOG, Leaderboard=STALE)) == GAMES


def test_a_game_gains_its_date_from_a_list_of_results():
    results = [["Date", "Ada", "Ben"], ["2025-01-14", 1300, 900], ["2025-01-21", 800, 1100]]
    found = read(as_xlsx(Results=results, Log=LOG)).games
    assert [(str(game.date), len(game.rounds)) for game in found] == [("2025-01-14", 2), ("2025-01-21", 2)]


def test_a_worksheet_for_each_game_is_no_summary():
    workbook = as_xlsx(March=STALE, April=[["Player", "Points"], ["Ada", 700], ["Ben", 800]])
    assert games(workbook) == [{"Ada": [1250], "Ben": [950]}, {"Ada": [700], "Ben": [800]}]


def test_a_worksheet_of_scores_that_cannot_be_read_is_named():
    workbook = as_xlsx(Log=LOG, Autre=[["Qui", "Combien"], ["Cy", 900], ["Di", 700]])
    assert games(workbook) == GAMES
    assert notes(workbook)[0].startswith("Autre, row 1: the rows under this header are left out")


def test_a_worksheet_can_be_left_out_by_its_name():
    assert games(as_xlsx(Log=LOG, Old=[LOG[0], [9, 1, 5, 10]]), {"old": "ignore"}) == GAMES
