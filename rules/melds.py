"""One meld: what it is worth, which book it makes, and what is wrong with it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules import cards, limits
from rules.profile import SMALLEST_MELD, Book, Profile
from rules.words import counted, listed

Meld = tuple[str, ...]

FAULTS = {
    "no_wild_melds": "These rules have no melds of wilds alone. Put the wilds on other melds.",
    "too_short": "A meld needs {least} cards, and this has {size}. Add {more} more.",
    "too_long": "A book stops at {book} cards, and this has {size}. Start a new meld with the rest.",
    "too_long_for_wilds": "Only naturals go on a book past {book} cards. Put the other wilds elsewhere.",
    "too_wild": "A meld of {size} cards can hold {allowed}, and this has {wilds}. Take a wild out.",
    "second": "You already have an unfinished meld of {ranks}. Join them.",
}
"""The phone says these too, from the price list."""
NAMES = {"pile": "{kind}: {cards}", "unfinished": "Meld", "unpriced": "Book with no bonus"}

# The same few hundred melds make up every table, and a replay of a club's games reads them all.
_remembered = lru_cache(maxsize=2048)


def read_meld(text: str) -> Meld:
    """Reads "K K K 2". Raises ValueError."""
    if not (words := text.replace(",", " ").split()):
        raise ValueError('a meld needs cards, such as "K K K 2"')
    return tuple(map(cards.rank_of, words))


def read_laid(text: object) -> Meld:
    """A meld in a tally, with its naturals first. It may be odd, but it must be of one rank. Raises ValueError."""
    if not isinstance(text, str):
        raise ValueError('must be text, such as "K K K 2"')
    return _laid(read_meld(text))


@_remembered
def _laid(meld: Meld) -> Meld:
    if len(meld) > limits.COUNT:
        raise ValueError(f"can have at most {limits.COUNT} cards, not {len(meld):,}")
    if cause := next(_not_a_meld(meld), None):
        raise ValueError(cause)
    return tuple(sorted(meld, key=cards.RANKS.index))


def spelt(meld: Meld) -> str:
    return " ".join(meld)


def meld_points(profile: Profile, meld: Meld) -> int:
    return sum(profile.cards.get(rank, 0) * held for rank, held in _by_rank(meld))


@_remembered
def _by_rank(meld: Meld) -> tuple[tuple[str, int], ...]:
    return tuple(Counter(meld).items())


@_remembered
def rank_of_meld(meld: Meld) -> str | None:
    """None when it is all wild."""
    return next((rank for rank in meld if rank not in cards.WILDS), None)


@_remembered
def wilds_in(meld: Meld) -> int:
    return sum(rank in cards.WILDS for rank in meld)


def is_book(profile: Profile, meld: Meld) -> bool:
    return len(meld) >= profile.melds.book_size


def clean_book(profile: Profile, rank: str) -> Book | None:
    """A rank's own price comes before the clean price."""
    return profile.book_of(rank) or profile.book_of("naturals")


def book_made(profile: Profile, meld: Meld) -> Book | None:
    """A book is of one kind only. None if the meld is unfinished, or the profile lacks its kind."""
    if not is_book(profile, meld):
        return None
    if (rank := rank_of_meld(meld)) is None:
        return profile.book_of("wilds")
    return profile.book_of("mixed") if wilds_in(meld) else clean_book(profile, rank)


def pile_points(profile: Profile, meld: Meld) -> int:
    """Its cards and its bonus."""
    book = book_made(profile, meld)
    return meld_points(profile, meld) + (book.points if book else 0)


def cards_in_words(meld: Meld) -> str:
    """ "5 queens, two, joker"."""
    held = _by_rank(meld)
    return ", ".join(cards.name(rank) if count == 1 else f"{count} {cards.plural(rank)}" for rank, count in held)


def in_words(profile: Profile, meld: Meld) -> str:
    """ "Dirty book: 5 queens, two, joker"."""
    book = book_made(profile, meld)
    kind = book.noun(1) if book else NAMES["unpriced" if is_book(profile, meld) else "unfinished"]
    return NAMES["pile"].format(kind=kind, cards=cards_in_words(meld))


def longest(profile: Profile, *, all_wild: bool) -> int | None:
    """The most cards that a book may hold. None if it may grow without end."""
    grows = profile.melds.books_grow
    return None if grows == "any" or (grows == "naturals" and not all_wild) else profile.melds.book_size


def faults(profile: Profile, melds: Sequence[Meld]) -> list[str | None]:
    """The first thing that these rules don't allow in each meld, if there is one."""
    found = []
    unfinished: set[str | None] = set()
    for meld in melds:
        cause = next(_not_a_meld(meld), None) or next(_not_allowed(profile, meld), None)
        if cause is None and not is_book(profile, meld):
            if (rank := rank_of_meld(meld)) in unfinished:
                cause = FAULTS["second"].format(ranks=cards.plural(rank) if rank else "wilds")
            unfinished.add(rank)
        found.append(cause)
    return found


def _not_a_meld(meld: Meld) -> Iterator[str]:
    ranks = dict.fromkeys(rank for rank, _ in _by_rank(meld) if rank not in cards.WILDS)
    if cards.THREE in ranks:
        yield "Threes are never melded. Take them out."
    if len(ranks) > 1:
        yield f"A meld is of one rank, and this has {listed(map(cards.plural, ranks))}. Part them."


def _not_allowed(profile: Profile, meld: Meld) -> Iterator[str]:
    size, wilds = len(meld), wilds_in(meld)
    if wilds == size and not profile.book_of("wilds"):
        yield FAULTS["no_wild_melds"]
    if size < SMALLEST_MELD:
        yield FAULTS["too_short"].format(least=SMALLEST_MELD, size=size, more=SMALLEST_MELD - size)
    for fault, all_wild in (("too_long", False), ("too_long_for_wilds", wilds == size)):
        if size > (most := longest(profile, all_wild=all_wild) or size):
            yield FAULTS[fault].format(book=most, size=size)
    if size > wilds > (most := profile.melds.most_wilds(size)):
        yield FAULTS["too_wild"].format(size=size, allowed=counted(most, "wild"), wilds=wilds)
