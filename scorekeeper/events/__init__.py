"""A typed class for each kind of event: what it holds, its sentence in the history, and its undo.

Importing a class's module here is what makes its kind known.
"""

from scorekeeper.events import (
    arrivals,
    club,
    counts,
    games,
    house_rules,
    moves,
    nights,
    players,
    seasons,
    slips,
    substitutes,
)

__all__ = [
    "arrivals",
    "club",
    "counts",
    "games",
    "house_rules",
    "moves",
    "nights",
    "players",
    "seasons",
    "slips",
    "substitutes",
]
