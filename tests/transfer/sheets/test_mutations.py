"""A damaged file gives games or faults, and never a crash."""

import random

import pytest

from rules import limits
from scorekeeper.transfer.sheets.read.answers import FIELDS
from tests.transfer.sheets.reading import read
from tests.transfer.sheets.saving import NAMES, as_text, as_xlsx, parts_of, rows_of, sample, zipped

pytestmark = pytest.mark.slow

ODD_CELLS = [
    *["", "-", "Total", "Wins", "Round", "Round 1", "Team 1", "Player", "Partner", "Score", "Date", "Table", "Season"],
    *["Opponent", "0", "1", "²", "٣", "1e400", "(", "=", "=A1", "#REF!", "&", "Ada &", "'", '"', "9" * 5000, "99999"],
    *["0/0/00", "31/31/31", "3/4/26", "0000-00-00", "May 0 0", "x" * 61, "\u202e", "İ"],
]


def with_bytes_changed(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at, start = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        new = chance.choice([b"", chance.randbytes(1), data[start : start + 30], bytes([chance.choice(b'",;\n\t<0')])])
        data[at : at + chance.choice([0, 1, 1, 20])] = new
    return bytes(data)


def with_cells_changed(rows, chance):
    for _ in range(chance.randint(1, 5)):
        row = chance.choice([*rows, *rows[:3] * 2])
        row[chance.randrange(len(row))] = chance.choice(ODD_CELLS)
        if chance.random() < 0.3:
            rows.insert(chance.randrange(len(rows)), list(chance.choice(rows)))
    return rows


def assert_is_read_or_refused(data, picks=None):
    sheet = read(data, picks)
    assert [bool(sheet.games), bool(sheet.faults), bool(sheet.question)].count(True) == 1
    for game in sheet.games:
        assert 2 <= len(game.sides) <= limits.SIDES
        assert {len(scores) for scores in game.rounds} == {len(game.sides)}


@pytest.mark.parametrize("name", NAMES)
def test_a_csv_file_with_bytes_changed_never_crashes_the_reader(name):
    chance = random.Random(name)
    for data in [sample(name), as_text(rows_of(name), "\t", "utf-16")] * 120:
        assert_is_read_or_refused(with_bytes_changed(data, chance))


@pytest.mark.parametrize("name", NAMES)
def test_odd_cells_and_picks_never_crash_the_reader(name):
    chance = random.Random(name)
    for save in [as_text] * 300 + [as_xlsx] * 15:
        fields = chance.choices(FIELDS, k=chance.choice([0, 0, 1, 3]))
        picks = {chance.choice("ABCDE"): field for field in fields}
        assert_is_read_or_refused(save(with_cells_changed(rows_of(name), chance)), picks)


@pytest.mark.parametrize("name", NAMES)
def test_a_workbook_damaged_outside_or_inside_never_crashes_the_reader(name):
    chance, workbook = random.Random(name), as_xlsx(rows_of(name))
    # Without the time of saving, so that each run is the same.
    parts = {part: data for part, data in parts_of(workbook).items() if part != "docProps/core.xml"}
    for part in [*parts, *["xl/worksheets/sheet1.xml"] * 6] * 3:
        assert_is_read_or_refused(with_bytes_changed(zipped(parts), chance))
        assert_is_read_or_refused(zipped(parts | {part: with_bytes_changed(parts[part], chance)}))
