"""Who played whom, where the sheet lists them together."""

import pytest

from tests.transfer.sheets.reading import choices, faults, games, read

TABLES = [{"Ada & Ben": [900], "Cy & Di": [700]}, {"Eve & Fay": [500], "Gus & Hal": [300]}]
ONE, TWO = "2025-01-14,Ada & Ben,900 | 2025-01-14,Cy & Di,700", "2025-01-14,Eve & Fay,500 | 2025-01-14,Gus & Hal,300"


@pytest.mark.parametrize("between", ["", ",,", "Date,Team,Score", "Table 2"])
def test_a_gap_parts_two_tables_on_one_date(between):
    assert games(f"Date,Team,Score | {ONE} | {between} | {TWO}") == TABLES


def test_a_gap_parts_two_tables_with_a_column_for_each_round():
    sheet = "Date,Team,Round 1,Round 2 | 2025-01-14,Ada,900,10 | ,Ben,700,20 |  | 2025-01-14,Cy,500,30 | ,Di,300,40"
    assert games(sheet) == [{"Ada": [900, 10], "Ben": [700, 20]}, {"Cy": [500, 30], "Di": [300, 40]}]


def test_gaps_part_tables_that_take_turns_down_the_sheet():
    sheet = "Round,Team,Score | 1,Ada,900 | 1,Ben,700 |  | 1,Cy,500 | 1,Di,300"
    sheet += " |  | 2,Ada,10 | 2,Ben,20 |  | 2,Cy,30 | 2,Di,40"
    assert games(sheet) == [{"Ada": [900, 10], "Ben": [700, 20]}, {"Cy": [500, 30], "Di": [300, 40]}]


def test_a_stray_gap_does_not_outweigh_a_game_number():
    sheet = "Game,Player,Score | 1,Ada,900 | 1,Ben,700 |  | 1,Cy,500 | 1,Di,300"
    assert games(sheet) == [{"Ada": [900], "Ben": [700], "Cy": [500], "Di": [300]}]


def test_four_partnerships_with_nothing_between_them_are_asked_about():
    assert choices(f"Date,Team,Score | {ONE} | {TWO}") == [TABLES, [TABLES[0] | TABLES[1]]]


def test_teams_that_do_not_divide_into_tables_are_refused():
    [fault] = read(f"Date,Team,Score | {ONE} | {TWO} | 2025-01-14,Ivy & Jo,100", teams=2).faults
    assert str(fault).startswith("row 2: 5 teams can't sit 2 to a table")


def test_tables_may_lie_side_by_side():
    assert games("Round,Ada & Ben,Cy & Di,,Round,Eve & Fay,Gus & Hal | 1,900,700,,1,500,300") == TABLES


@pytest.mark.parametrize(
    "sheet",
    [
        "Game,Player,Partner,Score | 1,Ada,Ben,900 | 1,Cy,Di,700 | 1,Ben,Ada,900 | 1,Di,Cy,700",
        "Game,Player,Score | 1,Ada,900 | 1,Ben,900 | 1,Cy,700 | 1,Di,700",
        "Game,Ada,Cy,Ben,Di | 1,900,700,900,700",
        "Team,Score,Opponent,Opp score | Ada & Ben,900,Cy & Di,700 | Cy & Di,700,Ada & Ben,900",
        "Winner 1,Winner 2,Loser 1,Loser 2,Winning score,Losing score | Ada,Ben,Cy,Di,900,700",
        "Player 1,Player 2,Player 3,Player 4,Team 1 score,Team 2 score | Ada,Ben,Cy,Di,900,700",
    ],
)
def test_a_result_that_is_told_for_each_partner_or_team_counts_once(sheet):
    assert games(sheet) == TABLES[:1]


def test_two_players_who_tie_are_not_partners():
    sheet = "Game,Ada,Ben,Cy,Di | 1,900,900,700,500"
    assert games(sheet) == [{"Ada": [900], "Ben": [900], "Cy": [700], "Di": [500]}]


def test_a_tie_among_partners_who_have_a_column_each_is_refused():
    sheet = "Game,Ada,Ben,Cy,Di | 1,900,900,700,700 | 2,100,300,100,300 | 3,500,500,500,500"
    assert faults(sheet)[0].startswith("row 4: the scores don't show who were partners")


def test_teammates_with_scores_of_their_own_are_asked_about():
    sheet = "Game,Team,Player,Score | 1,Jets,Ada,500 | 1,Jets,Ben,400 | 1,Owls,Cy,600 | 1,Owls,Di,100"
    assert choices(sheet) == [[{"Ada": [500], "Ben": [400], "Cy": [600], "Di": [100]}], TABLES[:1]]


def test_four_rows_to_a_date_could_be_rounds_or_games():
    as_games, as_rounds = choices("Date,Ada,Ben | 2025-01-14,1000,500 | ,300,900 | ,700,100 | ,10,20")
    assert len(as_games) == 4
    assert as_rounds == [{"Ada": [1000, 300, 700, 10], "Ben": [500, 900, 100, 20]}]
