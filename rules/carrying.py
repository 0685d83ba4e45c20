"""One count, taken from the rules that it was made under to others."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from rules import cards, limits
from rules.profile import Book, Extra, Profile
from rules.scoring import prices
from rules.tally import Cards, Tally

_Kind = TypeVar("_Kind", Book, Extra)


def carried(old: Profile, new: Profile, tally: Tally) -> Tally:
    """As the new rules would have it. What they have no line for is left out."""
    books, extras = _book_keys(old, new), _extra_keys(old, new)
    # Beside melds, a book of a kind that melds would make can't be given as a number.
    takes = {book.key for book in new.books if tally.melds is None or book.of == "other"}
    changed: dict[str, object] = {
        "books": {books[key]: count for key, count in tally.books.items() if books.get(key) in takes},
        "extras": {extras[key]: count for key, count in tally.extras.items() if key in extras},
        "red_laid": 0 if new.threes.red_laid is None else tally.red_laid,
    }
    if tally.melds is None:
        changed |= {"melded": _cards(old, new, tally.melded), "left": _cards(old, new, tally.left)}
    return tally.model_copy(update=changed)


def dropped(old: Profile, new: Profile, tally: Tally) -> Counter[str]:
    """How many of each thing are left out, by its label under the old rules."""
    kept, keys = carried(old, new, tally), _book_keys(old, new) | _extra_keys(old, new)
    lost: Counter[str] = Counter()
    for price in prices(old):
        stays = kept.count(keys.get(price.key, "")) if price.is_by_key else price.count(kept)
        lost[price.label] += price.count(tally) - stays
    return +lost


def split_piles(old: Profile, new: Profile) -> set[str]:
    """Without melds, one rank stands for all the cards of its value, which says nothing once their values differ."""
    if old.cards == new.cards:
        return set()
    return {group.rank for group in cards.groups(old.cards) if len({new.cards[rank] for rank in group.ranks}) > 1}


def _cards(old: Profile, new: Profile, held: Cards) -> Cards:
    """A split pile keeps its points, so the whole becomes points."""
    if isinstance(held, int) or (split := split_piles(old, new)).isdisjoint(held):
        return held
    points = sum((old if rank in split else new).cards[rank] * count for rank, count in held.items())
    return points if points <= limits.CARD_POINTS else held


def _book_keys(old: Profile, new: Profile) -> dict[str, str]:
    return _matched(old.books, new.books, _key, _name, lambda book: None if book.of == "other" else book.of)


def _extra_keys(old: Profile, new: Profile) -> dict[str, str]:
    return _matched(old.extras, new.extras, _key, _name)


def _key(kind: Book | Extra) -> str:
    return kind.key


def _name(kind: Book | Extra) -> str:
    """The same for "Eights" and "Book of eights"."""
    return " ".join(kind.name.casefold().split()).removeprefix("book of ").removesuffix(" books").removesuffix(" book")


def _matched(old: Sequence[_Kind], new: Sequence[_Kind], *signs: Callable[[_Kind], str | None]) -> dict[str, str]:
    """Each old key's new one, the surest sign first. Two tables that make up the same kind give it different keys."""
    found: dict[str, str] = {}
    for sign in signs:
        for kind in old:
            if kind.key not in found and (own := sign(kind)):
                free = (other for other in new if other.key not in found.values())
                if alike := next((other for other in free if sign(other) == own), None):
                    found[kind.key] = alike.key
    return found
