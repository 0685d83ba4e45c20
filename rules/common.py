"""The answers that tables most often give, from 50 published rule sheets and apps."""

from rules import cards
from rules.presets import CLASSIC, PRESETS
from rules.profile import EXACT_CUT, Book, Extra

RED_CAUGHT = (-100, -300, -500)
BLACK_CAUGHT = (0, -5, -50, -100, -300)
RED_LAID = 100
BOOKS_NEEDED = (0, 1, 2, 3)
GOING_OUT = (100, 200, 500, 1000)
ROUNDS = (3, 4, 5, 6, 7)
PLAY_TO = (10_000, 20_000)
DECKS = (4, 5, 6)
PILE = (11, 13, 15)
DISCARDS_TAKEN = (5, 7)
BANDS = PRESETS["ten-thousand"].opening_by_score

LOW_CARDS = {top: dict.fromkeys(cards.NATURALS[:-1], 10) | dict.fromkeys("456789"[: int(top) - 3], 5) for top in "789"}
"""The values of 4 to K, by the highest card that is worth 5."""

BOOKS: dict[str, Book] = {book.key: book for each in (PRESETS["hand-knee-foot"], CLASSIC) for book in each.books}
UNPRICED_BOOKS = {"runs": "Runs", "threes": "Threes"}
"""Names by key. Tables agree on no price for these."""
EXTRAS: dict[str, Extra] = {extra.key: extra for extra in PRESETS["kitchen-table"].extras}
POINTS = {
    "clean": (500, 700),
    "dirty": (300,),
    "wild": (1500, 2500),
    "sevens": (5000,),
    "fives": (3000,),
    EXACT_CUT: (100, 300),
}
"""For a book or an extra, by its key."""

_LADDERS = ((50, 90), (60, 90), (90, 120))
_STEP = 30


def ladders(rounds: int) -> list[tuple[int, ...]]:
    """Openings for a game of this many rounds: from 50, 60 or 90 upward, or the same in every round."""
    rising = [(first, *range(second, second + _STEP * (rounds - 1), _STEP)) for first, second in _LADDERS]
    return list(dict.fromkeys([*rising, rising[0][:1] * rounds]))


def next_opening(last: int) -> int:
    """For a round that is added after one with this opening."""
    return dict(_LADDERS).get(last, last + _STEP)
