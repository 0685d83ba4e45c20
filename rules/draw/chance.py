"""Seeded choices. Python promises the same sequence in every version only for `random()`, so nothing else is used."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int) -> None:
        # Python drops a seed's sign, and -1 should not give the draw of 1.
        self.fraction = random.Random(2 * abs(seed) + (seed < 0)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def one_of(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
