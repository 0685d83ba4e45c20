"""One game's seats, numbered table by table and side by side, with the places of those who rest at the end."""

from collections.abc import Sequence
from itertools import count

from rules.draw.shapes import Shape

RESTING = -1

Order = list[int]
"""Who has each seat in one game."""


class Seats:
    def __init__(self, shapes: Sequence[Shape], resting: int, usual: Shape) -> None:
        numbers = count()
        self.shapes = tuple(shapes)
        self.sides = [[[next(numbers) for _ in range(size)] for size in shape] for shape in shapes]
        self.at = [[seat for side in table for seat in side] for table in self.sides]
        self.resting = [next(numbers) for _ in range(resting)]
        self.table = [table for table, seats in enumerate(self.at) for _ in seats] + [RESTING] * resting
        self.all = range(len(self.table))

        own_side = [side for table in self.sides for side in table for _ in side]
        self.partners = [[other for other in side if other != seat] for seat, side in enumerate(own_side)]
        self.mates = [[other for other in seats if other != seat] for seats in self.at for seat in seats]
        self.partners += [[] for _ in self.resting]
        self.mates += [[] for _ in self.resting]

        odd = [seat for shape, seats in zip(shapes, self.at, strict=True) if shape != usual for seat in seats]
        unpaired = [seat for seat, side in enumerate(own_side) if len(side) != 2]
        self.turns = self.resting or (odd if len(odd) < len(self.all) else [])
        """The seats that people take turns at: the rests, or else those of the odd tables."""
        self.unpaired = unpaired if len(unpaired) < len(own_side) else []
        """The seats of those who play alone or in a three, while others play in pairs."""
