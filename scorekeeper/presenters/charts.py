"""The geometry of line charts. `parts/chart.html` draws a `Chart`, and `table/race.html` a `Race`."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from django.utils.text import Truncator

from rules.words import number

# Within the template's 320 by 200.
_TOP, _BOTTOM, _RIGHT = 12, 172, 280
_MOST_LABELS = 5
_DIGIT_WIDTH = 10
# A race is as wide, and as tall as its names need.
_WIDTH, _MARGIN = 320, 8
_LETTER_WIDTH, _LINE_HEIGHT = 11, 20
_MOST_ROUND_LABELS = 8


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


@dataclass(frozen=True)
class Runner:
    name: str
    points: str
    end: tuple[int, int]
    label: tuple[int, int]


@dataclass(frozen=True)
class Race:
    runners: list[Runner]
    marks: list[tuple[int, str]]
    zero: int
    height: int
    right: int
    names_beside: bool
    """They start beside the lines' ends. Otherwise they end there, one above its line and one below."""


def race(series: Sequence[tuple[str, Sequence[int]]], labels: Sequence[str]) -> Race:
    """Lines that start together and carry their own names."""
    beside = len(series) > 2
    names = [Truncator(name).chars(11 if beside else 22) for name, _ in series]
    right = _WIDTH - _MARGIN - (_LETTER_WIDTH * max(map(len, names)) + _MARGIN if beside else 0)
    top = _MARGIN + 4 if beside else _MARGIN + _LINE_HEIGHT
    bottom = top + max(104, _LINE_HEIGHT * len(series))
    every = [value for _, values in series for value in values]
    low, span = min(every), max(every) - min(every) or 1
    xs = [round(_MARGIN + (right - _MARGIN) * at / (len(labels) - 1)) for at in range(len(labels))]

    def y(value: int) -> int:
        return round(bottom - (bottom - top) * (value - low) / span)

    ys = [[y(value) for value in values] for _, values in series]
    best_first = sorted(range(len(series)), key=lambda at: -series[at][1][-1])
    if beside:
        heights = _spread([ys[at][-1] + 5 for at in best_first], bottom + 5)
    else:
        first, second = (_passing(xs, ys, right - _LETTER_WIDTH * len(names[at])) for at in best_first)
        heights = [min(first) - 10, max(second) + _LINE_HEIGHT]
    name_at = dict(zip(best_first, heights, strict=True))
    runners = [
        Runner(
            names[at],
            " ".join(f"{x},{height}" for x, height in zip(xs, line, strict=True)),
            (right, line[-1]),
            (right + _MARGIN + 2 if beside else right, name_at[at]),
        )
        for at, line in enumerate(ys)
    ]
    marks = list(zip(xs, labels, strict=True))[: 0 : -math.ceil((len(labels) - 1) / _MOST_ROUND_LABELS)]
    return Race(runners, marks, y(0), max(bottom, *heights) + _LINE_HEIGHT + 6, right, beside)


def _spread(wanted: Sequence[int], lowest: int) -> list[int]:
    """Names from the top down, each as near to its line as the others allow."""
    heights: list[int] = []
    for at, height in enumerate(wanted):
        below_the_last = max(height, heights[-1] + _LINE_HEIGHT) if heights else height
        heights.append(min(below_the_last, lowest - _LINE_HEIGHT * (len(wanted) - 1 - at)))
    return heights


def _passing(xs: Sequence[int], lines: Sequence[Sequence[int]], start: int) -> list[int]:
    """The heights that the lines pass through from `start` on, which a name there must keep clear of."""
    after = next(at for at, x in enumerate(xs) if x > start or at == len(xs) - 1)
    share = (start - xs[after - 1]) / (xs[after] - xs[after - 1])
    crossings = [round(line[after - 1] + (line[after] - line[after - 1]) * share) for line in lines]
    return crossings + [height for line in lines for height in line[after:]]
