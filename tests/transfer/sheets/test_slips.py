"""Sheets with the ordinary slips and extras, which could each pass for another table."""

import pytest

from tests.transfer.sheets.reading import choices, faults, games, read
from tests.transfer.sheets.saving import as_xlsx

D, E = "2024-03-01", "2024-03-08"
FIRST, SECOND = {"Ada": [5200], "Ben": [4100]}, {"Ada": [3000], "Ben": [4500]}
WIDE = "Game,Ada,Ben | 1,5200,4100 | 2,3000,4500"
LONG = f"Date,Player,Score | {D},Ada,5200 | {D},Ben,4100 | {E},Ada,3000 | {E},Ben,4500"
EXPORTED = "Date,Game,Round,Team,Score,Player 1,Player 2,Player 3,Player 4,Season,Friendly,Guests"


def workbook(**worksheets):
    return as_xlsx(**{name: [row.split(",") for row in text.split(" | ")] for name, text in worksheets.items()})


@pytest.mark.parametrize(
    "sheet",
    [
        "Winner,Loser,Losing score,Winning score | Ada,Ben,4100,5200",
        "Home team,Away team,Away score,Home score | Ada,Ben,4100,5200",
        "Team,Opponent,Points against,Points for | Ada,Ben,4100,5200",
        "Team 1,Team 2,Score 2,Score 1 | Ada,Ben,4100,5200",
        "Team,Score,,Team,Score,Notes | Ada,5200,,Ben,4100,fun",
        "Winner,Winning score,Loser,Losing score,Where,High score | Ada,5200,Ben,4100,Hall,5200",
        "Ada,Ben,Won | 5200,4100,Ada",
        f"Date,Player,R1,Total | {D},Ada,5200,5200 | {D},Ben,4100,4100 | {D},Cy,,0",
    ],
)
def test_each_score_goes_to_its_own_side(sheet):
    assert games(sheet) == [FIRST]


@pytest.mark.parametrize(
    "sheet",
    [
        f"{WIDE} | ,8200,8600",
        f"{WIDE} | Season total,8200,8600 | Average score,4100,4300 | Low,3000,4100",
        f"{LONG} |  | Totals | ,Ada,8200 | ,Ben,8600",
        f"Date,Player,Score | {D},Ada,5200 | {E},Ada,3000 | {D},Ben,4100 | {E},Ben,4500",
        f"Date,Ada,Ben,Event | {D},5200,4100,Semi | {E},3000,4500,Final",
        f"Date,Ada,Ben,Ada avg | {D},5200,4100,5200 | {E},3000,4500,4100",
        "Month,Ada,Ben | Jan,5200,4100 | Feb,3000,4500 | Total,8200,8600",
        f"Date,Team,Opponent,Score | {D},Ada,Ben,5200 | {D},Ben,Ada,4100 | {E},Ada,Ben,3000 | {E},Ben,Adda,4500",
    ],
)
def test_totals_labels_and_another_order_make_no_other_games(sheet):
    assert games(sheet) == [FIRST, SECOND]


@pytest.mark.parametrize(
    "other",
    [
        "Round,Meld,Cards | 1,50,11 | 2,90,13",
        f"Date,Ada,Ben | {D},1,0 | {E},0,1",
        "Name,Points | Joker,50 | Ace,20 | Clean book,500",
    ],
)
def test_a_worksheet_of_rules_or_wins_is_no_game(other):
    assert games(workbook(Games=LONG, Other=other)) == [FIRST, SECOND]


def test_a_list_of_totals_is_not_taken_for_the_one_game_of_a_file_whose_games_cannot_be_read():
    file = workbook(Log=f"Date,Qui,Combien | {D},Ada,5200 | {D},Ben,4100", Other="Name,Points | Ada,8200 | Ben,8600")
    assert "can't be read that way (Log, row 1" in read(file).question.choices[0].outcome


def test_each_months_totals_are_no_games():
    log = f"{LONG} | 2024-04-05,Ada,1000 | 2024-04-05,Ben,2500 | 2024-04-12,Ada,1500 | 2024-04-12,Ben,700"
    months = "Month,Ada,Ben | March,8200,8600 | April,2500,3200"
    assert games(workbook(Games=log, Other=months)) == games(log)


def test_a_worksheet_named_as_a_summary_that_reads_as_games_is_asked_about():
    file = workbook(Games=LONG, Stats="Stat,Ada,Ben | Last night,3010,4500 | Birthdays,5000,4000")
    assert choices(file)[0] == [FIRST, SECOND]


@pytest.mark.parametrize("between", ["", "Date,Player,Score"])
def test_a_stray_gap_does_not_split_four_who_play_together_elsewhere(between):
    rows = [f"{day},{name},{900 + at}" for day in (D, E) for at, name in enumerate(["Ada", "Ben", "Cy", "Di"])]
    sheet = " | ".join(["Date,Player,Score", *rows[:2], between, *rows[2:]])
    assert games(sheet) == [{"Ada": [900], "Ben": [901], "Cy": [902], "Di": [903]}] * 2


@pytest.mark.parametrize("name", ["Kitty", "Best", "Top Guns score"])
def test_a_column_of_scores_outweighs_its_heading(name):
    [game, _] = games(f"Game,Ada,Ben,{name} | 1,5200,4100,3500 | 2,3000,4500,2200")
    assert game == FIRST | {name.removesuffix(" score"): [3500]}


@pytest.mark.parametrize(
    "sheet",
    [
        "Team 1,Score 1,Team 2,Score 2,Bonus 1,Bonus 2 | Ada,5200,Ben,4100,300,0",
        "Game,Ada,Ada bonus,Ben,Ben bonus | 1,5200,300,4100,",
    ],
)
def test_a_sides_bonus_is_asked_about_wherever_it_stands(sheet):
    assert choices(sheet) == [[FIRST], [{"Ada": [5200 + 300], "Ben": [4100]}]]


def test_a_running_total_that_mostly_equals_the_parts_is_not_the_score():
    sheet = "Game,Team,Base,Count,Year to date | 1,Ada,5000,200,5200 | 1,Ben,4000,100,4100 | 2,Cy,2000,1000,3000"
    assert games(f"{sheet} | 2,Ben,4000,500,9999")[1] == {"Cy": [3000], "Ben": [4500]}


def test_points_against_do_not_set_partners_against_each_other():
    sheet = "Player 1,Player 2,Score,Points against | Ada,Ben,5200,4100 | Cy,Di,4100,5200 | ,,0,"
    assert games(sheet) == [{"Ada & Ben": [5200], "Cy & Di": [4100]}]


def test_one_total_under_a_few_rows_could_be_a_games_or_the_foot_of_a_list():
    as_games, as_rounds = choices(",Ada,Ben | ,5200,4100 | ,3000,4500 | Total,8200,8600")
    assert (as_games, as_rounds) == ([FIRST, SECOND], [{"Ada": [5200, 3000], "Ben": [4100, 4500]}])


def test_the_points_needed_to_open_may_be_all_that_numbers_the_rounds():
    sheet = "Meld,Ada,Ben | 50,1200,900 | 90,500,2100 | 120,1100,300 | 50,1300,950 | 90,550,200"
    assert games(sheet) == [
        {"Ada": [1200, 500, 1100], "Ben": [900, 2100, 300]},
        {"Ada": [1300, 550], "Ben": [950, 200]},
    ]


def test_whole_games_are_taken_apart_when_said_to_be_running_totals():
    assert games("Game,Ada,Ben | 1,5200,4100 | 2,8200,8600", scores="running") == [FIRST, SECOND]


def test_our_own_export_is_never_in_doubt():
    [game] = read(f"{EXPORTED} | {D},g1,,Ada & 7,50,Ada,7 | {D},g1,,'-,0,'-,8").games
    assert ([side.players for side in game.sides], game.rounds) == ([("Ada", "7"), ("-", "8")], ((50, 0),))


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Round,Ada,Ben | 1,1200,900 | 2,500,600 | 2,300,1000 | 4,700,400", "row 4: a game starts here at round 2"),
        (f"Date,Round,Ada,Ben | {D},1,1200,900 | 2024-03-02,2,500,600", "row 3: a game starts here at round 2"),
        ("Ada,Ben | 1200,1100 | 1000,500 | 400,900 | 2600,2400", "the total for Ben is 2,400"),
        ("Player,3/1,3/8,Total | Ada,500,400,900 | Ben,400,300,700", "each game has a column"),
        ("Round,Ada,Ben,,Ada,Ben | 1,1200,900,,800,700", "Ada has two columns of scores"),
        (
            "Player,Partner,Score | Ada,Al,520 | Al,Adda,520 | Ben,Bo,410 | Bo,Ben,410",
            "row 3: this row names Al & Adda",
        ),
        (
            "Game,Ada base,Ada count,Ada total,Ben base,Ben count,Ben total | "
            "1,1500,600,2100,700,100, | 2,1200,500,1700,900,300,1200",
            "row 2, column G: Ben has points here, but no total",
        ),
        ("Date,Ada,Ben" + "," * 300 + f"Cy | {D},5200,4100", "the limit of 300 columns"),
    ],
)
def test_a_slip_that_would_give_a_wrong_table_is_named(sheet, cause):
    assert cause in faults(sheet)[0]
