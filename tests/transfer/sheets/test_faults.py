"""Each bad row and cell is named."""

import pytest

from tests.transfer.sheets.reading import faults, games, read


def test_every_bad_cell_is_named_by_its_row_in_the_file():
    assert faults("""
        Our scores

        Date,Round,Team,Score
        2026-02-30,1,Ada,900
        2026-03-01,last,Ben,7OO

        2026-03-01,2,Ada & ada,12.5
        2026-03-01,2,Ben,
        2026-03-01,3,#REF!,100
        March,3,Ben,#N/A
    """) == [
        "row 4, column A: '2026-02-30' is not a date: February 2026 has no day 30",
        "row 5, column B: 'last' is not a round's number",
        "row 5, column D: '7OO' is not a whole number",
        "row 7, column C: Ada & ada names one player twice",
        "row 8, column D: there is no score",
        "row 9, column C: #REF! is a spreadsheet's error; put the value in its place",
        "row 10, column A: 'March' is not a date with a day, a month and a year",
        "row 10, column D: #N/A is a spreadsheet's error; put the value in its place",
    ]


@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        ("Round,Ada,Ben | 1,10,20 | 2,30,40 | Total,40,65", "row 4, column C: the total for Ben is 65, but the rounds"),
        (
            "Team,R1,R2,Total | Ada,10,20,35 | Ben,5,5,10",
            "row 2, column D: the total for Ada is 35, but the rounds add up to 30",
        ),
        ("Round,Ada,Ben | 1,10,20 | 2,30,", "row 3: Ben has no score in round 2"),
        ("Game,Team,Score | 1,Ada,10 | 2,Ada,5 | 2,Ben,5", "row 2: Ada is the only team"),
        ("Game,Team,Score | 1,Ada,10 | 1,Ben,5 | 1,Ada,20", "row 4: Ada already has a score here in game 1"),
        ("Game,Team,Score | 1,Ada & Ben,10 | 1,Ben & Cleo,5", "row 2: Ben is in two teams"),
        ("Game,Team,Score | 1,Ada,10 | 1,,5", "row 3, column B: there is a score, but no team or player"),
        ("Game,Team,Score | 1,Ada,4,280 | 1,Ben,5", "row 2, column D: there is a number past the last column"),
        ("Team,Score,Team,Score | Ada,10,Ada,20", "row 2, column D: Ada has two scores in this row"),
        ("Game,Ada,Ben | #REF!,10,20", "row 2, column A: #REF! is a spreadsheet's error"),
        ("Game,Ada,Ben,Cleo | 1,10,20,#VALUE!", "row 2, column D: #VALUE! is a spreadsheet's error"),
        ("Game,Ada,Ben | 1,10,20 | 2,10,4.28", "row 3, column C: '4.28' is not a whole number"),
        ("Game,Ada,Ben | 1,10,20 | 2,10,250.000", "row 3, column C: '250.000' could be thousands or decimals"),
        ("Date,Ada,Ben | 19/11/26,10,20 | 11/20/26,5,15", "row 3, column A: '11/20/26' is not a date, read day first"),
        ("Date,Ada,Ben | 1890-01-01,10,20", "row 2, column A: '1890-01-01' is not in the years 1950 to 2199"),
        ('Game,Ada,Ben,Notes | 1,10,20,"close | 2,30,40,', "a quotation mark in row 2 is never closed"),
        ("Player,Games,Points | Ada,2,100 | Ben,2,50", "row 1: it looks like a table of standings"),
        ("Game,Round,Ada,Ben | ,1,1000,500 | 1,2,300,900", "row 2, column A: the game number is missing"),
        (
            "Game,Player,Score | 1,Ada,900 | 1,Ben,700 | ,Cy,500 | 2,Di,300 | 2,Eve,100 | 3,Ada,5 | 3,Ben,10",
            "row 4, column A: the game number is missing",
        ),
        ("Round,Ada,Ben | 1,1000,500 | ,300,900 | 3,700,100", "row 3: this row has scores, but no round"),
        (
            "Round,Team,Score | 1,Ada & Ben,100 | 1,Cy & Di,200 | 2,Ada & Bne,500 | 2,Cy & Di,10",
            "row 4: Ada & Bne first play in round 2; check how the names are spelt",
        ),
        (
            "Player,Partner,Score | Ada,Ben,500 | Ben,Ada,400 | Cy,Di,300 | Di,Cy,300",
            "row 3, column C: Ben & Ada have 400 here, but 500 in row 2",
        ),
        ("Team 1,Team 2,Score | Ada,Ben,9500-8000", "row 1: several players' scores are written in one cell"),
        ("Player,Game 1,Game 2,Total | Ada,500,600,1100 | Ben,400,300,700", "row 1: each game has a column"),
        (",Ada,Ben | Books,1100,800 | Cards,455,610 | Total,1555,1410", "row 1: Books and Cards each have a row"),
        ("Team,R1,R2,Bonus | Ada,500,600,100 | Ben,400,300,0", "row 1: Bonus is beside the rounds"),
        ("Game,Team,Score", "row 1: there are no scores below the header"),
        ("1,10,20 | 2,30,40", "no row names the columns"),
        ("", "the file has no rows"),
    ],
)
def test_a_fault_is_named_with_its_place(sheet, fault):
    [found] = faults(sheet.replace(" | ", "\n"))
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "this is an old .xls workbook"),
        (b"PK\x03\x04 and no more", "this is not an xlsx workbook"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "this is not a CSV, TSV or xlsx file"),
    ],
)
def test_another_kind_of_file_is_refused(data, fault):
    [found] = faults(data)
    assert found.startswith(fault)


def test_a_cause_is_named_once_with_its_first_few_places():
    assert faults("Team,Score\n" + "Ada,lots\n" * 150) == [
        "row 2, column B: 'lots' is not a whole number "
        "(likewise row 3, column B; row 4, column B; row 5, column B; and 146 more)"
    ]


def test_a_file_that_is_wrong_throughout_is_not_read_to_its_end():
    [fault] = faults("Team,Score\n" + "Ada,lots\n" * 5000)
    assert fault.endswith("and many more)")


@pytest.mark.parametrize("sheet", ["Round,Ada,Ben | 1,10,20 | 2,30,", "Wer,Ergebnis | Ada,900 | Ben,700"])
def test_a_refusal_shows_a_layout_that_works(sheet):
    example = "\n".join(map(",".join, read(sheet).example))
    assert games(example) == [{"Ada & Ben": [2150, -215], "Cleo & Dev": [980, 1600]}]
