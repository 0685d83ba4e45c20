"""Each sample gives its standings, however it was saved."""

import csv
import json
import re
from datetime import date, datetime

import pytest

from scorekeeper.cli import main
from tests.transfer.sheets.reading import read
from tests.transfer.sheets.saving import NAMES, SAMPLES, as_text, as_xlsx, rows_of, sample

# Won, tied, lost and points, best first.
STANDINGS = {
    "kitchen": {
        "Ida": (2, 0, 1, (-485 + 2935) + (595 + 1940) + (2665 + 1030)),
        "Renée": (1, 0, 2, (455 + 1405) + (-115 + 3615) + (1250 + 1675)),
        "Otto": (0, 0, 2, (1910 + 160) + (2320 + 1015)),
    },
    "notebook": {
        "Cleo": (1, 1, 0, 11050 + 9500),
        "José": (1, 1, 0, 11050 + 9500),
        "Ada": (0, 1, 1, 9105 + 9500),
        "Ben": (0, 1, 1, 9105 + 9500),
    },
    "league": {
        "Zoë": (2, 0, 0, 10450 + 12005),
        "Ben": (1, 0, 2, 9875 + 8200 + 6100),
        "Ada": (1, 0, 2, 10450 + 8200 + 5400),
        "Cleo": (1, 0, 2, 9875 + 12005 - 150),
    },
}
DATES = {
    "kitchen": [None] * 3,
    "notebook": [date(2026, 11, 6), date(2026, 11, 20)],
    "league": [date(2026, 11, 19), date(2026, 11, 19), date(2026, 11, 26)],
}
SCORE_COLUMNS = {"kitchen": (5, 6), "notebook": (3, 4), "league": (3,)}
SECOND_HALF = {"kitchen": 7, "notebook": 9, "league": 5}
DAYS = {"11/6/2026": 6, "11/20/2026": 20, "19.11.2026": 19, "26.11.2026": 26}


def assert_is_the_sample(name, data):
    sheet = read(data)
    assert sheet.faults == []
    table = {}
    for game in sheet.games:
        totals = [sum(scores) for scores in zip(*game.rounds, strict=True)]
        for side, total in zip(game.sides, totals, strict=True):
            for player in side.players:
                line = table.setdefault(player.title(), [0, 0, 0, 0])
                line[2 if total < max(totals) else 1 if totals.count(total) > 1 else 0] += 1
                line[3] += total
    assert {player: tuple(line) for player, line in table.items()} == STANDINGS[name]
    assert [game.date for game in sheet.games] == DATES[name]
    # So the same games, saved another way, are not imported twice.
    assert [game.fingerprint for game in sheet.games] == [game.fingerprint for game in read(sample(name)).games]


def with_scores(name, write, rows=None):
    def rewritten(column, cell):
        is_score = column in SCORE_COLUMNS[name] and re.fullmatch(r"[-(]?[\d,]+\)?", cell)
        return write(int(cell.replace(",", "").replace("(", "-").strip(")"))) if is_score else cell

    return [[rewritten(*each) for each in enumerate(row)] for row in rows or rows_of(name)]


def with_dates(name, write):
    return [[write(date(2026, 11, DAYS[cell])) if cell in DAYS else cell for cell in row] for row in rows_of(name)]


def header_of(name):
    return rows_of(name)[2 if name == "notebook" else 0]


every_sample = pytest.mark.parametrize("name", NAMES)
every_kind = pytest.mark.parametrize(
    "save", [as_text, lambda rows: as_text(rows, "\t"), as_xlsx], ids=["csv", "tsv", "xlsx"]
)


@every_sample
def test_a_sample_imports_to_its_standings_with_no_map(name, db, capsys):
    assert main(["import", str(SAMPLES / f"{name}.csv"), "--club", "Thursday"]) == 0
    capsys.readouterr()
    assert main(["standings", "--club", "Thursday", "--json"]) == 0
    lines = json.loads(capsys.readouterr().out)
    table = [(line["player"], (line["won"], line["tied"], line["lost"], line["points"])) for line in lines]
    assert table == list(STANDINGS[name].items())


@every_sample
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_separator_and_encoding_give_the_same_games(name, separator, encoding):
    assert_is_the_sample(name, as_text(rows_of(name), separator, encoding))


@every_sample
@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_any_line_ending_gives_the_same_games_with_every_cell_quoted(name, ending):
    assert_is_the_sample(name, as_text(rows_of(name), lineterminator=ending, quoting=csv.QUOTE_ALL))


@every_sample
def test_a_first_line_may_name_the_separator(name):
    assert_is_the_sample(name, b"sep=;\r\n" + as_text(rows_of(name), ";"))


TIDYINGS = {
    "as it is": lambda rows: rows,
    "titled": lambda rows: [["Our scores; all of them"], ["Kept by", "Ada"], [], *rows],
    "blank rows": lambda rows: [each for row in rows for each in (row, [], [""] * len(row))],
    "blank columns": lambda rows: [["", *row, "", ""] for row in rows],
    "upper case": lambda rows: [[cell.upper() for cell in row] for row in rows],
    "lower case": lambda rows: [[cell.lower() for cell in row] for row in rows],
    "stray spaces": lambda rows: [[f" {cell}\xa0" for cell in row] for row in rows],
    "columns reversed": lambda rows: [row[::-1] for row in rows],
    "a footer": lambda rows: [*rows, [], ["Thanks for playing"]],
}


@every_sample
@every_kind
@pytest.mark.parametrize("how", TIDYINGS)
def test_titles_blanks_and_letter_case_change_nothing(name, save, how):
    assert_is_the_sample(name, save(TIDYINGS[how](rows_of(name))))


SCORES = {
    "commas": lambda points: f"{points:,}",
    "points": lambda points: f"{points:,}".replace(",", "."),
    "narrow spaces": lambda points: f"{points:,}".replace(",", "\u202f"),
    "apostrophes": lambda points: f"{points:,}".replace(",", "’"),
    "decimals": lambda points: f"{points:,.2f}",
    "brackets": lambda points: f"({-points:,})" if points < 0 else points,
    "minus signs": lambda points: str(points).replace("-", "−"),
    "dashes": lambda points: str(points).replace("-", "–"),
    "sums": lambda points: f"{points - 300} + 500 - 200",
    "formulas with no saved value": lambda points: f"={points - 300}+300",
    "numbers": float,
}


@every_sample
@every_kind
@pytest.mark.parametrize("how", SCORES)
def test_a_score_may_be_written_in_many_ways(name, save, how):
    assert_is_the_sample(name, save(with_scores(name, SCORES[how])))


@pytest.mark.parametrize("name", ["notebook", "league"])
@every_kind
@pytest.mark.parametrize(
    "spelling",
    ["%Y-%m-%d", "%Y/%m/%d 19:30", "%d/%m/%y", "%m-%d-%Y", "%d.%m.%Y", "%d-%b-%y", "%A, %B %d, %Y", "%dth %B %Y"],
)
def test_a_date_may_be_spelt_in_many_ways(name, save, spelling):
    assert_is_the_sample(name, save(with_dates(name, lambda day: day.strftime(spelling))))


@pytest.mark.parametrize("name", ["notebook", "league"])
@pytest.mark.parametrize(
    "write", [lambda day: day, lambda day: datetime.fromisoformat(f"{day} 19:30"), lambda day: 46326 + day.day]
)
def test_a_workbook_may_hold_dates_as_dates_or_as_day_numbers(name, write):
    assert_is_the_sample(name, as_xlsx(with_dates(name, write)))


@every_sample
def test_a_formula_gives_its_saved_value(name):
    assert_is_the_sample(name, as_xlsx(with_scores(name, lambda points: f"=SUM(Y1:Z1)→{points}")))


@every_sample
def test_a_formula_that_needs_a_spreadsheet_and_has_no_saved_value_is_named(name):
    first = {"kitchen": "row 2, column F", "notebook": "row 4, column D", "league": "row 2, column D"}[name]
    fault = read(as_xlsx(with_scores(name, lambda points: "=SUM(Y1:Z1)"))).faults[0]
    assert str(fault).startswith(f"Scores, {first}: this formula has no saved value")


@every_sample
def test_games_may_be_spread_over_worksheets_among_others(name):
    rows, half = rows_of(name), SECOND_HALF[name]
    workbook = as_xlsx(
        About=[["Our club"]],
        Early=rows[:half],
        Empty=[],
        Late=[header_of(name), *rows[half:]],
        Standings=[["Player", "Games", "Points"], ["Ada", 2, 100], ["Ben", 2, 50]],
    )
    assert_is_the_sample(name, workbook)


@every_sample
@every_kind
def test_a_header_that_is_repeated_changes_nothing(name, save):
    rows, half = rows_of(name), SECOND_HALF[name]
    assert_is_the_sample(name, save([*rows[:half], header_of(name), *rows[half:]]))
