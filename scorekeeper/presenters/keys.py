"""The keys that lay piles and cards, as a profile allows them."""

from dataclasses import dataclass

from rules import cards, melds
from rules.profile import SMALLEST_MELD, Profile
from scorekeeper.presenters.piles import FACES

# With Book and the key that grows one, as many as fit across a phone.
_MOST_SIZES = 6


@dataclass(frozen=True)
class Keys:
    sizes: range
    """How many naturals an unfinished meld can be given in one tap."""
    past: int | None
    """Where books are too big for a key each, the key that steps on from the last size."""
    grown: int | None
    wild_book: bool

    ranks = tuple((rank, cards.plural(rank)) for rank in cards.NATURALS)
    wilds = tuple((rank, cards.name(rank)) for rank in cards.WILDS)
    faces = tuple(FACES.items())


def of(profile: Profile) -> Keys:
    book = profile.melds.book_size
    sizes = range(SMALLEST_MELD - 1, book)
    fits = len(sizes) <= _MOST_SIZES
    return Keys(
        sizes if fits else sizes[: _MOST_SIZES - 1],
        None if fits else sizes[_MOST_SIZES - 1],
        None if melds.longest(profile, all_wild=False) else book + 1,
        wild_book=profile.book_of("wilds") is not None,
    )
