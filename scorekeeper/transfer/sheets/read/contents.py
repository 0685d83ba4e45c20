"""What a block's columns hold, whatever their headings say."""

import re
from collections import defaultdict
from functools import cached_property
from statistics import median

from scorekeeper.transfer.sheets.read import cells, dates
from scorekeeper.transfer.sheets.read.blocks import Block
from scorekeeper.transfer.sheets.read.worksheet import Row, at

Figures = list[int | None]
"""A column's number in each sampled row."""

_ROWS_SAMPLED, _CELLS_SAMPLED = 1000, 200
_NUMBER = re.compile(r"[-−(]?[$£€]?\d[\d,. ]*(E[+-]\d+)?[%)]?")


class Contents:
    """A large block is judged by a sample, but each column by cells of its own, however far down they start."""

    def __init__(self, block: Block) -> None:
        self._block = block
        self._texts: dict[int, list[str]] = defaultdict(list)
        for _, row in block.rows:
            for column, text in enumerate(row[: block.width]):
                if text and len(kept := self._texts[column]) < _CELLS_SAMPLED and not cells.is_blank(text):
                    kept.append(text)
        self._numbers = {
            column: [value for text in texts if (value := cells.figure(text)) is not None and not _is_a_day(text)]
            for column, texts in self._texts.items()
        }
        self._figures: dict[int, Figures] = {}
        self._sizes: dict[int, float] = {}

    @cached_property
    def rows(self) -> list[Row]:
        """The sample, without rows such as Total and Average, which follow no other row's arithmetic."""
        rows = [row for _, row in self._block.rows[:_ROWS_SAMPLED]]
        return [row for row in rows if not any(cells.is_total(cell) or cells.is_summary(cell) for cell in row[:3])]

    def texts(self, column: int) -> list[str]:
        return self._texts.get(column, [])

    def numbers(self, column: int) -> list[int]:
        return self._numbers.get(column, [])

    def figures(self, column: int) -> Figures:
        if column not in self._figures:
            self._figures[column] = [cells.figure(at(row, column)) for row in self.rows]
        return self._figures[column]

    def values(self, column: int) -> list[int]:
        """Its numbers, leaving out the rows of totals where it can."""
        return [value for value in self.figures(column) if value is not None] or self.numbers(column)

    def has_any_number(self, column: int) -> bool:
        return bool(self.numbers(column)) or any(
            _NUMBER.fullmatch(text[:40]) and not _is_a_day(text) for text in self.texts(column)
        )

    def may_hold_scores(self, column: int) -> bool:
        return bool(self.numbers(column)) or any(map(cells.is_failed, self.texts(column)))

    def holds_numbers(self, column: int) -> bool:
        return 2 * len(self.numbers(column)) > len(self.texts(column))

    def holds_words(self, column: int) -> bool:
        """Spare rows of formulas may have left noughts among them."""
        texts = [text for text in self.texts(column) if text != "0"]
        return 2 * sum(any(map(str.isalpha, text)) and not cells.is_failed(text) for text in texts) > len(texts)

    def holds_dates(self, column: int) -> bool:
        texts = self.texts(column)[:20]
        return 2 * sum(map(_is_a_day, texts)) > len(texts)

    def size(self, column: int) -> float:
        """That of its usual number."""
        if column not in self._sizes:
            self._sizes[column] = median([abs(value) for value in self.values(column) if value] or [0])
        return self._sizes[column]


def _is_a_day(text: str) -> bool:
    """ "3-4-25" could be a sum, and 45000 a day's number, but neither is likely."""
    return not text.isdecimal() and len(re.findall(r"\d+|[a-zA-Z]+", text[:60])) > 2 and dates.is_date(text)
