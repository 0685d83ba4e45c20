"""A profile: one table's house rules, whole."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Discriminator, Field, Tag

from rules import cards, limits
from rules.reading import (
    AS_NUMBER,
    AS_OBJECT,
    FORMAT,
    Bonus,
    CardPoints,
    Count,
    Fault,
    Flag,
    Format,
    Name,
    Note,
    Place,
    SomeCount,
    Total,
    Value,
    Whole,
    number_or_object,
    whole,
)
from rules.words import listed, number

RED_LAID = "red_laid"
EXACT_CUT = "exact_cut"
SMALLEST_MELD = 3
_BOOK = re.compile(r"\b(book)s?\b", re.IGNORECASE)


def _every_rank(values: dict[str, int]) -> dict[str, int]:
    values = cards.valued_ranks(values)
    if missing := [rank for rank in cards.RANKS if rank not in values]:
        raise ValueError(f"gives no value for {listed(missing)}")
    return {rank: values[rank] for rank in reversed(cards.RANKS)}


def _book_of(text: str) -> str:
    if text not in ("naturals", "mixed", "wilds", "other", *cards.NATURALS):
        raise ValueError(f"must be 'naturals', 'mixed', 'wilds', 'other' or a rank from 4 to A, not {text[:20]!r}")
    return text


def _penalty(points: int) -> int:
    if points > 0:
        raise ValueError(f"a caught three costs points, so write -{points}")
    return points


def _in_order(keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(keys))


def without_zeros(counts: dict[str, int]) -> dict[str, int]:
    return {key: count for key, count in counts.items() if count}


Key = Annotated[str, Field(pattern=rf"^[A-Za-z0-9_-]{{1,{limits.NAME}}}$")]
Counts = Annotated[dict[Key, Count], AfterValidator(without_zeros)]
Penalty = Annotated[Bonus, AfterValidator(_penalty)]


class DecksByPlayers(Value):
    players_plus: Annotated[int, whole(-1, limits.COUNT), Whole]


class Deal(Value):
    decks: Annotated[
        Annotated[SomeCount, Tag(AS_NUMBER)] | Annotated[DecksByPlayers, Tag(AS_OBJECT)],
        Discriminator(number_or_object),
    ]
    piles: Annotated[tuple[SomeCount, ...], Field(min_length=1, max_length=limits.KINDS)]
    discards_taken: SomeCount | None = None

    def decks_for(self, players: int) -> int:
        return self.decks if isinstance(self.decks, int) else players + self.decks.players_plus


class Round(Value):
    opening: CardPoints
    to_go_out: Counts | None = None
    going_out: Bonus | None = None


class Band(Value):
    start: Total = Field(alias="from")
    opening: CardPoints


class Melds(Value):
    book_size: Annotated[int, whole(SMALLEST_MELD, limits.COUNT), Whole]
    naturals: Literal["twice", "more", "equal"]
    max_wilds: Count | None
    books_grow: Literal["no", "naturals", "any"]

    def most_wilds(self, size: int) -> int:
        """How many cards of a mixed meld of this size may be wild."""
        if self.books_grow != "any":
            size = min(size, self.book_size)
        most = {"twice": size // 3, "more": (size - 1) // 2, "equal": size // 2}[self.naturals]
        return most if self.max_wilds is None else min(most, self.max_wilds)


class Book(Value):
    key: Key
    name: Name
    of: Annotated[str, AfterValidator(_book_of)]
    points: Bonus

    def noun(self, count: int = 2) -> str:
        """ "Clean books", without doubling the word in a name such as "Book of sevens"."""
        return _agreeing(self.name if _BOOK.search(self.name) else f"{self.name} book", count)

    def word(self, count: int) -> str:
        """What follows a number in a list: "2 clean", but "2 books of sevens"."""
        of_a_rank = self.name.lower() in map(cards.plural, cards.NATURALS)
        return _agreeing(f"book of {self.name}" if of_a_rank else self.name, count).lower()


def _agreeing(name: str, count: int) -> str:
    return _BOOK.sub(r"\1" if count == 1 else r"\1s", name, count=1)


class Threes(Value):
    red_laid: Bonus | None
    red_caught: Penalty
    black_caught: Penalty


class Extra(Value):
    key: Key
    name: Name
    points: Bonus
    per: Literal["player", "side", "any"]

    def most(self, players: int) -> int:
        """How often a side of this many players can claim it in a round."""
        return {"player": players, "side": 1, "any": limits.COUNT}[self.per]


class Milestone(Value):
    name: Name
    count: Annotated[tuple[Key, ...], Field(min_length=1, max_length=2 * limits.KINDS + 1), AfterValidator(_in_order)]
    at_least: SomeCount
    points: Bonus


class Profile(Value):
    format: Format = FORMAT
    name: Name
    notes: Note = ""
    deal: Deal
    rounds: Annotated[tuple[Round, ...], Field(min_length=1, max_length=limits.ROUNDS)]
    opening_by_score: Annotated[tuple[Band, ...], Field(max_length=limits.ROUNDS)] = ()
    books_count_to_open: Flag = False
    play_to: Annotated[int, whole(1, limits.TOTAL), Whole] | None = None
    tie: Literal["shared", "extra_round"] = "shared"
    cards: Annotated[dict[str, CardPoints], AfterValidator(_every_rank)]
    melds: Melds
    books: Annotated[tuple[Book, ...], Field(max_length=limits.KINDS)]
    threes: Threes
    to_go_out: Counts
    going_out: Bonus
    extras: Annotated[tuple[Extra, ...], Field(max_length=limits.KINDS)] = ()
    milestones: Annotated[tuple[Milestone, ...], Field(max_length=limits.KINDS)] = ()

    def as_json(self) -> dict[str, object]:
        rounds = [each.model_dump(exclude_none=True) for each in self.rounds]
        return self.model_dump(mode="json") | {"rounds": rounds}

    @property
    def most_rounds(self) -> int:
        """The last round that a game could reach."""
        if self.play_to is not None:
            return limits.ROUNDS
        return min(len(self.rounds) + (self.tie == "extra_round"), limits.ROUNDS)

    def _round(self, round_number: int) -> Round:
        return self.rounds[min(round_number, len(self.rounds)) - 1]

    def opening(self, round_number: int, score: int) -> int:
        """The minimum for a side that starts the round on this score."""
        if not self.opening_by_score:
            return self._round(round_number).opening
        reached = [band for band in self.opening_by_score if band.start <= score]
        return (reached[-1] if reached else self.opening_by_score[0]).opening

    def helps_to_open(self, book: Book) -> int:
        """A book that is a penalty can't undo an opening that the cards made."""
        return max(book.points, 0) if self.books_count_to_open else 0

    def quota(self, round_number: int) -> dict[str, int]:
        """The books needed to go out."""
        own = self._round(round_number).to_go_out
        return self.to_go_out if own is None else own

    def going_out_bonus(self, round_number: int) -> int:
        own = self._round(round_number).going_out
        return self.going_out if own is None else own

    def book_of(self, of: str) -> Book | None:
        return next((book for book in self.books if book.of == of), None)

    @property
    def exact_cut(self) -> Extra | None:
        """The one extra that is known at the deal."""
        return next((extra for extra in self.extras if extra.key == EXACT_CUT), None)

    def books_in_words(self, counts: dict[str, int]) -> str:
        """ "2 clean, 1 dirty"."""
        parts = [f"{counts[book.key]} {book.word(counts[book.key])}" for book in self.books if counts.get(book.key)]
        return ", ".join(parts) or "no books"


def contradictions(profile: Profile) -> Iterator[Fault]:
    """What each value allows alone, but the profile as a whole does not."""
    yield from _repeated_keys(profile)
    yield from _unknown_quota(profile, ("to_go_out",), profile.to_go_out)
    for index, each in enumerate(profile.rounds):
        yield from _unknown_quota(profile, ("rounds", index, "to_go_out"), each.to_go_out or {})
    for index, band in enumerate(profile.opening_by_score[1:], 1):
        if band.start <= (before := profile.opening_by_score[index - 1].start):
            yield Fault(("opening_by_score", index, "from"), f"must be above the score before it, {number(before)}")
    if profile.melds.max_wilds == 0 and (mixed := profile.book_of("mixed")):
        yield Fault(("melds", "max_wilds"), f"allows no wilds, but {mixed.noun()} need one")
    yield from _uncountable(profile)


def _repeated_keys(profile: Profile) -> Iterator[Fault]:
    taken = {RED_LAID}
    parts = {"books": [book.key for book in profile.books], "extras": [extra.key for extra in profile.extras]}
    for part, keys in parts.items():
        for index, key in enumerate(keys):
            if key in taken:
                yield Fault((part, index, "key"), f"{key!r} already names something else")
            taken.add(key)


def _unknown_quota(profile: Profile, place: Place, quota: dict[str, int]) -> Iterator[Fault]:
    for key in quota:
        if all(book.key != key for book in profile.books):
            yield Fault((*place, key), f"going out needs a book, {key!r}, that these rules don't have")


def _uncountable(profile: Profile) -> Iterator[Fault]:
    known = {book.key for book in profile.books} | {extra.key for extra in profile.extras} | {RED_LAID}
    for index, milestone in enumerate(profile.milestones):
        place = ("milestones", index, "count")
        if len(set(milestone.count)) < len(milestone.count):
            yield Fault(place, "counts one thing twice")
        for key in milestone.count:
            if key not in known:
                yield Fault(place, f"counts {key!r}, which these rules don't have")
            elif key == RED_LAID and profile.threes.red_laid is None:
                yield Fault(place, "counts red threes laid (red_laid), but these rules don't lay them")
