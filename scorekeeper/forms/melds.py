"""What was tapped, as the count's two hidden fields hold it: "K K K K K K K,J J J 2" and "8 8 4 black"."""

from collections import Counter
from typing import Any

from django.core.exceptions import ValidationError

from rules import cards, limits
from rules.melds import Meld, read_laid, spelt
from rules.tally import Tally

RED_THREE, BLACK_THREE = "red", "black"


def write_melds(melds: tuple[Meld, ...]) -> str:
    return ",".join(map(spelt, melds))


def read_melds(text: str) -> tuple[Meld, ...]:
    """Raises ValidationError."""
    if len(piles := text.split(",")) > limits.MELDS:
        raise ValidationError(f"A count can have at most {limits.MELDS} piles, and this has {len(piles):,}.")
    try:
        return tuple(map(read_laid, piles))
    except ValueError as error:
        raise ValidationError(f"A pile couldn't be read: {error}") from None


def hand_of(tally: Tally) -> list[str] | None:
    """The cards left, or None if only their points are known."""
    if (ranks := tally.exact_left) is None:
        return None
    return list(Counter(ranks | {RED_THREE: tally.red_caught, BLACK_THREE: tally.black_caught}).elements())


def read_hand(text: str) -> dict[str, Any]:
    """The fields of a tally. Raises ValidationError."""
    held = Counter(text.split())
    if unknown := held.keys() - {*cards.RANKS, RED_THREE, BLACK_THREE}:
        raise ValidationError(f"“{min(unknown)[:20]}” is not a card. Tap the cards left again.")
    if max(held.values(), default=0) > limits.COUNT:
        raise ValidationError(f"At most {limits.COUNT} of one card can be left.")
    threes = {"red_caught": held.pop(RED_THREE, 0), "black_caught": held.pop(BLACK_THREE, 0)}
    return threes | {"left": dict(held) or 0}
