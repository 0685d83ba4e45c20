"""Made-up tables for the demo. Every card comes from the decks in play, so that no count is doubted."""

import random
from collections import Counter
from collections.abc import Sequence

from rules import cards, melds
from rules.melds import Meld
from rules.profile import SMALLEST_MELD, Profile
from rules.tally import Tally


class _Decks:
    def __init__(self, decks: int, luck: random.Random) -> None:
        self.luck = luck
        self.unused = Counter({rank: cards.in_a_deck(rank) * decks for rank in cards.RANKS})

    def draw(self, count: int, ranks: Sequence[str]) -> Meld:
        """Fewer if they run out."""
        there = [rank for rank in self.unused.elements() if rank in ranks]
        drawn = self.luck.sample(there, min(count, len(there)))
        self.unused.subtract(drawn)
        return tuple(drawn)

    def meld(self, size: int, wilds: int, beside: Sequence[Meld]) -> Meld:
        """Of a rank that the team has not laid yet."""
        if wilds == size:
            return self.draw(size, cards.WILDS)
        laid = set(map(melds.rank_of_meld, beside))
        rank = self.luck.choice([rank for rank in cards.NATURALS if rank not in laid and self.unused[rank] >= size])
        added = self.draw(wilds, cards.WILDS)
        return self.draw(size - len(added), [rank]) + added


def table(profile: Profile, number: int, minimums: Sequence[int], players: int, luck: random.Random) -> list[Tally]:
    """A count by melds for each side, under rules whose books are clean, dirty or wild."""
    decks, out = _Decks(profile.deal.decks_for(players), luck), luck.randrange(len(minimums))
    tallies = {}
    for side in sorted(range(len(minimums)), key=lambda side: side != out):
        went_out = side == out
        laid = _piles(profile, number, minimums[side], decks, went_out=went_out)
        held = luck.randrange(5) * (players > len(minimums)) if went_out else luck.randint(4, 11)
        tallies[side] = Tally(
            melds=tuple(laid),
            left=dict(Counter(decks.draw(held, cards.RANKS))) or 0,
            red_laid=luck.randrange(4) if profile.threes.red_laid else 0,
            red_caught=int(not went_out and luck.random() < 0.3),
            black_caught=0 if went_out else luck.randrange(3),
            went_out=went_out,
        )
    return [tallies[side] for side in sorted(tallies)]


def _piles(profile: Profile, number: int, minimum: int, decks: _Decks, *, went_out: bool) -> list[Meld]:
    luck, size = decks.luck, profile.melds.book_size
    laid: list[Meld] = []
    for book in profile.books:
        needed = profile.quota(number).get(book.key, 0)
        books = needed + luck.randrange(2) * (book.of != "wilds") if went_out else luck.randint(needed // 2, needed)
        for _ in range(books):
            wilds = {"wilds": size, "mixed": luck.randint(1, profile.melds.most_wilds(size))}.get(book.of, 0)
            # Three sides can use up the wilds.
            if len(meld := decks.meld(size, wilds, laid)) == size:
                laid.append(meld)
    piles = len(laid) + luck.randint(1, 3)
    while len(laid) < piles or sum(melds.meld_points(profile, meld) for meld in laid) < minimum:
        laid.append(decks.meld(luck.randrange(SMALLEST_MELD, size), int(luck.random() < 0.3), laid))
    return laid
