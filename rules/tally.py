"""A tally: what one side counted at the end of one round."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Discriminator, Tag, model_validator

from rules import cards, limits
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

    @model_validator(mode="after")
    def _total_stands_alone(self) -> Self:
        beside = [key for key in self.as_json() if key not in ("total", "went_out")]
        if self.total is not None and beside:
            raise ValueError(f"a total stands alone, or with went_out, but this one has {', '.join(beside)} too")
        return self

    def as_json(self) -> dict[str, object]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def count(self, key: str) -> int:
        """How many of a book, an extra or red threes laid."""
        return self.red_laid if key == RED_LAID else self.books.get(key, 0) + self.extras.get(key, 0)

    def not_out(self) -> Self:
        return self.model_copy(update={"went_out": False})


def misfits(profile: Profile, tally: Tally) -> Iterator[Fault]:
    """What the tally counts and the profile lacks."""
    for part, counts, kinds in (("books", tally.books, profile.books), ("extras", tally.extras, profile.extras)):
        known = [kind.key for kind in kinds]
        for key in counts:
            if key not in known:
                yield Fault((part, key), f"{profile.name} has no {key!r}; its {part} are: {', '.join(known) or 'none'}")
    if tally.red_laid and profile.threes.red_laid is None:
        yield Fault((RED_LAID,), f"red threes are not laid under {profile.name}")
