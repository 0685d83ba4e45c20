"""A tally: what one side counted at the end of one round."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Discriminator, Field, PlainSerializer, PlainValidator, Tag, model_validator

from rules import cards, limits
from rules.melds import Meld, read_laid, spelt
from rules.profile import RED_LAID, Counts, Profile, without_zeros
from rules.reading import (
    AS_NUMBER,
    AS_OBJECT,
    CardPoints,
    Count,
    Fault,
    Flag,
    Note,
    Total,
    Value,
    Whole,
    number_or_object,
    whole,
)

Cards = int | dict[str, int]
"""Card points, or counts by rank."""

_ByRank = Annotated[dict[str, Count], AfterValidator(without_zeros), AfterValidator(cards.valued_ranks), Tag(AS_OBJECT)]
_Deduction = Annotated[int, whole(-limits.CARD_POINTS, limits.CARD_POINTS), Whole, AfterValidator(abs)]
_Laid = Annotated[
    Meld,
    PlainValidator(lambda given: read_laid(spelt(given) if isinstance(given, tuple) else given)),
    PlainSerializer(spelt),
]


class Adjustment(Value):
    points: Total = 0
    reason: Note = ""


class Tally(Value):
    books: Counts = {}
    red_laid: Count = 0
    red_caught: Count = 0
    black_caught: Count = 0
    melded: Annotated[Annotated[CardPoints, Tag(AS_NUMBER)] | _ByRank, Discriminator(number_or_object)] = 0
    left: Annotated[Annotated[_Deduction, Tag(AS_NUMBER)] | _ByRank, Discriminator(number_or_object)] = 0
    went_out: Flag = False
    extras: Counts = {}
    adjustment: Adjustment | None = None
    total: Total | None = None
    """A bare total, which stands in for all the counts and cannot be checked."""
    melds: Annotated[tuple[_Laid, ...], Field(max_length=limits.MELDS)] | None = None
    """The piles as they lay, which give the books and the card points. With them, the ranks in `left` are exact."""
    other_cards: CardPoints = 0
    """Beside melds, the points of the cards in books that no meld can make, such as runs."""

    @model_validator(mode="after")
    def _total_stands_alone(self) -> Self:
        beside = [key for key in self.as_json() if key not in ("total", "went_out")]
        if self.total is not None and beside:
            raise ValueError(f"a total stands alone, or with went_out, but this one has {', '.join(beside)} too")
        return self

    @model_validator(mode="before")
    @classmethod
    def _melds_stand_for_melded(cls, given: object) -> object:
        """Asked of the input, since a copy of a tally remembers every field that was ever set."""
        if isinstance(given, dict) and given.get("melds") is not None and "melded" in given:
            raise ValueError("the melds give the card points, so leave melded out")
        return given

    @model_validator(mode="after")
    def _other_cards_need_melds(self) -> Self:
        if self.melds is None and self.other_cards:
            raise ValueError("other_cards goes with melds; without them, melded holds all the card points")
        return self

    def as_json(self) -> dict[str, object]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def count(self, key: str) -> int:
        """How many of a book, an extra or red threes laid. For the books that melds make, see `scoring.in_points`."""
        return self.red_laid if key == RED_LAID else self.books.get(key, 0) + self.extras.get(key, 0)

    @property
    def exact_left(self) -> dict[str, int] | None:
        """The cards left by rank, threes aside. None unless each is known."""
        if self.melds is None or (isinstance(self.left, int) and self.left):
            return None
        return self.left if isinstance(self.left, dict) else {}

    def not_out(self) -> Self:
        return self.model_copy(update={"went_out": False})


def misfits(profile: Profile, tally: Tally) -> Iterator[Fault]:
    """What the tally counts and the profile lacks."""
    for part, counts, kinds in (("books", tally.books, profile.books), ("extras", tally.extras, profile.extras)):
        known = [kind.key for kind in kinds]
        for key in counts:
            if key not in known:
                yield Fault((part, key), f"{profile.name} has no {key!r}; its {part} are: {', '.join(known) or 'none'}")
    for book in profile.books if tally.melds is not None else ():
        if book.of != "other" and book.key in tally.books:
            yield Fault(("books", book.key), "the melds give these books, so leave them out of books")
    if tally.red_laid and profile.threes.red_laid is None:
        yield Fault((RED_LAID,), f"red threes are not laid under {profile.name}")
