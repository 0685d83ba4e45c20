"""How a club spells its names, dates and numbers, and the file that it saves."""

from dataclasses import dataclass
from datetime import date

from tests.transfer.sheets.random_columns import Points
from tests.transfer.sheets.saving import as_text, as_xlsx

DATES = {
    "{d.month}/{d.day}/{d.year}": 30,
    "{d.month}/{d.day}/{d:%y}": 12,
    "{d:%m/%d/%Y}": 6,
    "{d:%Y-%m-%d}": 20,
    "{d:%d/%m/%Y}": 6,
    "{d:%d.%m.%Y}": 3,
    "{d:%b} {d.day}, {d.year}": 7,
    "{d:%B} {d.day}, {d.year}": 4,
    "{d.day} {d:%b %Y}": 4,
    "{d.day}-{d:%b-%y}": 4,
    "{d:%A, %B} {d.day}, {d.year}": 2,
    "{d:%Y-%m-%d} 19:05:00": 2,
}


@dataclass(frozen=True)
class Formula:
    text: str
    value: int


class Pen:
    def __init__(self, dice):
        self.dice = dice
        self.workbook = dice.trait({"xlsx": 55, "csv": 45}) == "xlsx"
        self.dates = None if self.workbook and dice.chance(0.88) else dice.weighted(DATES)
        self.joiner = dice.weighted({" & ": 50, " and ": 15, "/": 18, " / ": 7, " + ": 7, ", ": 3})
        self.sloppy = dice.chance(0.1, "sloppy names")
        self.separator = dice.weighted({",": 80, ";": 10, "\t": 10})
        self.encoding = dice.weighted({"utf-8": 55, "utf-8-sig": 25, "cp1252": 16, "utf-16": 4})
        self.thousands = "," if self.separator != ";" and dice.chance(0.3) else ""
        self.brackets = dice.chance(0.1)
        self.case = dice.weighted({str: 82, str.upper: 8, str.lower: 6, _snake_case: 4})

    def heading(self, heading):
        """It may be a side, or a side with a word after it."""
        if isinstance(heading, str):
            return int(heading) if heading.isdigit() else self.case(heading)
        if isinstance(heading[0], tuple):
            return f"{self.heading(heading[0])} {heading[1]}"
        return self.joiner.join(heading)

    def cell(self, value):
        if isinstance(value, Formula):
            return f"={value.text}→{value.value}" if self.workbook else self.cell(Points(value.value))
        if isinstance(value, Points):
            return int(value) if self.workbook else self._points(value)
        if isinstance(value, date):
            return self.dates.format(d=value) if self.dates else value
        if isinstance(value, tuple):
            return self._side(value)
        return value

    def _points(self, points):
        digits = format(abs(points), self.thousands)
        return digits if points >= 0 else f"({digits})" if self.brackets else f"-{digits}"

    def _side(self, side):
        if self.sloppy and self.dice.chance(0.15):
            return self.dice.pick(str.lower, "{} ".format, str)(self.joiner.join(self.dice.sample(side, len(side))))
        return self.joiner.join(side)

    def save(self, worksheets):
        if self.workbook:
            return as_xlsx(**worksheets)
        (rows,) = worksheets.values()
        width = max(map(len, rows))
        return as_text([row + [""] * (width - len(row)) for row in rows], self.separator, self.encoding)


def _snake_case(heading):
    return heading.lower().replace(" ", "_")
