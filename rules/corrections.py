"""What a correction changed in the piles and the cards left, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rules import cards, melds
from rules.changes import Change
from rules.melds import Meld
from rules.tally import Tally
from rules.words import number


def corrected(before: Tally, after: Tally) -> Iterator[Change]:
    """Only cards are named, so it stays true whatever rules the game moves to."""
    if before.melds is None or after.melds is None:
        if before.melds != after.melds:
            yield Change("Counted by", _way(before), _way(after))
        return
    yield from _piles(before.melds, after.melds)
    if before.other_cards != after.other_cards:
        yield Change("Cards in other books", number(before.other_cards), number(after.other_cards))
    old, new = before.exact_left, after.exact_left
    if old is not None and new is not None:
        for rank in cards.RANKS:
            if old.get(rank) != new.get(rank):
                yield Change(f"{cards.plural(rank).capitalize()} left", str(old.get(rank, 0)), str(new.get(rank, 0)))
    elif before.left and after.left and old != new:
        yield Change("Cards left counted", *("as points" if each is None else "one by one" for each in (old, new)))


def _way(tally: Tally) -> str:
    if tally.melds is not None:
        return "melds"
    return "points" if tally.total is None else "total only"


def _piles(before: Sequence[Meld], after: Sequence[Meld]) -> Iterator[Change]:
    """A pile that went and one of its rank that came are the same pile, changed."""
    went, came = (
        list((Counter(before) - Counter(after)).elements()),
        list((Counter(after) - Counter(before)).elements()),
    )
    for rank in dict.fromkeys(map(melds.rank_of_meld, went + came)):
        label = f"Pile of {cards.plural(rank) if rank else 'wilds'}"
        for old, new in zip_longest(_of_rank(rank, went), _of_rank(rank, came)):
            yield Change(label, old, new)


def _of_rank(rank: str | None, piles: Sequence[Meld]) -> list[str]:
    """The longest first, so that a book is paired with a book."""
    own = [meld for meld in piles if melds.rank_of_meld(meld) == rank]
    return [melds.cards_in_words(meld) for meld in sorted(own, key=len, reverse=True)]
