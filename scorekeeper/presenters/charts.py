"""The geometry of a line chart. `parts/chart.html` draws it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from rules.words import number

# Within the template's 320 by 200.
_TOP, _BOTTOM, _RIGHT = 12, 172, 280
_MOST_LABELS = 5
_DIGIT_WIDTH = 10


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[int]
    points: str
    end: tuple[int, int]


@dataclass(frozen=True)
class Chart:
    series: list[Series]
    labels: Sequence[str]
    levels: list[tuple[int, str]]
    marks: list[tuple[int, str]]
    left: int
    right: int = _RIGHT


def date_style(days: Iterable[date | None]) -> str:
    """Days can do without their year only if they all lie within one."""
    known = [day for day in days if day]
    return "M Y" if known and (max(known) - min(known)).days >= 365 else "j M"


def _step(span: int) -> int:
    """The round number that cuts a span into at most four."""
    size = 10 ** max(math.floor(math.log10(max(span / 4, 1))), 0)
    return int(next(size * times for times in (1, 2, 5, 10) if size * times * 4 >= span))


def lines(series: Sequence[tuple[str, Sequence[int]]], labels: Sequence[str]) -> Chart:
    """Each series has a value for each label."""
    every = [value for _, values in series for value in values]
    step = _step(max(every) - min(every))
    low = min(every) // step * step
    high = max(-(-max(every) // step) * step, low + step)
    levels = range(low, high + 1, step)
    if min(every) < 0 < high and min(every) > low:
        # A small dip below zero doesn't get a whole step of the chart.
        low, levels = min(every), levels[1:]
    left = 10 + _DIGIT_WIDTH * max(len(number(level)) for level in levels)

    def x(index: int) -> int:
        return round(left + (_RIGHT - left) * index / max(len(labels) - 1, 1))

    def y(value: int) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low))

    most = _MOST_LABELS if max(map(len, labels)) <= len("Start") else 3
    return Chart(
        [
            Series(
                name,
                values,
                " ".join(f"{x(at)},{y(each)}" for at, each in enumerate(values)),
                (x(len(values) - 1), y(values[-1])),
            )
            for name, values in series
        ],
        labels,
        [(y(level), number(level)) for level in levels],
        [(x(at), labels[at]) for at in range(len(labels))[:: -math.ceil(len(labels) / most)]],
        left,
    )
