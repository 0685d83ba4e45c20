"""Reads a worksheet's rows as scores, each with its date, game, round and side."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import NamedTuple, TypeVar

from rules import limits
from rules.game import Side
from rules.reading import Name, Unreadable, Value, read
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read import cells, dates
from scorekeeper.transfer.sheets.read.headers import REMARKS
from scorekeeper.transfer.sheets.read.layout import Layout, Row, Slot, at
from scorekeeper.transfer.sheets.read.report import Report

T = TypeVar("T")


class Score(NamedTuple):
    side: Side
    key: frozenset[str]
    points: int
    column: int
    round: int | None
    guests: tuple[str, ...] = ()


class Line(NamedTuple):
    """One row."""

    row: int
    date: date | None
    game: str
    scores: list[Score]
    is_total: bool
    season: str = ""
    friendly: bool = False
    sitting: tuple[str, ...] = ()
    """Its week and table, which tell games of one number apart."""
    has_round: bool = False
    """Its round is written, and not carried down."""

    @property
    def which_game(self) -> tuple[object, ...]:
        return self.date, self.game, self.sitting


class _Named(Value):
    name: Name


@lru_cache(maxsize=4096)
def _name(text: str) -> str:
    try:
        return read(_Named, {"name": cells.checked(text) if name_key(text) else ""}).name
    except Unreadable as unreadable:
        raise ValueError(f"the name {text[:20]!r} {unreadable.faults[0].cause}") from None


@lru_cache(maxsize=4096)
def _side(names: tuple[str, ...], team: str) -> tuple[Side, frozenset[str]]:
    if len(names) > limits.PLAYERS_IN_A_SIDE:
        raise ValueError(f"a team can have at most {limits.PLAYERS_IN_A_SIDE} players, and this has {len(names)}")
    key = frozenset(map(name_key, names))
    if len(key) < len(names):
        raise ValueError(f"{' & '.join(names)} names one player twice")
    return Side(tuple(map(_name, names)), _name(team) if team and team != " & ".join(names) else ""), key


class Reader:
    """A date, game or round that is left empty is the one above."""

    def __init__(self, layout: Layout, report: Report, date_order: str) -> None:
        self.layout, self.report, self.date_order = layout, report, date_order
        self.column = {role: layout.column(role) for role in ("date", "game", "round", "season", "friendly", "guests")}
        self.score_columns = {column for slot in layout.slots for column in slot.scores} | set(layout.round_columns)
        self.name_columns = {column for slot in layout.slots for column in slot.names}
        # Beside a team's own name, a player may be called anything, and a remark may say anything.
        remarks = {column for column, name in enumerate(layout.header) if name in REMARKS}
        never_labels = self.score_columns | (self.name_columns | remarks if layout.team_name is not None else set())
        never_labels |= set(layout.columns("season"))
        self.label_columns = [column for column in range(len(layout.roles)) if column not in never_labels]
        self.date: date | None = None
        self.date_text = self.game = ""
        self.round: int | None = None
        self.sitting = dict.fromkeys(layout.columns("sitting"), "")
        self.names: list[str] = []

    def line(self, number: int, row: Row) -> Line | None:
        """None for a row with nothing to count or check, such as a note or a round that was never played."""
        has_round = any(map(str.isdigit, self._cell(row, "round"))) and not cells.is_total(self._cell(row, "round"))
        labels = [] if has_round else [column for column in self.label_columns if at(row, column)]
        if totals := [column for column in labels if cells.is_total(row[column])]:
            return self._total(number, row, totals)
        if labels and self._is_summary(row, labels[0]):
            self.report.note(number, f"the row {row[labels[0]]!r} is left out")
            return None
        if all(cells.is_blank(at(row, column)) for column in self.score_columns):
            self._without_scores(number, row)
            return None
        self._follow(number, row)
        return self._line(number, row, is_total=False)._replace(has_round=has_round)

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
        return self._line(number, row, is_total=True)

    def _without_scores(self, number: int, row: Row) -> None:
        """A date or a game may stand alone, over its rows."""
        day, game = self._cell(row, "date"), self._cell(row, "game")
        if self._has_side(row) and sum(map(bool, row)) > 1:
            self.report.fault(number, min(self.score_columns), "there is no score")
        elif day[:1].isdigit() or dates.is_date(day) or (game[-1:].isdigit() and len(game) < 10) or game[:1].isdigit():
            self._follow(number, row)

    def _line(self, number: int, row: Row, *, is_total: bool) -> Line:
        width = len(self.layout.header)
        if not self.report.worksheet and any(map(cells.is_score, row[width:])):
            self.report.fault(number, width, "there is a number past the last column; is a comma splitting a score?")
        scores = [score for slot in self.layout.slots for score in self._scores(number, row, slot)]
        seen = set()
        for score in scores:
            if (score.round, score.key) in seen:
                self.report.fault(number, score.column, f"{score.side} has two scores in this row")
            seen.add((score.round, score.key))
        season = self._read(number, row, self.column["season"], _name, "")
        friendly = self._cell(row, "friendly").casefold() in ("yes", "y", "true", "x", "1")
        return Line(number, self.date, self.game, scores, is_total, season, friendly, tuple(self.sitting.values()))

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
            self.report.asks_date_order, asked = True, self.report.asks_date_order
            if not asked:
                raise
            return dates.day(text, dates.DAY_FIRST)

    def _names(self, row: Row, slot: Slot) -> list[str]:
        names = [text for column in slot.names if (text := at(row, column))] if slot.names else [slot.header]
        if self.layout.is_long:
            # A side is carried down only over its own rounds.
            names = self.names = names or (self.names if self._cell(row, "round") else [])
        return names

    def _scores(self, number: int, row: Row, slot: Slot) -> list[Score]:
        names = self._names(row, slot)
        parts, rounds = _filled(row, slot.scores), _filled(row, self.layout.round_columns)
        if not parts and not rounds:
            if slot.names and names:
                self.report.fault(number, slot.scores[0], f"there is no score for {names[0][:60]}")
            return []
        try:
            side, key = _side(_players(names, slot), at(row, self.layout.team_name))
        except ValueError as error:
            self.report.fault(number, (slot.names or slot.scores)[0], str(error))
            return []
        seats = self._cell(row, "guests")
        guests = tuple(name for seat, name in enumerate(side.players, 1) if str(seat) in seats)

        def points(column: int) -> int:
            return self._read(number, row, column, cells.score, 0)

        if not rounds:
            return [Score(side, key, sum(map(points, parts)), parts[0], self.round, guests)]
        faults = len(self.report.faults)
        scores = [
            Score(side, key, points(column), column, self.layout.round_columns.index(column) + 1, guests)
            for column in rounds
        ]
        parts = [column for column in parts if row[column] != cells.UNSAVED]
        total, added = sum(map(points, parts)), sum(score.points for score in scores)
        if parts and total != added and len(self.report.faults) == faults:
            self.report.fault(number, parts[0], f"the total is {total:,}, but the rounds add up to {added:,}")
        return scores


def _filled(row: Row, columns: tuple[int, ...]) -> list[int]:
    return [column for column in columns if not cells.is_blank(at(row, column))]


def _players(names: list[str], slot: Slot) -> tuple[str, ...]:
    """With a column for each player, a name is never split. Raises ValueError."""
    if not names:
        raise ValueError("there is a score, but no team or player")
    return tuple(names) if len(slot.names) > 1 else cells.players(cells.checked(names[0]))
