"""What a draw is asked for, and what it gives. A player is any string: an id or a name."""

from dataclasses import dataclass
from typing import Literal

NIGHTS_REMEMBERED = 8

Table = tuple[tuple[str, ...], ...]
"""A table's sides."""


@dataclass(frozen=True)
class Seating:
    """One game of a night. `tables[0]` is table 1."""

    tables: tuple[Table, ...]
    resting: tuple[str, ...] = ()


@dataclass(frozen=True)
class Wish:
    """Something that the organiser asks of every game in which its people play.

    pinned: `player` is at table number `table`, counted from 1.
    stays: `player` keeps one table number all night.
    partners, together, apart: `player` and `other` are on one side, at one table, or never at one table.
    """

    kind: Literal["pinned", "stays", "partners", "together", "apart"]
    player: str
    other: str = ""
    table: int = 0


@dataclass(frozen=True)
class Draw:
    games: tuple[Seating, ...]
    unmet: tuple[Wish, ...]
