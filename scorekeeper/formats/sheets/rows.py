"""Reads a worksheet's rows as scores, each with its date, game, round and side."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from rules import limits
from rules.game import Side
from rules.reading import Fault, Name, Unreadable, Value, read
from scorekeeper.formats.sheets import cells, dates
from scorekeeper.formats.sheets.layout import Layout, Row, Slot, at, letter
from scorekeeper.models.keys import name_key

MOST_FAULTS = 100


@dataclass
class Report:
    """What is wrong with a file, and what its reader should know."""

    worksheet: str = ""
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    asks_date_order: bool = False

    def place(self, row: int, column: int | None = None) -> str:
        where = f"row {row}" + ("" if column is None else f", column {letter(column)}")
        return f"{self.worksheet}, {where}" if self.worksheet else where

    def fault(self, row: int, column: int | None, cause: str) -> None:
        self.faults.append(Fault((self.place(row, column),), cause))
        if len(self.faults) >= MOST_FAULTS:
            raise Unreadable(*self.faults, Fault((), f"these are the first {MOST_FAULTS} faults"))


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


class _Named(Value):
    name: Name


@lru_cache(maxsize=4096)
def _name(text: str) -> str:
    try:
        return read(_Named, {"name": text}).name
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
        self.date: date | None = None
        self.date_text = self.game = ""
        self.round: int | None = None
        self.names: list[str] = []

    def line(self, number: int, row: Row) -> Line | None:
        """None for a row with no score, such as a note or a round that was never played."""
        layout, report = self.layout, self.report
        names = {column for slot in layout.slots for column in slot.names}
        says_total = [
            column
            for column, text in enumerate(row[: len(layout.roles)])
            if column not in self.score_columns and layout.roles[column] != "season" and cells.is_total(text)
        ]
        if says_total and set(says_total) <= names and layout.team_name is not None:
            says_total = []
        has_side = any(at(row, column) for column in names - set(says_total))
        if all(cells.is_blank(at(row, column)) for column in self.score_columns):
            if has_side and sum(map(bool, row)) > 1 and not says_total:
                report.fault(
                    number, min(self.score_columns), "there is no score; if it is a formula, open and save the file"
                )
            elif not says_total and any(
                char.isdigit() for role in ("date", "game") for char in at(row, self.column[role])[:1]
            ):
                self._follow(number, row)
            return None
        if says_total and names and not has_side:
            return None
        if not report.worksheet and any(cells.is_score(text) for text in row[len(layout.header) :]):
            report.fault(
                number, len(layout.header), "there is a number past the last column; is a comma splitting a score?"
            )
        if not says_total or any(
            self.column[role] not in says_total and at(row, self.column[role]) for role in ("game",)
        ):
            self._follow(number, ["" if column in says_total else text for column, text in enumerate(row)])
        scores = [score for slot in layout.slots for score in self._scores(number, row, slot)]
        friendly = at(row, self.column["friendly"]).casefold() in ("yes", "y", "true", "x", "1")
        season = at(row, self.column["season"])
        try:
            return Line(number, self.date, self.game, scores, bool(says_total), season and _name(season), friendly)
        except ValueError as error:
            report.fault(number, self.column["season"], str(error))
            return None

    def _follow(self, number: int, row: Row) -> None:
        if (text := at(row, self.column["date"])) and text != self.date_text:
            self.date_text, before = text, self.date
            try:
                self.date = None if cells.is_blank(text) else dates.day(text, self.date_order)
            except dates.Ambiguous as error:
                if not self.report.asks_date_order:
                    self.report.asks_date_order = True
                    self.report.fault(number, self.column["date"], str(error))
                self.date = dates.day(text, dates.DAY_FIRST)
            except ValueError as error:
                self.report.fault(number, self.column["date"], str(error))
            if self.date != before:
                self.game, self.round = "", None
        label = re.sub(r"^(game|#) ?#?0*(?=\d)|^0+(?=\d+$)|(?<=\d)[.,]0+$", "", at(row, self.column["game"]).casefold())
        if label and label != self.game:
            self.game, self.round = label, None
        if text := at(row, self.column["round"]):
            if found := re.fullmatch(r"\D{0,12}(\d{1,4})(?:[.,]0+)?(?:\D{0,12}| ?\(.*\))", text):
                self.round = int(found[1])
            else:
                self.report.fault(number, self.column["round"], f"{text[:40]!r} is not a round's number")

    def _scores(self, number: int, row: Row, slot: Slot) -> Iterator[Score]:
        texts = [text for column in slot.names if (text := at(row, column))] if slot.names else [slot.header]
        filled = [column for column in slot.scores if not cells.is_blank(at(row, column))]
        if self.layout.is_long:
            # A side is carried down only over its own rounds.
            texts = self.names = texts or (self.names if at(row, self.column["round"]) else [])
        if not filled and not self.layout.round_columns:
            if slot.names and texts:
                self.report.fault(number, slot.scores[0], f"there is no score for {texts[0][:60]}")
            return
        try:
            if not texts:
                raise ValueError("there is a score, but no team or player")
            side, key = _side(
                cells.players(texts[0]) if len(slot.names) < 2 else tuple(texts), at(row, self.layout.team_name)
            )
        except ValueError as error:
            self.report.fault(number, (slot.names or slot.scores)[0], str(error))
            return
        guests = tuple(name for seat, name in enumerate(side.players, 1) if str(seat) in at(row, self.column["guests"]))
        total = sum(self._points(number, row, column) for column in filled)
        rounds = [column for column in self.layout.round_columns if not cells.is_blank(at(row, column))]
        by_round = [
            Score(side, key, self._points(number, row, each), each, self.layout.round_columns.index(each) + 1)
            for each in rounds
        ]
        if by_round and filled and total != (added := sum(each.points for each in by_round)):
            self.report.fault(number, filled[0], f"the total is {total:,}, but the rounds add up to {added:,}")
        if by_round or filled:
            yield from by_round or [Score(side, key, total, filled[0], self.round, guests)]

    def _points(self, number: int, row: Row, column: int) -> int:
        try:
            return cells.score(row[column])
        except ValueError as error:
            self.report.fault(number, column, str(error))
            return 0
