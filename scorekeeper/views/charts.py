"""The geometry of a line chart. `parts/chart.html` draws it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rules.words import number

WIDTH, HEIGHT = 320, 200
_TOP, _BOTTOM, _RIGHT = 12, 172, 284
_MOST_LABELS = 5
_DIGIT_WIDTH = 9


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
        [(x(at), labels[at]) for at in range(0, len(labels), math.ceil(len(labels) / most))],
        left,
    )
