"""Reads the hints that `services.presence` leaves."""

from collections.abc import Mapping
from typing import Any

from django.utils import timezone

from scorekeeper.models import Game, Member

# Seconds after a phone's last sign of typing.
_LASTS = 180


def _fresh(counting: Mapping[str, Any]) -> dict[int, Any]:
    return {int(side): hint for side, hint in counting.items() if timezone.now().timestamp() - hint["at"] < _LASTS}


def anyone_counting(counting: Mapping[str, Any]) -> bool:
    return bool(_fresh(counting))


def counted_elsewhere(game: Game, round_number: int, member: Member) -> set[int]:
    """The sides that other phones are counting."""
    hints = _fresh(game.counting).items()
    return {side for side, hint in hints if hint["round"] == round_number and hint["member"] != member.pk}
