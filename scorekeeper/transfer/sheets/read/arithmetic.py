"""How columns of numbers follow from each other."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.presets import CLASSIC
from scorekeeper.transfer.sheets.read.contents import Figures

SMALL_SCORE = 300
"""Where the usual score is no more than this, the club counts in some other way, and a low one is no surprise."""
_OPENINGS = {each.opening for each in CLASSIC.rounds}
_FIVE = 5
"""Every card and bonus is worth a multiple of this, so most scores are too."""


class Evidence(NamedTuple):
    """The rows that bear a relation out, and those that don't. Rows that say nothing are in neither."""

    fits: int
    misfits: int

    @property
    def is_likely(self) -> bool:
        """Enough where the heading suggests it too, so that a slip in the adding does no harm."""
        return self.fits > 0 and self.fits >= self.misfits

    @property
    def is_sure(self) -> bool:
        return self.fits > 1 and self.fits >= 4 * self.misfits


def _weigh(verdicts: Iterable[bool]) -> Evidence:
    counts = Counter(verdicts)
    return Evidence(counts[True], counts[False])


def added(columns: Sequence[Figures], taken_off: Sequence[Figures] = ()) -> Figures:
    rows = zip(*columns, *([-abs(each) if each else each for each in column] for column in taken_off), strict=True)
    return [sum(filter(None, row)) if any(each is not None for each in row) else None for row in rows]


def agrees(figures: Figures, others: Figures) -> Evidence:
    return _weigh(one == (other or 0) for one, other in zip(figures, others, strict=True) if one)


def follows(figures: Figures, others: Sequence[Figures], how: Callable[[list[int]], Iterable[int]]) -> Evidence:
    """`how` gives what the figure may be, from the two or more other numbers in its row."""
    rows = ([each for each in row if each is not None] for row in zip(*others, strict=True))
    return _weigh(len(row) > 1 and one in how(row) for one, row in zip(figures, rows, strict=False) if one)


def spans(totals: Figures, own: Figures, sides: Sequence[Hashable]) -> Evidence:
    """Each side's total runs on from row to row, down or up, or is that of its whole game."""
    by_side: dict[Hashable, list[tuple[int, int]]] = defaultdict(list)
    for side, points, total in zip(sides, own, totals, strict=True):
        if points or total:
            by_side[side].append((points or 0, total or 0))
    down, up = (_weigh(fit for rows in by_side.values() for fit in _steps(rows[::way])) for way in (1, -1))
    return up if up.is_sure and up > down else down


def _steps(rows: list[tuple[int, int]]) -> Iterable[bool]:
    before = waiting = 0
    for shown, run in groupby(rows, key=lambda row: row[1]):
        own = [points for points, _ in run]
        if not shown:
            waiting += sum(own)
            continue
        if any(points not in (shown, 0) for points in own) or not any(own):
            yield shown - sum(own) in (0, before, waiting)
        before, waiting = shown, 0


def are_openings(values: Sequence[int]) -> bool:
    """A club that plays more rounds has one or two more."""
    kinds = set(values)
    return bool(kinds) and (kinds <= _OPENINGS or (kinds > _OPENINGS and len(kinds - _OPENINGS) <= 2))


def share_in_fives(values: Sequence[int]) -> float:
    return sum(value % _FIVE == 0 for value in values) / len(values) if values else 0


def are_small(values: Sequence[int], beside: float) -> bool:
    """Even the largest is nothing beside a usual score."""
    return max(map(abs, values), default=0) * 10 < beside


def are_counts(values: Sequence[int], beside: float) -> bool:
    """Such as books or minutes: small, never negative, and not in fives."""
    return are_small(values, beside) and min(values, default=-1) >= 0 and share_in_fives(values) < 1
