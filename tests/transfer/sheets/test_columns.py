"""Each column of numbers is counted, left out for a reason that is told, or asked about."""

import pytest

from tests.transfer.sheets.reading import choices, games, meanings, notes, read, reason

ONE_GAME = [{"Ada": [1000, 300], "Ben": [500, 900]}]


@pytest.mark.parametrize(
    ("header", "ada", "ben"),
    [
        ("Book bonus,Card points,Red threes", "1100,455,200", "800,610,-100"),
        ("Book total,Card total", "1300,455", "700,610"),
        ("Base,Count,Penalty", "1300,605,150", "800,530,20"),
        ("Base,Count,Penalty", "1300,605,-150", "800,530,-20"),
        ("Clean points,Dirty points,Base,Card points", "1000,300,1300,455", "500,200,700,610"),
        ("Book points,Card points,Clean books", "1300,455,2", "700,610,1"),
        ("Score,League points", "1755,2", "1310,0"),
        ("Score,High score", "1755,1755", "1310,1755"),
    ],
)
def test_a_score_in_parts_counts_each_part_once(header, ada, ben):
    sheet = f"Game,Team,{header} | 1,Ada,{ada} | 1,Ben,{ben}"
    assert games(sheet) == [{"Ada": [1100 + 455 + 200], "Ben": [800 + 610 - 100]}]


@pytest.mark.parametrize(
    ("header", "ada", "ben", "other"),
    [
        ("Book bonus,Card points,Red threes", "500,400,2", "600,100,1", {"Ada": [902], "Ben": [701]}),
        ("Score,Bonus", "900,100", "700,0", {"Ada": [1000], "Ben": [700]}),
        ("Score,Penalty", "900,100", "700,50", {"Ada": [800], "Ben": [650]}),
        ("Card points,Sundries", "900,300", "700,500", {"Ada": [1200], "Ben": [1200]}),
        ("Score,Points", "900,1000", "700,500", {"Ada": [1000], "Ben": [500]}),
    ],
)
def test_a_column_that_may_belong_in_the_score_is_asked_about(header, ada, ben, other):
    sheet = f"Game,Team,{header} | 1,Ada,{ada} | 1,Ben,{ben}"
    assert choices(sheet) == [[{"Ada": [900], "Ben": [700]}], [other]]


@pytest.mark.parametrize(
    ("heading", "numbers", "why"),
    [
        ("Both", (1015 + 520, 345 + 910, 705 + 1030), "it is the sum of the scores in its row"),
        ("By", (1015 - 520, 910 - 345, 1030 - 705), "it is the gap between the scores in its row"),
        ("Max", (1015, 910, 1030), "it is the highest or lowest score in its row"),
        ("Hers", (1015, 1015 + 345, 1015 + 345 + 705), "it is a running total of Ada"),
        ("Seats", (2, 2, 2), "it counts the players in its row"),
        ("Min", (50, 90, 120), "it holds the points needed to open"),
        ("Shuffles", (1, 3, 2), "its numbers are too small for scores"),
        ("Prize", (800, 650, 1200), "its heading says that it is not a score"),
    ],
)
def test_a_column_that_is_no_player_is_left_out_with_its_reason(heading, numbers, why):
    sheet = "Round,Ada,Ben,{} | 1,1015,520,{} | 2,345,910,{} | 3,705,1030,{}".format(heading, *numbers)
    assert games(sheet) == [{"Ada": [1015, 345, 705], "Ben": [520, 910, 1030]}]
    assert (meanings(sheet)[heading], reason(sheet, heading)) == ("ignore", why)


@pytest.mark.parametrize("name", ["Min", "Max", "May", "Wild Cards"])
def test_a_player_may_have_a_name_that_sounds_like_a_heading(name):
    assert games(f"Game,Ada,Ben,{name} | 1,5000,4000,6050") == [{"Ada": [5000], "Ben": [4000], name: [6050]}]


@pytest.mark.parametrize("numbers", [(20, 40, 20), (10000, 10000, 10000), (4321, 5678, 6789), ("", 87, "")])
def test_a_column_that_may_be_no_player_is_asked_about(numbers):
    sheet = "Game,Ada,Ben,Cy | 1,9000,7000,{} | 2,6100,5200,{} | 3,6150,5250,{}".format(*numbers)
    with_cy, without = choices(sheet)
    assert with_cy[1] == {"Ada": [6100], "Ben": [5200], "Cy": [numbers[1]]}
    assert without[1] == {"Ada": [6100], "Ben": [5200]}


@pytest.mark.parametrize(
    "sheet",
    [
        ",Ada,,Ben, | Round,Score,Total,Score,Total | 1,1000,1000,500,500 | 2,300,1300,900,1400",
        "Round,Ada,,Ben, | 1,1000,1000,500,500 | 2,300,1300,900,1400",
        "Round,Ada,Ada,Ben,Ben | 1,1000,1000,500,500 | 2,1300,300,1400,900",
        "Round,Ada books,Ada cards,Ben books,Ben cards | 1,800,200,500,0 | 2,0,300,600,300",
        "Game,Ada R1,Ada R2,Ben R1,Ben R2 | 1,1000,300,500,900",
        "Round,Host,Score,Visitor,Score | 1,Ada,1000,Ben,500 | 2,Ada,300,Ben,900",
        "Round,Home,Away,Away score,Home score | 1,Ada,Ben,500,1000 | 2,Ada,Ben,900,300",
        "Team,R1,R2,R2 total | Ada,1000,300,1300 | Ben,500,900,1400",
        "Round,Ada,Ben | 1,1000,500 | 2,300,900 | 3,0,0 | ,0,0 | ,#N/A,#N/A",
        "Round,Team,Score | 1,Ada,1000 | 1,Ben,500 | 2,Ada,300 | 2,Ben,900 | 3,0,0 | 3, & ,0 | ,,#DIV/0!",
    ],
)
def test_a_side_may_have_several_columns_and_formulas_may_run_past_the_games(sheet):
    assert games(sheet) == ONE_GAME


def test_every_column_is_accounted_for_even_with_no_heading():
    [section] = read("Game,Ada,,Ben,Where,Notes | 1,900,33,700,Hall,close").sections
    assert [(each.letter, each.meaning, each.has_numbers) for each in section.columns] == [
        ("A", "game", True),
        ("B", "player", True),
        ("C", "ignore", True),
        ("D", "player", True),
        ("E", "ignore", False),
        ("F", "note", False),
    ]


def test_dates_are_found_under_any_heading():
    assert str(read(",Ada,Ben | 14 Jan 2025,900,700").games[0].date) == "2025-01-14"


def test_a_games_notes_are_gathered_from_its_rows():
    sheet = "Game,Team,Score,Notes | 1,Ada,900,Final | 1,Ben,700,=1+1 | 2,Ada,5,Pie | 2,Ben,10,Pie | 3,Ada,0 | 3,Ben,5"
    assert [game.note for game in read(sheet).games] == ["Final; =1+1", "Pie", ""]


def test_a_note_that_is_too_long_is_left_out_with_a_word_and_never_cut():
    sheet = f"Game,Ada,Ben,Notes | 1,900,700,{'x' * 201} | 2,900,800,{'y' * 200}"
    assert [game.note for game in read(sheet).games] == ["", "y" * 200]
    assert notes(sheet) == ["row 2: this game's note is left out, because it is over 200 characters"]
