"""A person says what the columns are, and which way round the dates go."""

from datetime import date

import pytest

from tests.transfer.sheets.reading import faults, games, read

GERMAN = "Partie,Wer,Ergebnis\n1,Ada,900\n1,Ben,700"
GAME = [{"Ada": [900], "Ben": [700]}]


def test_a_sheet_whose_headers_are_not_known_asks_for_its_columns():
    sheet = read("Wer,Ergebnis\nAda,900\nBen,700")
    assert sheet.needs_columns
    assert sheet.columns == [("Wer", "ignore"), ("Ergebnis", "ignore")]


@pytest.mark.parametrize("names", [("Partie", "Wer", "Ergebnis"), ("PARTIE", " wer", "ergebnis"), ("A", "b", "C")])
def test_a_column_is_picked_by_its_header_or_its_letter(names):
    assert games(GERMAN, dict(zip(names, ("game", "side", "score"), strict=True))) == GAME


def test_a_pick_takes_the_field_from_the_column_that_would_have_had_it():
    assert games("Player,Total,Net\nAda,5,900\nBen,10,700", {"Net": "score"}) == GAME


@pytest.mark.parametrize("picks", [{"Pot": "ignore"}, {"Ada": "score", "Ben": "score"}])
def test_picks_keep_a_column_of_a_wide_sheet_from_being_a_player(picks):
    assert games("Game,Ada,Ben,Pot\n1,900,700,200", picks) == GAME


@pytest.mark.parametrize(
    "sheet",
    [
        "Game,Ada,Ben,Notes\n1,900,700,close",
        "Game,Player,Book points,Card points\n1,Ada,500,400\n1,Ben,600,100",
        "Team,Score,Opponent,Opponent score\nAda,900,Ben,700",
    ],
)
def test_picking_the_columns_as_they_were_read_changes_nothing(sheet):
    assert games(sheet, dict(read(sheet).columns)) == GAME


def test_a_pick_of_a_column_that_is_not_there_lists_those_that_are():
    assert faults("Player,Score\nAda,900\nBen,700", {"Night": "date"}) == [
        "there is no column 'Night'; there are: Player, Score"
    ]


def test_two_totals_that_could_each_be_the_score_are_asked_about():
    sheet = "Player,Book total,Card total\nAda,500,400\nBen,600,100"
    assert faults(sheet) == ["under the header in row 1, the score could be Book total or Card total"]
    assert games(sheet, {"Book total": "score", "Card total": "score"}) == GAME


def test_dates_that_can_be_read_both_ways_are_asked_about_once():
    sheet = "Date,Ada,Ben\n3/4/2026,900,700\n5/4/2026,100,200"
    assert read(sheet).report.asks_date_order
    assert faults(sheet) == ["row 2, column A: '3/4/2026' could be 3 April or 4 March"]


@pytest.mark.parametrize(("order", "day"), [("day-first", date(2026, 4, 3)), ("month-first", date(2026, 3, 4))])
def test_the_answer_settles_the_dates(order, day):
    assert [game.date for game in read("Date,Ada,Ben\n3/4/2026,900,700", order=order).games] == [day]
