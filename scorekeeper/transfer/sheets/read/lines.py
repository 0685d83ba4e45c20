"""Reads a worksheet's rows as scores, each with its date, game, round and side."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import TypeVar

from rules import limits
from rules.game import Side
from rules.reading import Name, Unreadable, Value, read
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read import cells, dates
from scorekeeper.transfer.sheets.read.answers import Answers
from scorekeeper.transfer.sheets.read.layout import SINGLE, Layout, Slot
from scorekeeper.transfer.sheets.read.report import MOST_FAULTS, Report
from scorekeeper.transfer.sheets.read.scored_rows import NOBODY, Line, Players, Score, table_of
from scorekeeper.transfer.sheets.read.spare_rows import without_spare_rows
from scorekeeper.transfer.sheets.read.worksheet import Row, at

T = TypeVar("T")


class _Named(Value):
    name: Name


@lru_cache(maxsize=4096)
def _name(text: str) -> str:
    try:
        return read(_Named, {"name": cells.checked(text) if name_key(text) else ""}).name
    except Unreadable as unreadable:
        raise ValueError(f"the name {text[:20]!r} {unreadable.faults[0].cause}") from None


@lru_cache(maxsize=4096)
def _side(names: tuple[str, ...], team: str) -> tuple[Side, Players]:
    if len(names) > limits.PLAYERS_IN_A_SIDE:
        raise ValueError(f"a team can have at most {limits.PLAYERS_IN_A_SIDE} players, and this has {len(names)}")
    key = frozenset(map(name_key, names))
    if len(key) < len(names):
        raise ValueError(f"{' & '.join(names)} names one player twice")
    return Side(tuple(map(_name, names)), _name(team) if team and team != " & ".join(names) else ""), key


def read_lines(layout: Layout, report: Report, date_order: str) -> list[Line]:
    reader, lines = _Reader(layout, report, date_order), []
    for number, row in without_spare_rows(layout, report):
        if line := reader.line(number, row):
            lines.append(line)
        if len(report.faults) >= MOST_FAULTS:
            break
    return lines


class _Reader:
    """A date, game or round that is left empty is the one above."""

    def __init__(self, layout: Layout, report: Report, date_order: str) -> None:
        self.layout, self.report, self.date_order = layout, report, date_order
        self.column = {role: layout.column(role) for role in SINGLE}
        self.score_columns = {column for slot in layout.slots for column in slot.figures}
        self.name_columns = {column for slot in layout.slots for column in slot.names}
        self.note_columns = layout.columns("note")
        never_labels = self.score_columns | set(layout.columns("season"))
        if layout.slots[0].team_name is not None:
            # Beside a team's own name, a player may be called anything, and a remark may say anything.
            never_labels |= set(range(len(layout.roles))) if layout.is_exported else self.name_columns
        self.label_columns = [column for column in range(len(layout.roles)) if column not in never_labels]
        summed = [slot.scores[0] for slot in layout.slots if slot.summed]
        past = range(len(layout.block.header), len(layout.roles)) if not report.worksheet else ()
        self.overflow = [column for column in past if column not in {*layout.running, *layout.picked, *summed}]
        self.date: date | None = None
        self.date_text = self.game = ""
        self.round: int | None = None
        self.sitting = dict.fromkeys(layout.columns("table"), "")
        self.names: list[str] = []
        self.last_row = self.paragraph = 0
        self.was_dated = self.under_totals = False
        dated = len([row for row in layout.contents.rows if self._cell(row, "date")])
        self.dates_head_games = 3 * dated < 2 * len(layout.contents.rows)

    def line(self, number: int, row: Row) -> Line | None:
        """None for a row with nothing to count or check, such as a note or a round that was never played."""
        has_round = any(map(str.isdigit, self._cell(row, "round"))) and not cells.is_total(self._cell(row, "round"))
        has_round = has_round and not (self.label_columns[:1] == [0] and cells.is_total(row[0]))
        labels = [] if has_round else [column for column in self.label_columns if self._may_label(row, column)]
        totals = [column for column in labels if cells.is_total(row[column])]
        is_keyed = any(self._cell(row, role) for role in ("date", "game", "round"))
        if totals and sum(map(bool, row)) == 1:
            # "Totals" alone heads a list of them, which the next date or number ends.
            self.under_totals = self.layout.is_long and bool(self.layout.columns("date", "game"))
        elif is_keyed:
            self.under_totals = False
        if totals or self.under_totals:
            self.last_row += number == self.last_row + 1
            return self._total(number, row, totals)
        if labels and self._is_summary(row, labels[0]):
            self.report.note(number, f"the row {row[labels[0]]!r} is left out")
            return None
        if all(cells.is_blank(at(row, column)) for column in self.score_columns):
            self._without_scores(number, row)
            return None
        self._follow(number, row)
        # A date that is written again, after being left out, heads the next game.
        is_dated = bool(self._cell(row, "date"))
        self.paragraph += number > self.last_row + 1 or (self.dates_head_games and is_dated and not self.was_dated)
        self.last_row, self.was_dated = number, is_dated
        return self._line(number, row)._replace(has_round=has_round)

    def _may_label(self, row: Row, column: int) -> bool:
        """Beside a date or the teams' names, a note is only a note, and "Final" is the name of a game."""
        text, is_dated = at(row, column), column != self.column["date"] and bool(self._cell(row, "date"))
        if column in self.note_columns:
            return bool(text) and not (is_dated or self._has_side(row) or self._cell(row, "game"))
        if text.casefold() == "final" and column != self.column["round"]:
            return not (is_dated or (self._has_side(row) and not self.layout.is_long))
        return bool(text)

    def _cell(self, row: Row, role: str) -> str:
        return at(row, self.column[role])

    def _read(self, number: int, row: Row, column: int | None, parse: Callable[[str], T], otherwise: T) -> T:
        """`otherwise` stands in for a cell that is empty, or that is refused."""
        try:
            return parse(text) if (text := at(row, column)) else otherwise
        except ValueError as error:
            self.report.fault(number, column, str(error))
            return otherwise

    def _has_side(self, row: Row) -> bool:
        return any(at(row, column) for column in self.name_columns)

    def _is_summary(self, row: Row, label: int) -> bool:
        """Its first words say so, and they are not a player's name or a remark beside the scores."""
        first = not any(row[:label])
        return first and label not in self.name_columns and cells.is_summary(row[label])

    def _total(self, number: int, row: Row, labels: list[int]) -> Line | None:
        """A total is only a check, so it may be empty or a formula that was never worked out."""
        row = ["" if column in labels or text == cells.UNSAVED else text for column, text in enumerate(row)]
        if self.name_columns and not self._has_side(row):
            return None
        if all(cells.is_blank(at(row, column)) for column in self.score_columns):
            return Line(number, self.date, self.game, [], is_total=True, sitting=tuple(self.sitting.values()))
        if self._cell(row, "game"):
            self._follow(number, row)
        line = self._line(number, row)
        # Under a column for each round, a row of totals adds up the sides, which checks nothing.
        return (
            None if self.layout.slots[0].rounds else line._replace(scores=[], totals=tuple(line.scores), is_total=True)
        )

    def _without_scores(self, number: int, row: Row) -> None:
        """A date or a game may stand alone, over its rows."""
        day, game = self._cell(row, "date"), self._cell(row, "game")
        if self._has_side(row) and sum(map(bool, row)) > 1:
            self.report.fault(number, min(self.score_columns), "there is no score")
        elif day[:1].isdigit() or dates.is_date(day) or (game[-1:].isdigit() and len(game) < 10) or game[:1].isdigit():
            self._follow(number, row)

    def _line(self, number: int, row: Row) -> Line:
        if past := next((column for column in self.overflow if cells.is_score(at(row, column))), None):
            self.report.fault(number, past, "there is a number past the last column; is a comma splitting a score?")
        totals: list[Score] = []
        scores = [score for slot in self.layout.slots for score in self._scores(number, row, slot, totals)]
        seen = set()
        for score in scores:
            if (score.round, score.key) in seen:
                self.report.fault(number, score.column, f"{score.side} has two scores in this row", "twice in a row")
            seen.add((score.round, score.key))
        return Line(
            number,
            self.date,
            self.game,
            scores,
            tuple(totals),
            season=self._read(number, row, self.column["season"], _name, ""),
            friendly=self._cell(row, "friendly").casefold() in ("yes", "y", "true", "x", "1"),
            sitting=tuple(self.sitting.values()),
            carries_round=self.round is not None and not self._cell(row, "round"),
            has_date=bool(self._cell(row, "date")),
            has_game=bool(self._cell(row, "game")),
            paragraph=self.paragraph,
            table=self._table(row, scores),
            note="; ".join(filter(None, (self._note(row, column) for column in self.note_columns))),
        )

    def _note(self, row: Row, column: int) -> str:
        return "" if cells.is_failed(text := at(row, column)) or not text.strip("-") else text

    def _table(self, row: Row, scores: list[Score]) -> Players:
        others = [name for column in self.layout.opponents if (text := at(row, column)) for name in cells.players(text)]
        if not others or not scores:
            return NOBODY
        own, theirs = scores[0].key, frozenset(map(name_key, others))
        return table_of((own, theirs)) if len(own) == len(theirs) else own | theirs

    def _follow(self, number: int, row: Row) -> None:
        """A new date forgets the game, and a new game the round."""
        if (text := self._cell(row, "date")) and text != self.date_text:
            self.date_text, before = text, self.date
            self.date = self._read(number, row, self.column["date"], self._day, before)
            if self.date != before:
                self.game, self.round = "", None
        if (game := self._read(number, row, self.column["game"], cells.game_label, self.game)) != self.game:
            self.game, self.round = game, None
        self.round = self._read(number, row, self.column["round"], cells.round_number, self.round)
        self.sitting = {column: at(row, column).casefold() or above for column, above in self.sitting.items()}

    def _day(self, text: str) -> date | None:
        """The order of day and month is asked once. Until it is answered, either will do to find other faults."""
        try:
            return None if cells.is_blank(text) else dates.day(cells.checked(text), self.date_order)
        except dates.Ambiguous:
            orders = {"The day": dates.DAY_FIRST, "The month": dates.MONTH_FIRST}
            self.report.ask(
                f"Which comes first in a date such as {text[:40]}?",
                *((words, Answers(dates=order)) for words, order in orders.items()),
            )
            return dates.day(text, dates.DAY_FIRST)

    def _names(self, row: Row, slot: Slot) -> list[str]:
        names = [text for column in slot.names if (text := at(row, column))] if slot.names else [slot.header]
        if self.layout.is_long:
            # A side is carried down only over its own rounds.
            names = self.names = names or (self.names if self._cell(row, "round") else [])
        return names

    def _scores(self, number: int, row: Row, slot: Slot, totals: list[Score]) -> list[Score]:
        """A total beside the side's rounds is put in `totals`."""
        names = self._names(row, slot)
        parts, taken_off, rounds = (_filled(row, each) for each in (slot.scores, slot.taken_off, slot.rounds))
        if not (parts or taken_off or rounds):
            if any(cells.figure(at(row, column)) for column in slot.summed) and not slot.names:
                self.report.fault(number, slot.scores[0], f"{slot.header[:60]} has points here, but no total", "no sum")
            elif slot.names and names:
                self.report.fault(number, slot.figures[0], f"there is no score for {names[0][:60]}", "no score")
            return []
        # A formula gives 0 for a seat that was empty.
        is_empty = (slot.names and not names) or (slot.rounds and not rounds)
        if is_empty and all(cells.figure(row[each]) == 0 for each in parts + taken_off + rounds):
            return []
        try:
            side, key = _side(_players(names, slot), at(row, slot.team_name))
        except ValueError as error:
            self.report.fault(number, (slot.names or slot.figures)[0], str(error))
            return []
        seats = self._cell(row, "guests")
        guests = tuple(name for seat, name in enumerate(side.players, 1) if str(seat) in seats)

        def points(column: int) -> int:
            return self._read(number, row, column, cells.score, 0)

        if not rounds:
            whole = sum(map(points, parts)) - sum(abs(points(column)) for column in taken_off)
            return [Score(side, key, whole, (parts or taken_off)[0], self.round, guests)]
        totals += [Score(side, key, points(column), column, None) for column in parts if row[column] != cells.UNSAVED]
        return [Score(side, key, points(column), column, slot.rounds.index(column) + 1, guests) for column in rounds]


def _filled(row: Row, columns: tuple[int, ...]) -> list[int]:
    return [column for column in columns if not cells.is_blank(at(row, column))]


def _players(names: list[str], slot: Slot) -> tuple[str, ...]:
    """With a column for each player, a name is never split. Raises ValueError."""
    if not names:
        raise ValueError("there is a score, but no team or player")
    return tuple(names) if len(slot.names) > 1 else cells.players(cells.checked(names[0]))
