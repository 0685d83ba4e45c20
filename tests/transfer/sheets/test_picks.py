"""A person says what the columns are, and which way round the dates go."""

from datetime import date

import pytest

from tests.transfer.sheets.reading import faults, games, meanings, read

GERMAN = "Partie,Wer,Ergebnis\n1,Ada,900\n1,Ben,700"
GAME = [{"Ada": [900], "Ben": [700]}]


def test_a_sheet_whose_headers_are_not_known_asks_for_its_columns():
    sheet = read("Wer,Ergebnis\nAda,900\nBen,700")
    assert sheet.needs_columns
    assert [(each.key, each.meaning) for each in sheet.sections[0].columns] == [
        ("Wer", "ignore"),
        ("Ergebnis", "ignore"),
    ]


def test_a_date_under_an_unknown_header_is_not_read_as_a_sum():
    sheet = read("Quand,Qui,Combien | 2024-03-04,Ada,900 | 2024-03-04,Ben,800")
    assert (sheet.games, sheet.needs_columns) == ([], True)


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
    assert games(sheet, meanings(sheet)) == GAME


def test_a_pick_of_a_column_that_is_not_there_lists_those_that_are():
    assert faults("Player,Score\nAda,900\nBen,700", {"Night": "date"}) == [
        "there is no column 'Night'; there are: Player, Score"
    ]


def test_a_change_to_one_column_in_the_preview_leaves_the_others_as_they_were():
    sheet = "Team 1,Score 1,Eux,Leurs | Ada,900,Ben,700"
    assert games(sheet, {"Eux": "side", "Leurs": "score"}, only=False) == GAME


def test_a_column_can_be_added_to_the_score_or_taken_off_it():
    sheet = "Player,Score,Gift,Fine | Ada,850,100,50 | Ben,700,25,25"
    assert games(sheet, {"Gift": "part", "Fine": "penalty"}) == GAME


def test_dates_that_can_be_read_both_ways_are_asked_about_with_both_days():
    question = read("Date,Ada,Ben\n3/4/2026,900,700\n5/4/2026,100,200").question
    assert [(choice.answer.dates, choice.outcome) for choice in question.choices] == [
        ("day-first", "2 games. The one from row 2, on 3 April 2026: Ada 900, Ben 700."),
        ("month-first", "2 games. The one from row 2, on 4 March 2026: Ada 900, Ben 700."),
    ]


@pytest.mark.parametrize(("order", "day"), [("day-first", date(2026, 4, 3)), ("month-first", date(2026, 3, 4))])
def test_the_answer_settles_the_dates(order, day):
    assert [game.date for game in read("Date,Ada,Ben\n3/4/2026,900,700", order=order).games] == [day]
