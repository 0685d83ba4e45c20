"""The ways in which people lay a sheet out."""

from datetime import date

import pytest

from tests.transfer.sheets.reading import faults, games, notes, read, reason

ONE_GAME = [{"Ada": [1000, 2000], "Ben": [1500, 250]}]
TWO_GAMES = [*ONE_GAME, {"Ada": [300, 400], "Ben": [500, 600]}]
TWO_RESULTS = [{"Ada": [1000], "Ben": [1500]}, {"Ada": [2000], "Ben": [250]}]


def lines(text):
    return text.replace(" | ", "\n")


@pytest.mark.parametrize(
    "sheet",
    [
        "Round,Ada,Ben | 1,1000,1500 | 2,2000,250 | 1,300,500 | 2,400,600",
        "Hand,Ada's score,Ben pts | First,1000,1500 | Second,2000,250 | 1st,300,500 | 2nd,400,600",
        ",Ada,Ben | Round 1,1000,1500 | Round 2,2000,250 | Round 1,300,500 | Round 2,400,600",
        "Game,Ada,Ben | 1,1000,1500 | 1,2000,250 | 2,300,500 | ,400,600",
        "Game,Ada,Ben | Game 1 | ,1000,1500 | ,2000,250 | Game 2 | ,300,500 | ,400,600",
        ",Ada,Ben | ,1000,1500 | ,2000,250 | Total:,3000,1750 | ,300,500 | ,400,600 | TOTALS,700,1100",
        ",Ada,Ben | ,1000,1500 | ,2000,250 | Total,, | ,300,500 | ,400,600 | Total,,",
        "Ada,Ben | 1000,1500 | 2000,250 | 3000,1750 | 300,500 | 400,600 | 700,1100",
        "Round,Ada,Ben | 1,1000,1500 | 2,2000,250 | ,3000,1750 | 1,300,500 | 2,400,600 | ,700,1100",
        "Round,Ada,Ben | 1,1000,1500 | 2,2000,250 | 3,, | 1,300,500 | 2,400,600 | Grand total,3700,2850",
        "Round,Player,Score | 1,Ada,1000 | 1,Ben,1500 | 2,Ada,2000 | 2,Ben,250 | "
        "1,Ada,300 | 1,Ben,500 | 2,Ada,400 | 2,Ben,600",
        "Game,Name,Round,Points | 1,Ada,1,1000 | ,,2,2000 | ,Ben,1,1500 | ,,2,250 | "
        "2,Ada,1,300 | ,,2,400 | ,Ben,1,500 | ,,2,600",
        "Game,Team,Round 1,Round 2,Total | 1,Ada,1000,2000,3000 | 1,Ben,1500,250,1750 | "
        "2,Ada,300,400,700 | 2,Ben,500,600,1100",
        "Player,1,2,3 | Ada,1000,2000 | Ben,1500,250 | Ada,300,400 | Ben,500,600",
    ],
)
def test_rounds_are_gathered_into_games(sheet):
    assert games(lines(sheet)) == TWO_GAMES


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ada,Ben,Winner | 2026-11-06,1000,1500,Ben | 2026-11-06,2000,250,Ada",
        "Game,Ada,Ben | 1,1000,1500 | 2,2000,250 | Total,3000,1750 | Wins,1,1 | Average,1500,875",
        "Player,Score | Ada,1000 | Ben,1500 | Ada,2000 | Ben,250",
        "Team 1,Score 1,Team 2,Score 2 | Ada,1000,Ben,1500 | Ada,2000,Ben,250",
        "Player A,Player B,Score A,Score B | Ada,Ben,1000,1500 | Ada,Ben,2000,250",
        "Team,Score,Team,Score | Ada,1000,Ben,1500 | Ada,2000,Ben,250",
        "Team,Score,Opponent,Opponent score | Ada,1000,Ben,1500 | Ada,2000,Ben,250",
        "Team,Opponent,Points for,Points against,Winner | Ada,Ben,1000,1500,Ben | Ada,Ben,2000,250,Ada",
        "Game,Ada,Ben,Winner score | 1,1000,1500,1500 | 2,2000,250,2000",
        "Winner,Winner score,Loser,Loser score | Ben,1500,Ada,1000 | Ada,2000,Ben,250",
        "Week,Game,Player,Score | 1,1,Ada,1000 | 1,1,Ben,1500 | 2,1,Ada,2000 | 2,1,Ben,250",
    ],
)
def test_a_sheet_may_hold_only_each_games_result(sheet):
    assert games(lines(sheet)) == TWO_RESULTS


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Book points,Card points", ["700,300", "1000,500", "1500,500", "300,-50"]),
        ("Books,Cards,Total", ["700,300,1000", "1000,500,1500", "1500,500,2000", "300,-50,250"]),
        ("Book points,Card points,Score", ["700,300,1000", "1000,500,1500", "1500,500,2000", "300,-100,250"]),
        ("Book total,Card total,Total", ["700,300,1000", "1000,500,1500", "1500,500,2000", "300,-50,250"]),
        ("Score,Total", ["1000,1000", "1500,1500", "2000,3000", "250,1750"]),
        ("Score,Total", ["1000,1000", "1500,1500", "2000,3000", "250,1760"]),
        ("Score,Running total", ["1000,1000", "1500,1500", "2000,3000", "250,1750"]),
        ("Score,Game total", ["1000,3000", "1500,1750", "2000,3000", "250,1750"]),
        ("Score,Game total", ["1000,", "1500,", "2000,3000", "250,1750"]),
        ("Bonus points,Total", ["100,1000", "0,1500", "0,2000", "100,250"]),
        ("Points for,Points against", ["1000,1500", "1500,1000", "2000,250", "250,2000"]),
        ("Points needed,Score", ["50,1000", "50,1500", "90,2000", "90,250"]),
        ("Book points,Card points,Winner", ["700,300,Ben", "1000,500,Ben", "1500,500,Ada", "300,-50,Ada"]),
    ],
)
def test_a_rounds_score_is_counted_once_among_other_figures(header, cells):
    rows = [f"{start},{end}" for start, end in zip(["1,Ada", "1,Ben", "2,Ada", "2,Ben"], cells, strict=True)]
    assert games("\n".join([f"Round,Player,{header}", *rows])) == ONE_GAME


@pytest.mark.parametrize(
    "sheet",
    [
        *(f"Team;Score | Ada{word}Ben;900 | Cleo{word}Dev;700" for word in (" & ", " and ", "/", " + ", ", ", " AND ")),
        "Player,Partner,Score | Ada,Ben,900 | Cleo,Dev,700",
        "Player,Partner,Book points,Card points | Ada,Ben,500,400 | Cleo,Dev,600,100",
        "Player 1,Player 2,Book points,Card points | Ada,Ben,500,400 | Cleo,Dev,600,100",
        "Team,Players,Score | Sharks,Ada & Ben,900 | Jets,Cleo & Dev,700",
        "Team,Player 1,Player 2,Score | Sharks,Ada,Ben,900 | Jets,Cleo,Dev,700",
    ],
)
def test_partners_may_share_a_cell_or_have_a_column_each(sheet):
    assert games(lines(sheet)) == [{"Ada & Ben": [900], "Cleo & Dev": [700]}]


def test_two_tables_that_play_game_one_on_one_night_are_two_games():
    sheet = "Game,Table,Player,Score | 1,1,Ada,900 | 1,1,Ben,700 | 1,2,Cleo,500 | 1,2,Dev,300"
    assert games(lines(sheet)) == [{"Ada": [900], "Ben": [700]}, {"Cleo": [500], "Dev": [300]}]


@pytest.mark.parametrize("corner", ["Round", ""])
def test_a_later_header_may_seat_more_players(corner):
    sheet = f"{corner},Ada,Ben | Round 1,900,700 | {corner},Ada,Ben,Cleo | Round 1,100,200,300"
    assert games(lines(sheet)) == [{"Ada": [900], "Ben": [700]}, {"Ada": [100], "Ben": [200], "Cleo": [300]}]


def test_a_player_with_no_score_sat_that_game_out():
    sheet = "Game,Ada,Ben,Cleo | 1,900,700, | 2,-,500,300"
    assert games(lines(sheet)) == [{"Ada": [900], "Ben": [700]}, {"Ben": [500], "Cleo": [300]}]


def test_a_date_in_words_may_stand_alone_over_its_games():
    sheet = read(lines("Date,Ada,Ben | Nov 6 2026 | ,1000,1500 | Nov 20 2026 | ,2000,250"))
    assert [game.date for game in sheet.games] == [date(2026, 11, 6), date(2026, 11, 20)]


def test_a_row_of_units_is_not_the_header():
    sheet = "Player,Book points,Card points | ,points,points | Ada,500,400 | Ben,600,100"
    assert faults(lines(sheet))[0] == "row 2, column A: there is a score, but no team or player"


def test_the_word_final_beside_a_round_does_not_make_it_a_total():
    assert games(lines("Round,Ada,Ben,Notes | 1,1000,1500 | 2,2000,250,final")) == ONE_GAME


def test_a_column_of_small_counts_is_not_a_player():
    sheet = lines("Round,Ada,Ben,Reshuffles | 1,1000,1500,2 | 2,2000,250,0")
    assert games(sheet) == ONE_GAME
    assert reason(sheet, "Reshuffles") == "its numbers are too small for scores"


@pytest.mark.parametrize(
    ("sheet", "note"),
    [
        ("Ada,Ben | 1000,1500 | 2000,250", "row 2: with no game or round column, each score is taken as a whole"),
        ("Round,Ada,Ben | 1,1000,1500 | 2,2000,250 | ,3000,1750", "row 4: this row adds up the rows above it"),
        ("Round,Ada,,Ben | 1,900,100,700", "row 1: column C is left out, because it has numbers but no name"),
        ("Round,Ada,Ben,Cy | 1,900,700,812.5", "row 1: Cy is left out, because its numbers are not whole"),
        ("1,900,700 | Round,Ada,Ben | 2,100,200", "row 1: these numbers are left out"),
        ("Game,Ada,Ben | 1,900,700 | Wins,1,0", "row 3: the row 'Wins' is left out"),
        ("Player,Score | Ada,5 | Ben,10 | Cleo,15 | Dev,20", "row 2: 4 teams are taken to have played one game"),
        ("Team,Player,Score | Jets,Ada,5 | Jets,Ben,10", "row 2: rows with the same team name"),
    ],
)
def test_what_is_assumed_or_left_out_is_said(sheet, note):
    [said] = notes(lines(sheet))
    assert said.startswith(note)


def test_a_game_keeps_its_season_guests_and_team_names_and_names_stay_as_written():
    [game] = read("""
        Date,Game,Round,Team,Score,Player 1,Player 2,Season,Friendly,Guests
        2026-11-06,7,1,Sharks,900,'=1+1,Total,Autumn,yes,2
        2026-11-06,7,1,Jets,700,Cleo & Co,,Autumn,yes,
    """).games
    assert [(side.name, side.players) for side in game.sides] == [
        ("Sharks", ("=1+1", "Total")),
        ("Jets", ("Cleo & Co",)),
    ]
    assert (game.season, game.friendly, game.guests) == ("Autumn", True, ("Total",))


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Player 1,Player 2,Score,Player 3,Player 4,Score\n2024-03-14,Ada,Ben,5000,Cy,Di,4000",
        "Date,Player,Partner,Points,Player,Partner,Points\n2024-03-14,Ada,Ben,5000,Cy,Di,4000",
        "Date,We,They,We score,They score\n2024-03-14,Ada & Ben,Cy & Di,5000,4000",
    ],
)
def test_a_row_may_name_both_teams_players(sheet):
    assert games(sheet) == [{"Ada & Ben": [5000], "Cy & Di": [4000]}]


def test_columns_of_one_name_can_each_be_picked():
    sheet = "Date,Qui,Combien,Qui,Combien\n2024-03-14,Ada,5000,Ben,4000"
    picks = {"Qui (B)": "side", "Combien (C)": "score", "Qui (D)": "side", "Combien (E)": "score"}
    assert games(sheet, picks) == [{"Ada": [5000], "Ben": [4000]}]
