"""A side's score for a round, line by line."""

from dataclasses import dataclass

from rules.melds import book_made, meld_points
from rules.profile import RED_LAID, Profile
from rules.tally import Cards, Tally


@dataclass(frozen=True)
class Price:
    """Something that is counted, and what each one is worth."""

    part: str
    """The tally's field that holds the count."""
    key: str
    label: str
    each: int

    @property
    def is_by_key(self) -> bool:
        return self.part in ("books", "extras")

    def count(self, tally: Tally) -> int:
        held: int | dict[str, int] = getattr(tally, self.part)
        return held.get(self.key, 0) if isinstance(held, dict) else held


@dataclass(frozen=True)
class Line:
    label: str
    points: int
    count: int | None = None
    each: int | None = None


@dataclass(frozen=True)
class Breakdown:
    """Players call the card values "the count", and the rest "the base"."""

    base_lines: tuple[Line, ...]
    count_lines: tuple[Line, ...]

    @property
    def base(self) -> int:
        return sum(line.points for line in self.base_lines)

    @property
    def count(self) -> int:
        return sum(line.points for line in self.count_lines)

    @property
    def total(self) -> int:
        return self.base + self.count


def prices(profile: Profile) -> list[Price]:
    """Everything that the profile pays or charges by the piece."""
    threes = profile.threes
    laid = [] if threes.red_laid is None else [Price(RED_LAID, RED_LAID, "Red threes laid", threes.red_laid)]
    return [
        *(Price("books", book.key, book.noun(), book.points) for book in profile.books),
        *laid,
        *(Price("extras", extra.key, extra.name, extra.points) for extra in profile.extras),
        Price("red_caught", "red_caught", "Red threes caught", threes.red_caught),
        Price("black_caught", "black_caught", "Black threes caught", threes.black_caught),
    ]


def card_points(profile: Profile, held: Cards) -> int:
    return held if isinstance(held, int) else sum(profile.cards[rank] * count for rank, count in held.items())


def books_held(profile: Profile, tally: Tally) -> dict[str, int]:
    """How many of each kind, however they were counted."""
    if not tally.melds:
        return tally.books
    held = dict(tally.books)
    for meld in tally.melds:
        if book := book_made(profile, meld):
            held[book.key] = held.get(book.key, 0) + 1
    return held


def points_laid(profile: Profile, tally: Tally) -> int:
    """The card values on the table, however they were counted."""
    if tally.melds is None:
        return card_points(profile, tally.melded)
    return sum(meld_points(profile, meld) for meld in tally.melds) + tally.other_cards


def in_points(profile: Profile, tally: Tally) -> Tally:
    """The same count as someone would make who added up the melds."""
    if tally.melds is None:
        return tally
    added = {"books": books_held(profile, tally), "melded": points_laid(profile, tally)}
    return tally.model_copy(update=added | {"melds": None, "other_cards": 0})


def book_bonuses(profile: Profile, tally: Tally) -> int:
    held = books_held(profile, tally)
    return sum(book.points * held.get(book.key, 0) for book in profile.books)


def breakdown(profile: Profile, tally: Tally, round_number: int = 1) -> Breakdown:
    if tally.total is not None:
        return Breakdown((Line("Total only", tally.total),), ())
    tally = in_points(profile, tally)
    base = [
        Line(price.label, count * price.each, count, price.each)
        for price in prices(profile)
        if (count := price.count(tally))
    ]
    if tally.went_out:
        base.append(Line("Went out", profile.going_out_bonus(round_number)))
    for milestone in profile.milestones:
        if sum(map(tally.count, milestone.count)) >= milestone.at_least:
            base.append(Line(milestone.name, milestone.points))
    if adjustment := tally.adjustment:
        base.append(Line(f"Adjustment: {adjustment.reason}" if adjustment.reason else "Adjustment", adjustment.points))
    laid, left = card_points(profile, tally.melded), card_points(profile, tally.left)
    return Breakdown(tuple(base), (Line("Cards laid", laid), Line("Cards left", -left)))


def differing(one: Breakdown, other: Breakdown) -> set[str]:
    """The labels of the lines on which two counts disagree."""
    return {line.label for line in {*one.base_lines, *one.count_lines} ^ {*other.base_lines, *other.count_lines}}


def score(profile: Profile, tally: Tally, round_number: int = 1) -> int:
    return breakdown(profile, tally, round_number).total
