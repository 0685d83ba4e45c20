"""A game scored again under other rules, and what that cannot be sure of."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from rules import cards, melds
from rules.game import Game, Result, play
from rules.melds import Meld
from rules.profile import Book, Profile
from rules.scoring import prices
from rules.tally import Cards, Tally
from rules.words import listed


@dataclass(frozen=True)
class LostBooks:
    """The books of one count that would earn no bonus. Their cards still score."""

    round: int
    side: int
    books: int
    words: str
    """ "clean books of kings and nines; wild book"."""


@dataclass(frozen=True)
class Replay:
    old: Game
    profile: Profile

    @cached_property
    def new(self) -> Game:
        """The game without the counts that the new rules have no line for."""
        rounds = tuple(tuple(tally and fit(self.profile, tally) for tally in entries) for entries in self.old.rounds)
        return replace(self.old, profile=self.profile, rounds=rounds)

    @cached_property
    def before(self) -> Result:
        return play(self.old)

    @cached_property
    def after(self) -> Result:
        return play(self.new)

    @property
    def _tallies(self) -> list[Tally]:
        return [tally for entries in self.old.rounds for tally in entries if tally]

    @property
    def dropped(self) -> dict[str, int]:
        """How many of each thing were counted that the new rules lack."""
        lost: Counter[str] = Counter()
        counted = prices(self.old.profile)
        for tally in self._tallies:
            kept = fit(self.profile, tally)
            for price in counted:
                lost[price.label] += price.count(tally) - price.count(kept)
        return dict(+lost)

    @property
    def undone(self) -> list[LostBooks]:
        """The piles that are too short for the new size of a book."""
        return list(self._lost(lambda meld: not melds.is_book(self.profile, meld)))

    @property
    def unpriced(self) -> list[LostBooks]:
        """The piles that are still books, but of a kind that the new rules lack."""
        return list(
            self._lost(lambda meld: melds.is_book(self.profile, meld) and not melds.book_made(self.profile, meld))
        )

    @property
    def new_books(self) -> int:
        """The unfinished melds that are long enough for the new size of a book, and would earn its bonus."""
        laid = (meld for tally in self._tallies for meld in tally.melds or ())
        return sum(
            not melds.is_book(self.old.profile, meld) and bool(melds.book_made(self.profile, meld)) for meld in laid
        )

    def _lost(self, is_lost: Callable[[Meld], bool]) -> Iterator[LostBooks]:
        for number, entries in enumerate(self.old.rounds, 1):
            for side, tally in enumerate(entries):
                kinds: dict[Book, list[Meld]] = {}
                for meld in filter(is_lost, tally.melds or ()) if tally else ():
                    if book := melds.book_made(self.old.profile, meld):
                        kinds.setdefault(book, []).append(meld)
                if kinds:
                    words = "; ".join(_named(book, piles) for book, piles in kinds.items())
                    yield LostBooks(number, side, sum(map(len, kinds.values())), words)

    @property
    def books_only(self) -> int:
        """Counts whose books stay books, because the size of a book changed and the piles are not known."""
        if self.old.profile.melds.book_size == self.profile.melds.book_size:
            return 0
        kinds = {book.key for book in self.profile.books if book.of != "other"}
        return sum(tally.melds is None and not kinds.isdisjoint(tally.books) for tally in self._tallies)

    @property
    def total_only(self) -> int:
        """Counts that keep their score, because nothing but the total is known."""
        return sum(tally.total is not None for tally in self._tallies)

    @property
    def points_only(self) -> int:
        """Counts whose card points may be wrong, because card values changed and the cards are not known."""
        old, new = self.old.profile.cards, self.profile.cards
        if old == new:
            return 0
        # Without melds, one rank stands for all the cards of its value, which says nothing once their values differ.
        split = {group.rank for group in cards.groups(old) if len({new[rank] for rank in group.ranks}) > 1}

        def unsure(held: Cards) -> bool:
            return bool(held if isinstance(held, int) else split & held.keys())

        return sum(
            unsure(tally.melded) or unsure(tally.left)
            if tally.melds is None
            else bool(tally.other_cards) or tally.exact_left is None
            for tally in self._tallies
        )

    @property
    def needs_more_rounds(self) -> bool:
        return self.before.finished and not self.after.finished

    @property
    def other_winner(self) -> bool:
        """A game that would have gone on is judged on the rounds that were played."""
        return self.before.leaders != self.after.leaders


def _named(book: Book, piles: list[Meld]) -> str:
    kind = book.noun(len(piles)).lower()
    if book.of in ("naturals", "mixed"):
        return f"{kind} of {listed(cards.plural(rank) for rank in map(melds.rank_of_meld, piles) if rank)}"
    return kind if len(piles) == 1 else f"{len(piles)} {kind}"


def fit(profile: Profile, tally: Tally) -> Tally:
    """Without what the profile can't take. Beside melds, that is any book of a kind that melds would make."""
    books = {book.key for book in profile.books if tally.melds is None or book.of == "other"}
    extras = {extra.key for extra in profile.extras}
    return tally.model_copy(
        update={
            "books": {key: count for key, count in tally.books.items() if key in books},
            "extras": {key: count for key, count in tally.extras.items() if key in extras},
            "red_laid": 0 if profile.threes.red_laid is None else tally.red_laid,
        }
    )


def sample_round(profile: Profile) -> Tally:
    """A made-up count with something on every line, so that any changed value shows in its score."""
    return Tally(
        books={book.key: 2 if book.of in ("naturals", "mixed") else 1 for book in profile.books},
        extras={extra.key: 1 for extra in profile.extras},
        red_laid=0 if profile.threes.red_laid is None else 2,
        red_caught=1,
        black_caught=1,
        melded=dict.fromkeys(cards.RANKS, 4),
        left={"K": 1, "5": 1},
        went_out=True,
    )
