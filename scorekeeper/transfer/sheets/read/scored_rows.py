"""A row once it has been read: its scores, and what it says of their game."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from rules.game import Side

Players = frozenset[str]
"""Their names' keys."""

NOBODY: Players = frozenset()


class Score(NamedTuple):
    side: Side
    key: Players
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
    totals: tuple[Score, ...] = ()
    """What it says that the game comes to."""
    is_total: bool = False
    season: str = ""
    friendly: bool = False
    sitting: tuple[str, ...] = ()
    """Its week and table, which tell games of one number apart."""
    has_round: bool = False
    """Its round is written in figures."""
    carries_round: bool = False
    has_date: bool = False
    has_game: bool = False
    paragraph: int = 0
    """Rows with no gap between them share one."""
    table: Players = NOBODY
    """Who is at its table, if it names the opponents."""
    note: str = ""

    @property
    def which_game(self) -> tuple[object, ...]:
        return self.date, self.game, self.sitting, self.table

    @property
    def sides(self) -> set[Players]:
        return {score.key for score in self.scores}


def seats_in(lines: Iterable[Line]) -> list[tuple[Players, int | None]]:
    """Each score's side and round."""
    return [(score.key, score.round) for line in lines for score in line.scores]


def table_of(sides: Iterable[Players]) -> Players:
    """It tells the same four apart when they play again with other partners."""
    return frozenset("&".join(sorted(side)) for side in sides)
