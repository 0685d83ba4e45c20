"""A game scored again under other rules, and what that cannot be sure of."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from rules import cards, carrying, findings, melds
from rules.game import Game, Result, play
from rules.melds import Meld
from rules.profile import Book, Profile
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
class ShortOpening:
    """A count with less on the table than the new rules ask to open. It still scores."""

    round: int
    side: int
    laid: int
    minimum: int


@dataclass(frozen=True)
class Replay:
    old: Game
    profile: Profile

    @cached_property
    def new(self) -> Game:
        """The game without the counts that the new rules have no line for."""
        carry = partial(carrying.carried, self.old.profile, self.profile)
        rounds = tuple(tuple(tally and carry(tally) for tally in entries) for entries in self.old.rounds)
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
        for had, kept in zip(self.old.rounds, self.new.rounds, strict=True):
            for tally, now in zip(had, kept, strict=True):
                if tally and tally != now:
                    lost += carrying.dropped(self.old.profile, self.profile, tally)
        return dict(lost)

    @property
    def short_openings(self) -> list[ShortOpening]:
        return [
            ShortOpening(number, side, findings.opening_worth(self.profile, tally), minimum)
            for number, side in self._newly("below_opening")
            if (tally := self.new.entries(number)[side]) and (minimum := self.after.rounds[number - 1].openings[side])
        ]

    @property
    def short_of_books(self) -> int:
        """Counts that went out without the books that the new rules ask for."""
        return len(self._newly("books_short"))

    def _newly(self, code: str) -> list[tuple[int, int]]:
        """The rounds and sides that have this finding only under the new rules."""
        return [
            (now.number, found.side)
            for had, now in zip(self.before.rounds, self.after.rounds, strict=True)
            for found in now.findings
            if now.counted and found.code == code and found.side is not None
            if not any(each.code == code and each.side == found.side for each in had.findings)
        ]

    @property
    def rounds_lost(self) -> list[int]:
        """The rounds that were scored, and would come after the game's end."""
        pairs = zip(self.before.rounds, self.after.rounds, strict=True)
        return [had.number for had, now in pairs if had.counted and not now.counted and set(had.scores) != {None}]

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
        kept = (tally for entries in self.new.rounds for tally in entries if tally)
        return sum(tally.melds is None and not kinds.isdisjoint(tally.books) for tally in kept)

    @property
    def total_only(self) -> int:
        """Counts that keep their score, because nothing but the total is known."""
        return sum(tally.total is not None for tally in self._tallies)

    @property
    def points_only(self) -> int:
        """Counts whose card points may be wrong, because card values changed and the cards are not known."""
        if self.old.profile.cards == self.profile.cards:
            return 0
        split = carrying.split_piles(self.old.profile, self.profile)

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
    """Without what the profile can't take. Where the count's own rules are known, `carrying.carried` keeps more."""
    return carrying.carried(profile, profile, tally)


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
