"""Whichever way a game came first, it is not added again by any other, even with a slip in one of them."""

from datetime import date
from itertools import product

import pytest

from scorekeeper.transfer.club.file import write_club
from scorekeeper.transfer.sheets.plan import plan
from tests import made_up
from tests.transfer.club import clubs
from tests.transfer.games import files
from tests.transfer.imports import planned

DAY = date(2024, 3, 5)
ROUNDS = [(900, 400), (100, 200), (300, 450), (500, 600)]
REMATCH = [(50, 700), (250, 205), (800, 100), (5, 60)]


def table(by, rounds, day):
    made_up.play(made_up.game(by, day=day), by, *rounds)


def number(rounds):
    return "2" if rounds == REMATCH else "1"


def sheet(by, rounds, day):
    ours, theirs = zip(*rounds, strict=True)
    planned.add(by, [planned.game({"Ada Ben": ours, "Cleo Dev": theirs}, day, number(rounds))])


def totals(by, rounds, day):
    ours, theirs = map(sum, zip(*rounds, strict=True))
    planned.add(by, [planned.game({"Ada Ben": ours, "Cleo Dev": theirs}, day, number(rounds))])


def game_file(by, rounds, day):
    counts = [[{"total": score} for score in each] for each in rounds]
    files.load(by, {"sides": files.SIDES, "rounds": counts} | ({"date": str(day)} if day else {}))


def export_of(way):
    def export(by, rounds, day):
        way(other := made_up.club("Another"), rounds, day)
        clubs.add(write_club(other.club), into=by.club, by=by)

    export.__name__ = f"export_of_{way.__name__}"
    return export


FILES = [sheet, totals, game_file, export_of(table), export_of(sheet), export_of(totals)]
EVERY_ORDER = list(product([table, sheet, totals, game_file], FILES))


@pytest.mark.parametrize(("first", "second"), EVERY_ORDER)
@pytest.mark.parametrize(
    ("rounds", "day", "games"),
    [
        pytest.param(ROUNDS, DAY, 1, id="the same"),
        pytest.param([(950, 400), *ROUNDS[1:]], DAY, 1, id="one slip"),
        pytest.param(ROUNDS, None, 1, id="no date"),
        pytest.param(REMATCH, DAY, 2, id="a rematch"),
    ],
)
def test_a_game_counts_once_and_a_rematch_counts_too(owner, first, second, rounds, day, games):
    first(owner, ROUNDS, DAY)
    second(owner, rounds, day)
    assert owner.club.games.count() == games


def test_a_sheet_that_was_given_its_dates_since_it_was_imported_is_named(owner):
    sheet(owner, ROUNDS, None)
    dated = planned.game({"Ada Ben": 1800, "Cleo Dev": 1650}, DAY)
    assert [each.differs for each in plan(owner.club, [dated]).changed] == ["another date"]


def test_other_rounds_that_come_to_the_same_totals_are_never_left_out_in_silence(owner):
    table(owner, ROUNDS, DAY)
    alike = planned.game({"Ada Ben": [1000, 800], "Cleo Dev": [50, 1600]}, DAY)
    assert [each.differs for each in plan(owner.club, [alike]).changed] == ["other scores"]


def test_a_sheets_game_whose_date_was_corrected_in_another_club_is_not_added_again(owner):
    sheet(owner, ROUNDS, DAY)
    export_of(sheet)(owner, ROUNDS, date(2024, 5, 3))
    assert owner.club.games.count() == 1


def test_a_corrected_total_is_named_though_the_game_came_under_another_number(owner):
    planned.add(owner, [planned.game({"Ada": 900, "Ben": 400}, DAY, "from-a-workbook")])
    corrected = planned.game({"Ada": 950, "Ben": 400}, DAY)
    assert [each.differs for each in plan(owner.club, [corrected]).changed] == ["other scores"]
