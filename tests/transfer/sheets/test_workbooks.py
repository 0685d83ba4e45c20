"""What only a workbook can hold."""

from datetime import date

from tests.transfer.sheets.reading import faults, games, notes, read
from tests.transfer.sheets.saving import as_xlsx, parts_of, zipped

ROWS = [["Round", "Ada", "Ben"], [1, 1000, 1500], [2, 2000, 250]]
GAME = [{"Ada": [1000, 2000], "Ben": [1500, 250]}]


def test_a_round_of_formulas_with_no_saved_values_is_not_taken_for_a_round_never_played():
    found = faults(as_xlsx([*ROWS, [3, "=E4+F4", "=G4+H4"]]))
    assert [fault.split(";")[0] for fault in found] == ["Scores, row 4, column B: this formula has no saved value"]
    assert found[0].endswith("(likewise Scores, row 4, column C)")


def test_a_total_with_no_saved_value_is_not_needed():
    assert games(as_xlsx([*ROWS, ["Total", "=SUM(B2:B3)", "=SUM(C2:C3)"]])) == GAME


def test_a_saved_total_is_checked():
    assert faults(as_xlsx([*ROWS, ["Total", "=SUM(B2:B3)→3000", "=SUM(C2:C2)→1500"]])) == [
        "Scores, row 4, column C: the total for Ben is 1,500, but the rounds add up to 1,750"
    ]


def test_a_formula_that_gave_empty_text_is_an_empty_cell():
    assert games(as_xlsx([*ROWS, [3, '=IF(E4,E4,"")→', '=IF(F4,F4,"")→']])) == GAME


def test_a_fraction_is_not_taken_for_thousands():
    assert faults(as_xlsx([*ROWS, [3, 4.28, 100]])) == ["Scores, row 4, column B: '4.2800' is not a whole number"]


def test_a_hidden_worksheet_is_left_out_and_named():
    workbook = as_xlsx(Scores=ROWS, Old=[ROWS[0], [1, 5, 10]], hidden=["Old"])
    assert games(workbook) == GAME
    assert [(each.worksheet, each.left_out) for each in read(workbook).sections] == [
        ("Scores", ""),
        ("Old", "it is hidden"),
    ]


def test_a_game_that_was_copied_to_another_worksheet_counts_once():
    workbook = as_xlsx(Scores=ROWS, Copy=ROWS)
    assert games(workbook) == GAME
    assert read(workbook).sections[1].left_out == "it repeats Scores"


def test_rows_past_the_size_that_a_worksheet_declares_are_read():
    parts, name = parts_of(as_xlsx(ROWS)), "xl/worksheets/sheet1.xml"
    assert b"A1:C3" in parts[name]
    assert games(zipped(parts | {name: parts[name].replace(b"A1:C3", b"A1:A1")})) == GAME


def test_a_worksheet_named_for_a_year_gives_it_to_dates_with_none_unless_they_run_past_december():
    def workbook(*days):
        return as_xlsx(**{"2021": [["Date", "Ada", "Ben"], *([day, 900 + at, 400] for at, day in enumerate(days))]})

    assert [game.date for game in read(workbook("Jan 7", "4th March")).games] == [date(2021, 1, 7), date(2021, 3, 4)]
    assert notes(workbook("Jan 7")) == ["worksheet 2021, row 2: dates with no year are taken to be in 2021"]
    assert faults(workbook("Nov 5", "Dec 3", "Jan 7"))[0].startswith("worksheet 2021, row 2, column A: 'Nov 5' is not")
