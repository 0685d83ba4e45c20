"""A game scored again under other rules, and what that cannot be sure of."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from rules import cards
from rules.game import Game, Result, play
from rules.profile import Profile
from rules.scoring import prices
from rules.tally import Tally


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
        for tally in self._tallies:
            kept = fit(self.profile, tally)
            for price in prices(self.old.profile):
                lost[price.label] += price.count(tally) - price.count(kept)
        return dict(+lost)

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
        # The card counter keeps a whole pile under one rank, which says nothing once the pile's ranks differ.
        split = {group.rank for group in cards.groups(old) if len({new[rank] for rank in group.ranks}) > 1}
        return sum(
            any(bool(held) if isinstance(held, int) else split & held.keys() for held in (tally.melded, tally.left))
            for tally in self._tallies
        )

    @property
    def needs_more_rounds(self) -> bool:
        return self.before.finished and not self.after.finished

    @property
    def other_winner(self) -> bool:
        """A game that would have gone on is judged on the rounds that were played."""
        return self.before.leaders != self.after.leaders


def fit(profile: Profile, tally: Tally) -> Tally:
    books, extras = {book.key for book in profile.books}, {extra.key for extra in profile.extras}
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
