"""What suggests that a column of numbers, among those of the teams, is not one of theirs."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, pairwise

from scorekeeper.transfer.sheets.read import arithmetic, cells, headers
from scorekeeper.transfer.sheets.read.contents import Figures
from scorekeeper.transfer.sheets.read.layout import SCORING, Layout, Slot

Reason = tuple[str, bool]
"""Its words, and whether it is sure or only raises a doubt."""

_ENOUGH_ROWS = 3
"""Fewer could agree by chance, and so could round numbers."""
_ROUND_NUMBER, _NEIGHBOURS = 50, 8
_HIGHEST = "it is the highest or lowest score in its row"


def _gaps(row: list[int]) -> list[int]:
    best, second = sorted(row)[:-3:-1]
    return [best - second, best - min(row), row[0] - row[1], row[1] - row[0]]


_WORKED_OUT: dict[str, Callable[[list[int]], Iterable[int]]] = {
    "it is the sum of the scores in its row": lambda row: [sum(row)],
    "it is the sum of two scores in its row": lambda row: map(sum, combinations(row[:_NEIGHBOURS], 2)),
    "it is the gap between the scores in its row": _gaps,
    _HIGHEST: lambda row: [max(row), min(row)],
}


def runs_on_from(layout: Layout, column: int, slots: list[Slot]) -> str:
    """The team whose running total it is, if any."""
    figures = layout.contents.figures(column)
    is_named = layout.roles[column] in SCORING or not layout.header[column]
    for slot in sorted(slots, key=lambda slot: abs(slot.figures[0] - column + 0.5))[:_NEIGHBOURS]:
        found = arithmetic.spans(figures, layout.contents.figures(slot.figures[0]), [0] * len(figures))
        if found.is_sure or (is_named and found.is_likely):
            return slot.header[:40]
    return ""


def against(layout: Layout, column: int, others: list[Slot]) -> Reason:
    suspect = _Suspect(layout, column, others)
    return next(chain(suspect.by_arithmetic(), suspect.by_size(), suspect.by_heading()), ("", False))


class _Suspect:
    def __init__(self, layout: Layout, column: int, others: list[Slot]) -> None:
        self.layout, self.column, self.others, contents = layout, column, others, layout.contents
        self.heading, self.figures, self.values = (
            layout.header[column],
            contents.figures(column),
            contents.values(column),
        )
        self.size = max(contents.size(slot.figures[0]) for slot in others)
        theirs = (slot.figures[0] for slot in others)
        self.scored = [each for each in theirs if not arithmetic.are_small(contents.values(each), self.size)]
        self.beside = [contents.figures(each) for each in self.scored]
        self.is_named = cells.is_summary(self.heading) or layout.roles[column] != ""
        self.is_constant = len(set(self.values)) == 1

    def by_arithmetic(self) -> Iterator[Reason]:
        figures, beside = self.figures, self.beside
        is_telling = self.is_named or any(value % _ROUND_NUMBER for value in self.values)
        if whose := runs_on_from(self.layout, self.column, self.others):
            yield f"it is a running total of {whose}", is_telling or _is_no_name(self.heading)
        if arithmetic.follows(figures, beside, lambda row: [len(row)]) == (len(self.values), 0):
            yield "it counts the players in its row", True
        is_for_opening = headers.phrase(self.heading) in ("min", "meld")
        if arithmetic.are_openings(self.values) and (len(set(self.values)) > 2 or is_for_opening):
            yield "it holds the points needed to open", is_for_opening or self.size > arithmetic.SMALL_SCORE
        for reason, how in () if self.is_constant and len(self.values) > 1 else _WORKED_OUT.items():
            found = arithmetic.follows(figures, beside, how)
            if found.is_sure and (self.is_named or reason != _HIGHEST or not _are_partners(figures, beside)):
                is_a_copy = figures in beside
                yield reason, self.is_named or (found.fits >= _ENOUGH_ROWS and is_telling and not is_a_copy)
            if found == (1, 0) and (self.is_named or _is_no_name(self.heading)):
                yield reason, self.is_named
        is_a_phrase = self.is_named or _is_no_name(self.heading)
        if self.layout.columns("round") and (
            _seldom_changes(figures, beside) or (is_a_phrase and _is_sparse(figures, beside))
        ):
            yield "it has one number for each game, and not for each round", is_a_phrase

    def by_size(self) -> Iterator[Reason]:
        values, contents = self.values, self.layout.contents
        is_enough = len(values) >= _ENOUGH_ROWS or _is_no_name(self.heading)
        if arithmetic.are_counts(values, self.size) and (max(values) < 100 or is_enough):
            # Someone who came once may have had a dreadful game, and some games are scored in tens.
            is_sure = (2 * len(values) > len(self.figures) or is_enough) and (
                self.size > arithmetic.SMALL_SCORE or _is_no_name(self.heading)
            )
            yield f"its numbers are {'too ' * is_sure}small for scores", is_sure
        if (
            arithmetic.are_small(values, self.size)
            and min(values) >= 0
            and any(values)
            and (is_enough or len(values) > 1)
        ):
            yield "its numbers are small for scores", False
        theirs = [value for each in self.scored[:_NEIGHBOURS] for value in contents.values(each)]
        could_be_the_goal = len(values) >= _ENOUGH_ROWS and values[0] % 1000 == 0 and values[0] > self.size
        if self.is_constant and len(values) > 1 and (could_be_the_goal or _is_no_name(self.heading)):
            yield "it has the same number in every row", False
        if (
            len(values) >= _ENOUGH_ROWS
            and arithmetic.share_in_fives(theirs) == 1
            and arithmetic.share_in_fives(values) < 0.6
        ):
            yield "the other scores are in fives, and its numbers are not", False

    def by_heading(self) -> Iterator[Reason]:
        layout, heading = self.layout, self.heading
        whose = next((slot.header for slot in self.others if heading.startswith(f"{slot.header} ")), "")
        if whose and headers.is_a_statistic(rest := heading.removeprefix(whose)):
            yield f"it seems to be worked out from the scores of {whose[:40]}", not rest.istitle() or "Av" in rest
        if whose and _is_no_name(heading):
            yield f"its heading seems to be about {whose[:40]}", False
        is_unlike = 2 * layout.contents.size(self.column) < self.size or not any(value % 100 for value in self.values)
        parts = [
            name for name in (heading, *(slot.header for slot in self.others)) if not headers.owner_of_a_part(name)
        ]
        if is_unlike and parts == [heading]:
            yield "its heading sounds like part of a score", False
        if layout.roles[self.column] in ("total", "running") and not any(layout.roles[each] for each in self.scored):
            yield "its heading sounds like a total", False


def _is_no_name(heading: str) -> bool:
    """A phrase has a second word with no capital, and joins no partners."""
    return len(cells.players(heading)) == 1 and any(word.islower() for word in heading.split()[1:])


def _seldom_changes(figures: Figures, beside: list[Figures]) -> bool:
    def changes(column: Figures) -> float:
        steps = [now != before for before, now in pairwise(column) if before and now]
        return sum(steps) / len(steps) if len(steps) >= _ENOUGH_ROWS else 1

    return changes(figures) < 0.4 and all(changes(each) > 0.6 for each in beside)


def _is_sparse(figures: Figures, beside: list[Figures]) -> bool:
    """It is never filled in two rows together, as the others are."""

    def runs_on(column: Figures) -> bool:
        return any(None not in pair for pair in pairwise(column))

    return any(figures) and not runs_on(figures) and all(runs_on(each) for each in beside if any(each))


def _are_partners(figures: Figures, beside: list[Figures]) -> bool:
    """Each score is written twice, so the loser's partner always has the lowest."""
    rows = (Counter(each for each in row if each is not None) for row in zip(figures, *beside, strict=True))
    return all(1 not in row.values() for row in rows)
