"""The draw for a club night: who sits where in each game."""

from rules.draw.night import draw
from rules.draw.shapes import shapes
from rules.draw.values import NIGHTS_REMEMBERED, Draw, Seating, Table, Wish
from rules.draw.wishes import broken

__all__ = ["NIGHTS_REMEMBERED", "Draw", "Seating", "Table", "Wish", "broken", "draw", "shapes"]
