"""How a club night is run."""

from collections.abc import Sequence
from statistics import median
from typing import Annotated, Literal

from pydantic import AfterValidator

from rules import limits
from rules.reading import Flag, Value, Whole, whole
from rules.standings import WAYS
from rules.words import listed

Prize = Literal["high_total", "high_game", "low_total", "door"]
PRIZES: dict[Prize, str] = {
    "high_total": "High total",
    "high_game": "High game",
    "low_total": "Low total",
    "door": "Door prize",
}
"""In the order that they are given out."""

WARNING_MINUTES = 10
_ENOUGH_TO_COMPARE = 3
_TOO_SMALL_TO_COMPARE = 1000


def _way(way: str) -> str:
    if way not in WAYS:
        raise ValueError(f"must be {listed(WAYS, 'or')}")
    return way


def _in_order(prizes: tuple[Prize, ...]) -> tuple[Prize, ...]:
    return tuple(prize for prize in PRIZES if prize in prizes)


GameNumber = Annotated[int, whole(1, limits.NIGHT_GAMES), Whole]


class Format(Value):
    games: GameNumber = 2
    rest: Flag = False
    """The odd ones sit out in turn. Otherwise everyone plays."""
    fixed_pairs: Flag = False
    minutes: Annotated[int, whole(0, limits.NIGHT_MINUTES), Whole] = 0
    """For each game. 0 is no limit."""
    ranking: Annotated[str, AfterValidator(_way)] = "points"
    best_of: GameNumber = 2
    prizes: Annotated[tuple[Prize, ...], AfterValidator(_in_order)] = ("high_total", "high_game", "door")
    one_prize_each: Flag = False

    @property
    def warning_minutes(self) -> int:
        """How long before the end the clock warns. A short game isn't all warning."""
        return min(WARNING_MINUTES, -(-self.minutes // 4))


def unlikely(total: int, others: Sequence[int]) -> bool:
    """Whether a slip's total looks a digit too long or too short, beside the night's other totals."""
    if len(others) < _ENOUGH_TO_COMPARE or (usual := median(others)) < _TOO_SMALL_TO_COMPARE:
        return False
    return not usual / 6 <= abs(total) <= usual * 4
