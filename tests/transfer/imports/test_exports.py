"""Games and standings as CSV and as a workbook."""

import csv
import io
from datetime import datetime

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from rules.ratings import START
from scorekeeper.queries.standings import Standings
from tests import made_up
from tests.standings import league
from tests.table.scoring import enter, totals
from tests.transfer.imports.sheets import bring_in, points, upload

pytestmark = pytest.mark.slow

KINDS = ("csv", "xlsx")
NAMES = ["=1+1", "+1", "-x", "@SUM(A1)", "'x", "'=1", "A & B", "Total", "007", 'Jo "Ace", Jr; II', "Zoë", "-"]


def download(phone, club, what, kind, **query):
    return phone.get(reverse(f"export-{what}", args=[club.id, kind]), query).content


def rows(content, kind):
    """Of the first worksheet, as text."""
    if kind == "csv":
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    values = load_workbook(io.BytesIO(content)).worksheets[0].values
    return [["" if cell is None else str(cell) for cell in row] for row in values]


@pytest.fixture
def odd_names(owner):
    for score, name in enumerate(NAMES, 1):
        league.finish(owner, {(name,): score, ("Ben",): 0})


@pytest.mark.usefixtures("odd_names")
@pytest.mark.parametrize("what", ["games", "standings"])
def test_a_name_is_never_a_formula_or_a_number(phone, club, what):
    cells = {cell for row in rows(download(phone, club, what, "csv"), "csv") for cell in row}
    assert {"'=1+1", "'+1", "'-x", "'@SUM(A1)", "''x", "A & B", "Zoë"} <= cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    for sheet in load_workbook(io.BytesIO(download(phone, club, what, "xlsx"))):
        found = {(cell.value, cell.data_type, cell.number_format) for row in sheet for cell in row}
        assert {each for each in found if each[0] in NAMES} == {(name, "s", "@") for name in NAMES}


@pytest.mark.usefixtures("odd_names")
@pytest.mark.parametrize("kind", KINDS)
def test_every_name_comes_back_unchanged(phone, club, kind):
    other = made_up.club("Friday").club
    bring_in(made_up.phone(other, "owner"), other, download(phone, club, "games", kind))
    assert points(other) == {name: score for score, name in enumerate(NAMES, 1)} | {"Ben": 0}


@pytest.mark.parametrize("kind", KINDS)
def test_a_clubs_own_export_adds_nothing_to_it(phone, club, owner, kind):
    league.finish(owner, {"Ada": 900, "Ben": 400})
    assert "The club already has 1 game" in upload(phone, club, download(phone, club, "games", kind)).text


def test_the_workbook_has_a_fixed_bold_header_and_real_dates_and_numbers(phone, club, owner):
    league.finish(owner, {"Ada": 4280, "Ben": -400})
    book = load_workbook(io.BytesIO(download(phone, club, "games", "xlsx")))
    games = book["Games"]
    assert (book.sheetnames, games.freeze_panes, games["A1"].font.bold) == (["Games", "Standings"], "A2", True)
    assert games["A2"].value == datetime.fromisoformat("2024-01-01")
    assert [(cell.value, cell.number_format) for cell in games["E"][1:]] == [(4280, "#,##0"), (-400, "#,##0")]


@pytest.mark.parametrize("kind", KINDS)
def test_a_viewer_downloads_one_seasons_standings(club, owner, kind):
    season = league.season(owner, ends=league.FEBRUARY, ranking="points")
    league.finish(owner, {"Ada": 900, "Ben": -400})
    league.finish(owner, {"Ada": 5, "Ben": 7000}, league.MARCH)
    table = rows(download(made_up.phone(club, "viewer"), club, "standings", kind, season=season.id), kind)
    assert [row[:7] for row in table] == [
        ["Rank", "Player", "Games", "Won", "Tied", "Lost", "Points"],
        ["1", "Ada", "1", "1", "0", "0", "900"],
        ["2", "Ben", "1", "0", "0", "1", "-400"],
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_a_club_with_no_finished_game_exports_only_the_header(phone, club, game, kind):
    assert [len(rows(download(phone, club, what, kind), kind)) for what in ("games", "standings")] == [1, 1]


@pytest.mark.parametrize("kind", KINDS)
def test_game_standings_ratings_and_export_agree_after_a_correction(phone, club, kind):
    def ratings():
        table = rows(download(phone, club, "standings", kind, by="rating"), kind)
        return {row[1]: float(row[-1]) for row in table[1:]}

    bring_in(phone, club, "Game,Round,Ada,Ben\n1,1,900,400\n1,2,100,200\n")
    game = club.games.get()
    assert ratings()["Ada"] > START > ratings()["Ben"]
    enter(phone, game, {"total": 1400}, team=2)

    assert totals(phone, game) == [900 + 100, 1400 + 200]
    first = league.rows(league.page(phone, club, by="points"))[0]
    assert ("Ben" in first, f"{1400 + 200:,}" in first) == (True, True)
    assert ratings()["Ben"] == Standings(club, None).ratings[club.players.get(name="Ben").id] > START
    assert [row[4] for row in rows(download(phone, club, "games", kind), kind)[1:]] == ["900", "1400", "100", "200"]
    best = rows(download(phone, club, "standings", kind), kind)[1]
    assert best[:7] == ["1", "Ben", "1", "1", "0", "0", str(1400 + 200)]
