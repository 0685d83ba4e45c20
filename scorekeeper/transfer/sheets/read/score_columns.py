"""Which of one side's columns of numbers make its score: by their arithmetic, by their headings, or by asking."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from rules.words import listed
from scorekeeper.transfer.sheets.read import arithmetic, cells, headers
from scorekeeper.transfer.sheets.read.answers import IGNORE, Answers
from scorekeeper.transfer.sheets.read.contents import Figures
from scorekeeper.transfer.sheets.read.layout import SCORING, Columns, Layout, NoLayout, Slot
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.worksheet import at

FIGURES = (*SCORING, "part", "penalty", "player", "one round", "")
"""The roles of columns that may hold a score, or some of one."""
_MOST_COMPARED = 12
_USUAL_SCORE, _MOST_BOOKS = 1000, 50


def score_among(layout: Layout, report: Report, columns: Columns, names: Columns = (), owner: str = "") -> Slot:
    """`names` are the columns that say whose each row is, or `owner` is in each heading. Raises NoLayout."""
    rounds = () if layout.columns("round") else _rounds(layout, columns)
    choice = _Choice(layout, report, [each for each in columns if layout.roles[each] != "one round"], names, owner)
    if rounds:
        return Slot(choice.total_of(rounds), rounds=rounds)
    return replace(choice.score(), summed=tuple(choice.summed))


def _rounds(layout: Layout, columns: Columns) -> Columns:
    """A round's own score may have its running total beside it."""
    by_round: dict[int, list[int]] = {}
    for column in (column for column in columns if layout.roles[column] == "one round"):
        number = None if column in layout.picked else headers.round_in(layout.header[column])
        by_round.setdefault(-column if number is None else number, []).append(column)
    kept = {}
    for number, alike in by_round.items():
        kept[number], *others = sorted(alike, key=lambda column: suggests_totals(layout.header[column]))
        for column in others:
            if not suggests_totals(layout.header[column]):
                raise NoLayout(f"there are two columns for round {number}")
            layout.leave_out_as_running(column, "the rounds")
    return tuple(kept[number] for number in (sorted(kept) if min(kept, default=0) > 0 else kept))


def suggests_totals(heading: str) -> bool:
    return bool({"total", "totals", "tot", "after"} & set(headers.phrase(heading).split()))


class _Choice:
    def __init__(self, layout: Layout, report: Report, columns: list[int], names: Columns, owner: str) -> None:
        self.layout, self.report, self.contents, self.names = layout, report, layout.contents, names
        self.heading = {
            column: layout.header[column].replace(owner, "", 1) or "Score" * bool(owner) for column in columns
        }
        self.columns = [column for column in columns if self._may_score(column)]
        self.counts: list[int] = []
        self.summed: list[int] = []

    def _may_score(self, column: int) -> bool:
        """A column that is named for scores is read even if it is empty or all words, so that its cells are named."""
        layout, heading = self.layout, self.heading[column]
        if column in layout.picked:
            return True
        if headers.is_a_statistic(heading):
            layout.leave_out(column, "its heading says that it is worked out from other scores")
        elif (layout.roles[column] == "" or "meld" in heading.casefold()) and self._holds_openings(column):
            layout.leave_out(column, "it holds the points needed to open")
        return layout.roles[column] in SCORING or (layout.roles[column] == "" and self.contents.holds_numbers(column))

    def _holds_openings(self, column: int) -> bool:
        values = self.contents.values(column)
        named = any(word in self.heading[column].casefold() for word in ("min", "meld", "open"))
        return arithmetic.are_openings(values) and (named or len(set(values)) > 2)

    def _is_named(self, column: int) -> bool:
        return bool(self.layout.roles[column]) or self._is_part(column) or self._is_whole(column)

    def _is_part(self, column: int) -> bool:
        return self.layout.roles[column] in ("part", "penalty") or headers.is_part(self.heading[column])

    def _is_whole(self, column: int) -> bool:
        is_total = self.layout.roles[column] == "total" and not self._is_part(column)
        return is_total or headers.is_plain(self.heading[column])

    def _is_taken_off(self, column: int) -> bool:
        if column in self.layout.picked:
            return self.layout.picked[column] == "penalty"
        return headers.is_penalty(self.heading[column])

    def _said(self, columns: Sequence[int]) -> str:
        return listed(map(self.layout.name, columns))

    def _leave_out(self, columns: Sequence[int], reason: str) -> None:
        for column in list(columns):
            self.layout.leave_out(column, reason)
            self.columns.remove(column)

    def _slot(self, columns: Sequence[int]) -> Slot:
        taken_off = tuple(sorted(filter(self._is_taken_off, columns))) if len(columns) > 1 else ()
        return Slot(tuple(sorted(set(columns) - set(taken_off))), taken_off)

    def _figures(self, columns: Sequence[int]) -> Figures:
        slot, figures = self._slot(columns), self.contents.figures
        return arithmetic.added(list(map(figures, slot.scores)), list(map(figures, slot.taken_off)))

    def total_of(self, rounds: Columns) -> Columns:
        """The column that the rounds should come to, if there is one."""
        self._set_counts_aside(max(map(self.contents.size, rounds)))
        whole = [each for each in self.columns if each in self.layout.picked or self._is_whole(each)]
        added = arithmetic.added(list(map(self.contents.figures, rounds)))
        agreeing = {each: arithmetic.agrees(self.contents.figures(each), added) for each in self.columns}
        fitting = [each for each, found in agreeing.items() if found.fits > 4 * found.misfits]
        if not fitting:
            if parts := [each for each in self.columns if self._is_part(each) and any(self.contents.values(each))]:
                raise NoLayout(f"{self._said(parts)} is beside the rounds, and in none of them; add it into a round")
            whole = [each for each in whole if headers.is_plain(self.heading[each]) or each in self.layout.picked]
            whole = [each for each in whole if not self._spans(each, added)]
        return tuple((fitting or whole)[-1:])

    def score(self) -> Slot:
        picked = [column for column in self.columns if column in self.layout.picked]
        if any(self.layout.picked[column] in ("score", "player") for column in picked):
            self._leave_out([each for each in self.columns if each not in picked], "you chose other columns")
            return self._slot(picked)
        if any(map(self.contents.holds_numbers, filter(self._is_named, self.columns))):
            blank = [each for each in self.columns if each not in picked and not self.contents.numbers(each)]
            self._leave_out([each for each in blank if not self._is_needed(each)], "it holds no scores")
        self._set_counts_aside(max(map(self.contents.size, filter(self._is_named, self.columns)), default=0))
        self._find_own_scores()
        proved = self._drop_running_totals()
        self._drop_parts_of_sums()
        if proved and set(proved) <= set(self.columns):
            self._leave_out([each for each in self.columns if each not in proved], "the running total leaves it out")
            return self._slot(proved)
        picked = [column for column in picked if column in self.columns]
        return self._slot(self._by_heading([each for each in self.columns if each not in picked], picked) + picked)

    def _is_needed(self, column: int) -> bool:
        """A part whose formulas have no values can't just be left out."""
        return self._is_part(column) and any(map(cells.is_failed, self.contents.texts(column)))

    def _set_counts_aside(self, size: float) -> None:
        for column in [column for column in self.columns if column not in self.layout.picked]:
            values = self.contents.values(column)
            beside = _USUAL_SCORE if headers.is_countable(self.heading[column]) else size
            if arithmetic.are_counts(values, beside) and (not self._is_part(column) or max(values) < _MOST_BOOKS):
                self._leave_out([column], "its numbers are too small for scores")
                self.counts.append(column)

    def _sets_of(self, others: list[int]) -> Iterator[list[int]]:
        """The likely ones, of all the sets of columns that another could be worked out from."""
        sets = [others, [*filter(self._is_named, others)], [*filter(self._is_part, others)]]
        sets += [others[:count] for count in range(len(others), 1, -1)]
        sets += [[each for each in others if each != without] for without in others]
        yield from map(list, dict.fromkeys(tuple(each) for each in sets if len(each) > 1))

    @cached_property
    def _whose(self) -> list[list[Hashable]]:
        """Ways to tell whose each row is. With a row for each partner, totals run on for each of them."""
        sides: list[Hashable] = []
        for row in self.contents.rows:
            written = frozenset(name.casefold() for each in self.names for name in cells.players(at(row, each)))
            sides.append(written if any(written) or not sides else sides[-1])
        if len(self.names) < 2:
            return [sides]
        players: list[Hashable] = [at(row, self.names[0]).casefold() for row in self.contents.rows]
        return [sides, players]

    def _spans(self, column: int, own: Figures) -> bool:
        is_total = self.layout.roles[column] in ("total", "running")
        found = (arithmetic.spans(self.contents.figures(column), own, whose) for whose in self._whose)
        return any(each.is_sure or (each.is_likely and (is_total or not each.misfits)) for each in found)

    def _find_own_scores(self) -> None:
        """Under "+/-" or "Diff" may be each round's score, which the Score then runs on from."""
        layout = self.layout
        if len(self.columns) != 1 or not self.names or not layout.columns("round"):
            return
        for column in (each for each in layout.columns(IGNORE) if each not in layout.reasons):
            totals = self.contents.figures(self.columns[0])
            if arithmetic.spans(totals, self.contents.figures(column), self._whose[0]).is_sure:
                layout.roles[column], self.heading[column] = "score", "Score"
                self.columns.insert(0, column)
                return

    def _drop_running_totals(self) -> list[int]:
        """Gives the columns that they run on from."""
        proved: list[int] = []
        for column in [each for each in reversed(self.columns[:_MOST_COMPARED]) if each not in self.layout.picked]:
            others = [each for each in self.columns[:_MOST_COMPARED] if each != column]
            sets = [*([each] for each in others), *self._sets_of(others)]
            if own := next((each for each in sets if self._spans(column, self._figures(each))), None):
                self.layout.leave_out_as_running(column, self._said(own))
                self.columns.remove(column)
                proved = own
        return proved

    def _drop_parts_of_sums(self) -> None:
        for column in [each for each in reversed(self.columns[:_MOST_COMPARED]) if each not in self.layout.picked]:
            others = [each for each in self.columns[:_MOST_COMPARED] if each != column]
            for parts in self._sets_of(others) if column in self.columns else ():
                found = arithmetic.agrees(self.contents.figures(column), self._figures(parts))
                if found.fits and found.misfits and self.layout.roles[column] == "running":
                    self._leave_out([column], f"it starts from {self._said(parts)}, and runs on")
                    break
                if found.fits > found.misfits and self._could_sum(column, parts):
                    self._leave_out(parts, f"it is in {self.layout.name(column)} already")
                    self.summed += parts
                    self.layout.reasons[column] = f"it is the sum of {self._said(parts)}"
                    self.layout.roles[column] = self.layout.roles[column] or "score"
                    if not self._is_part(column) or len(parts) == len(others):
                        self.heading[column] = "Total"
                    break

    def _could_sum(self, column: int, parts: list[int]) -> bool:
        """A side's score and its opponents' add up too, to something that is no score. So does a score and nothing."""
        if sum(any(self.contents.values(each)) for each in parts) < 2 and not self._is_whole(column):
            return False
        return self._is_named(column) or all(map(self._is_named, parts))

    def _by_heading(self, columns: list[int], picked: list[int]) -> list[int]:
        roles = self.layout.roles
        running = [column for column in columns if roles[column] == "running"]
        own = [column for column in columns if column not in running]
        if whole := [column for column in own if self._is_whole(column)]:
            chosen = self._one_of(whole)
            doubts = [
                each for each in own if each not in whole and (self._is_named(each) or self._is_in_hundreds(each))
            ]
            if roles[chosen[0]] == "total" or self.heading[chosen[0]] == "Total":
                doubts = []
        elif running and not any(roles[column] and not self._is_part(column) for column in own):
            chosen, doubts = running[:1], []
        else:
            chosen = [column for column in own if self._is_named(column)]
            if not any(roles[column] for column in chosen) and len(chosen + picked) < 2:
                raise NoLayout("no column is called score, points or total")
            has_books = any(headers.is_of_books(self.heading[column]) for column in chosen)
            doubts = [column for column in own if column not in chosen and self.heading[column]] + [
                column
                for column in self.counts
                if self._is_part(column) and not (has_books and headers.is_of_books(self.heading[column]))
            ]
        self._ask_about([column for column in doubts if any(self.contents.values(column))], chosen + picked)
        reason = f"the points are taken from {self._said(chosen + picked)}"
        self._leave_out([column for column in columns if column not in chosen], reason)
        return chosen

    def _is_in_hundreds(self, column: int) -> bool:
        """As bonuses are."""
        values = self.contents.values(column)
        return bool(self.heading[column]) and len(set(values)) > 1 and not any(value % 100 for value in values)

    def _one_of(self, whole: list[int]) -> list[int]:
        first = self.contents.figures(whole[0])
        alike = [each for each in whole[1:] if self.layout.header[each] == self.layout.header[whole[0]]]
        if not self.names and any(arithmetic.agrees(self.contents.figures(each), first).misfits for each in alike):
            raise NoLayout(f"{self.layout.name(whole[0])} has two columns of scores; put each game below the last")
        if differing := [each for each in whole if arithmetic.agrees(self.contents.figures(each), first).misfits][:3]:
            self.report.ask(
                f"Which column is the score: {listed(map(self.layout.name, [whole[0], *differing]), 'or')}?",
                *((self.layout.name(each), self._only(each, whole)) for each in [whole[0], *differing]),
            )
        return whole[:1]

    def _only(self, column: int, among: list[int]) -> Answers:
        return self.layout.answer(tuple(each for each in among if each != column), IGNORE)

    def _ask_about(self, doubts: list[int], chosen: list[int]) -> None:
        for column in doubts[:1]:
            self.report.ask(
                f"Should {self.layout.name(column)} be counted as well as {self._said(chosen)}?",
                ("No, leave it out", self.layout.answer((column,), IGNORE)),
                (
                    "Yes, count it as points",
                    self.layout.answer((column,), "penalty" if self._is_taken_off(column) else "part"),
                ),
            )
