"""A random club's games in a random file, with the table that should come of it."""

from dataclasses import dataclass
from itertools import groupby, zip_longest

from openpyxl.utils import get_column_letter

from tests.transfer.sheets import random_summaries
from tests.transfer.sheets.random_columns import Column, Points
from tests.transfer.sheets.random_dice import Dice
from tests.transfer.sheets.random_files import Formula, Pen
from tests.transfer.sheets.random_keys import keys
from tests.transfer.sheets.random_layouts import LAYOUTS
from tests.transfer.sheets.random_spares import spares

TITLES = ("Thursday Hand & Foot", "Hand and Foot scores", "Maple Court Card Club", "Hand & Foot League, 2nd season")


@dataclass(frozen=True, order=True)
class Result:
    """A game, in a form that is the same whoever is listed first and however the names are capitalised."""

    day: str
    sides: tuple[tuple[tuple[str, ...], tuple[int, ...]], ...]
    note: str

    @classmethod
    def of(cls, day, sides, scores, note):
        names = (tuple(sorted(map(str.casefold, side))) for side in sides)
        return cls(str(day or ""), tuple(sorted(zip(names, map(tuple, scores), strict=True))), note)

    def __str__(self):
        sides = "  v  ".join(f"{' & '.join(names)} {list(scores)}" for names, scores in self.sides)
        return f"{self.day or 'no date'}  {sides}  {self.note}".rstrip()


@dataclass(frozen=True)
class RandomSheet:
    layout: str
    traits: list[str]
    worksheets: dict[str, list[list]]
    data: bytes
    expected: list[Result]


def random_sheet(seed):
    dice = Dice(seed)
    layout = dice.weighted(LAYOUTS)
    keeper = _Keeper(dice, *layout(dice))
    worksheets = keeper.worksheets()
    return RandomSheet(layout.__name__, sorted(dice.traits), worksheets, keeper.pen.save(worksheets), keeper.results())


class _Keeper:
    """Whoever keeps the club's sheet, with the same habits from the first game to the last."""

    def __init__(self, dice, club, table):
        self.dice, self.club, self.table, self.pen = dice, club, table, Pen(dice)
        self.keys = keys(dice, club, table)
        taken = [column.heading for column in self.keys.columns + table.columns(club.games[0])]
        before, between, self.after = spares(dice, club, table, taken)
        self.before = before + self.keys.columns + between
        self.noted = dice.chance(0.25, "notes")
        if self.noted:
            heading = dice.pick("Notes", "Notes", "Note", "Comments", "Remarks")
            self.after.append(Column(heading, lambda line: line.game.note, once=dice.chance(0.85)))
        self.title = dice.choice(TITLES) if dice.chance(0.3, "title") else ""
        self.nightly_header = not table.header_per_game and dice.chance(0.08, "header repeated each night")
        self.total_word = dice.weighted({"Total": 70, "TOTAL": 12, "Totals": 10, "Final": 8})

    def results(self):
        def scores(game):
            if self.table.has_rounds:
                return [[hand.score for hand in hands] for hands in game.hands]
            return [[total] for total in game.totals]

        return sorted(
            Result.of(self.keys.dated and game.day, game.sides, scores(game), game.note if self.noted else "")
            for game in self.club.games
        )

    def worksheets(self):
        dice, games = self.dice, self.club.games
        if self.keys.dated and dice.chance(0.05, "newest night first"):
            games = sorted(games, key=lambda game: -game.night)
        if self.pen.workbook and self.keys.dated and dice.chance(0.12, "a worksheet for each month"):
            months = groupby(games, lambda game: f"{game.day:%b %Y}")
            found = {month: self._rows(list(its_games)) for month, its_games in months}
        else:
            found = {dice.pick("Sheet1", "Scores", "Games", "Log"): self._with_standings(self._rows(games))}
        if self.pen.workbook:
            others = random_summaries.worksheets(dice, self.club, self.table.has_rounds, self.keys.dated)
            found = others | found if dice.chance(0.25) else found | others
        return {name: [list(map(self.pen.cell, row)) for row in rows] for name, rows in found.items()}

    def _columns(self, game):
        return self.before + self.table.columns(game) + self.after

    def _rows(self, games):
        rows = [[self.title], *[[]] * self.dice.pick(0, 1, 1)] if self.title else []
        for last, game in zip([None, *games], games, strict=False):
            columns = self._columns(game)
            new_night = self.nightly_header and last and last.night != game.night
            if last and (self.keys.gaps or new_night):
                rows.append([])
            if not last or new_night or self.table.header_per_game:
                rows.append([self.pen.heading(column.heading) for column in columns])
            for at, line in enumerate(self.table.lines(game)):
                rows.append([self._cell(column, line, at, columns, len(rows) + 1) for column in columns])
        self._fill_down(rows, columns, games[-1])
        self._sum_up(rows, games)
        return rows

    def _cell(self, column, line, at, columns, row):
        if line.is_total and column is self.keys.total_column:
            return self.total_word
        if line.is_total and not column.in_totals and column not in self.keys.columns:
            return ""
        if column.once and at:
            return ""
        return _formula(column, columns, row, column.cell(line)) if column.adds else column.cell(line)

    def _fill_down(self, rows, columns, game):
        sums = [column for column in columns if column.adds]
        if sums and self.dice.chance(0.35, "formulas filled down"):
            for _ in range(self.dice.randint(2, 25)):
                rows.append([_formula(each, columns, len(rows) + 1, 0) if each in sums else "" for each in columns])
        elif not sums and self.dice.chance(0.04, "lookups filled down"):
            # Scores fetched from a worksheet of counts show as 0 until the game is played.
            line = self.table.lines(game)[0]
            zeros = [column.in_totals and isinstance(column.cell(line), Points) for column in columns]
            rows += [[Formula("Z999", 0) if zero else "" for zero in zeros]] * self.dice.randint(2, 25)

    def _sum_up(self, rows, games):
        """Totals and averages of every game, at the foot of a column for each side."""
        if not (self.table.column_per_side and not self.table.has_rounds and self.before):
            return
        if not self.dice.chance(0.4, "totals at the foot"):
            return
        sides = self.table.columns(games[0])
        cells = [[column.cell(self.table.lines(game)[0]) for game in games] for column in sides]
        scores = [[cell for cell in column if isinstance(cell, Points)] for column in cells]
        margin = [""] * (len(self.before) - 1)
        rows += [[]] * self.dice.pick(0, 1)
        rows.append([self.total_word, *margin, *(Points(sum(each)) for each in scores)])
        if self.dice.chance(0.4):
            rows.append(["Average", *margin, *(round(sum(each) / len(each), 1) if each else "" for each in scores)])

    def _with_standings(self, rows):
        standings = random_summaries.standings(self.dice, self.club)
        if self.dice.chance(0.04, "standings below"):
            return [*rows, [], [], *[["Standings"]] * self.dice.pick(0, 1), *standings]
        if self.dice.chance(0.04, "standings beside"):
            width = max(map(len, rows)) + 1
            top = next(at for at, row in enumerate(rows) if len(row) > 1)
            both = zip_longest(rows, [[]] * top + standings, fillvalue=[])
            return [row + [""] * (width - len(row)) + more for row, more in both]
        return rows


def _formula(column, columns, row, value):
    return Formula("+".join(f"{get_column_letter(columns.index(part) + 1)}{row}" for part in column.adds), value)
