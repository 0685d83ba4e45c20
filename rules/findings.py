"""What is refused, and what is doubted, in one side's count."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rules import cards, limits, melds
from rules.profile import Book, Profile
from rules.sayings import say
from rules.scoring import books_held, card_points, points_laid
from rules.tally import Tally
from rules.words import counted, listed, number

_ERRORS = frozenset({"below_opening", "never_opened", "two_out", "illegal_meld"})


@dataclass(frozen=True)
class Finding:
    code: str
    message: str
    about: str = ""
    """The tally's field to look at again, if it is about one."""
    side: int | None = None
    """None when it is about the whole table."""

    @property
    def level(self) -> Literal["error", "doubt"]:
        """An error stops a save. A doubt is said once."""
        return "error" if self.code in _ERRORS else "doubt"

    def as_json(self) -> dict[str, object]:
        return {"side": self.side, "level": self.level, "code": self.code, "message": self.message}


def of_side(profile: Profile, tally: Tally, *, round_number: int, minimum: int, players: int) -> list[Finding]:
    if tally.total is not None:
        return []
    found = [
        below_opening(profile, tally, round_number, minimum),
        never_opened(profile, tally, minimum),
        books_short(profile, tally, round_number),
        too_few_points(profile, tally),
        *odd_melds(profile, tally),
        *odd_points(profile, tally),
        cards_left(profile, tally, players),
        *too_many_extras(profile, tally, players),
    ]
    return [finding for finding in found if finding]


def way_of(tally: Tally) -> str:
    """How it was counted, which decides how a finding says to put it right."""
    return "points" if tally.melds is None else "melds"


def opening_worth(profile: Profile, tally: Tally) -> int:
    """What counts toward the opening minimum."""
    held = books_held(profile, tally) if profile.books_count_to_open else {}
    bonuses = sum(profile.helps_to_open(book) * held.get(book.key, 0) for book in profile.books)
    return points_laid(profile, tally) + bonuses


def below_opening(profile: Profile, tally: Tally, round_number: int, minimum: int) -> Finding | None:
    """A side that has cards on the table must have opened with them."""
    worth = opening_worth(profile, tally)
    if worth >= minimum or not points_laid(profile, tally):
        return None
    blanks = {"round": round_number, "minimum": number(minimum), "worth": number(worth)}
    return Finding("below_opening", say(f"below_opening {way_of(tally)}", **blanks), "melded")


def never_opened(profile: Profile, tally: Tally, minimum: int) -> Finding | None:
    """Books and going out both need cards on the table."""
    opens_with_worthless_cards = minimum == 0 and 0 in profile.cards.values()
    if points_laid(profile, tally) or opens_with_worthless_cards:
        return None
    if not ((books := sum(books_held(profile, tally).values())) or tally.went_out):
        return None
    claim, way = "books" if books else "out", "both" if tally.melds is not None and tally.books else way_of(tally)
    return Finding("never_opened", say(f"never_opened {claim} {way}", books=counted(books, "book")), "melded")


def odd_melds(profile: Profile, tally: Tally) -> Iterator[Finding]:
    """Each is scored as it lies."""
    for meld, cause in zip(tally.melds or (), melds.faults(profile, tally.melds or ()), strict=True):
        if cause:
            yield Finding("odd_meld", f"{melds.cards_in_words(meld).capitalize()}: {cause}", "melded")


def books_short(profile: Profile, tally: Tally, round_number: int) -> Finding | None:
    if not tally.went_out:
        return None
    quota, held = profile.quota(round_number), books_held(profile, tally)
    short = {key: needed - held.get(key, 0) for key, needed in quota.items() if held.get(key, 0) < needed}
    if not short:
        return None
    message = say("books_short", quota=profile.books_in_words(quota), short=profile.books_in_words(short))
    return Finding("books_short", message, "went_out")


def cheapest(profile: Profile, book: Book) -> int:
    """The least that the cards in one book of this kind can be worth."""
    size = profile.melds.book_size
    natural = min(profile.cards[rank] for rank in cards.NATURALS)
    wild = min(profile.cards[rank] for rank in cards.WILDS)
    if book.of == "mixed":
        return min((size - wilds) * natural + wilds * wild for wilds in (1, profile.melds.most_wilds(size)))
    return size * ({"naturals": natural, "wilds": wild, "other": 0} | profile.cards)[book.of]


def too_few_points(profile: Profile, tally: Tally) -> Finding | None:
    """The usual slip is to leave out the cards inside books."""
    if tally.melds is not None:
        return None
    laid = card_points(profile, tally.melded)
    least = sum(cheapest(profile, book) * tally.count(book.key) for book in profile.books)
    if not 0 < laid < least:
        return None
    books = counted(sum(tally.books.values()), "book")
    return Finding(
        "too_few_points", say("too_few_points", books=books, least=number(least), laid=number(laid)), "melded"
    )


@lru_cache(maxsize=32)
def _possible_points(values: frozenset[int]) -> int:
    """Bit n is set when some cards of these values add up to n."""
    possible, every = 1, (1 << limits.CARD_POINTS + 1) - 1
    for step in values:
        while 0 < step <= limits.CARD_POINTS:
            possible = (possible | possible << step) & every
            step *= 2
    return possible


def odd_points(profile: Profile, tally: Tally) -> Iterator[Finding]:
    values = frozenset(profile.cards.values())
    for about, where in (("melded", "laid"), ("other_cards", "in other books"), ("left", "left")):
        points = getattr(tally, about)
        if isinstance(points, int) and not _possible_points(values) & 1 << points:
            worth = listed(map(number, sorted(values)))
            message = f"Cards worth {worth} can't add up to {number(points)}. Check the cards {where}."
            yield Finding("odd_points", message, about)


def cards_left(profile: Profile, tally: Tally, players: int) -> Finding | None:
    """Only a partner can be left holding cards on the side that went out."""
    points, threes = card_points(profile, tally.left), tally.red_caught + tally.black_caught
    if players > 1 or not tally.went_out or not (tally.left or threes):
        return None
    held = [f"{number(points)} in cards"] * bool(tally.left) + [counted(threes, "three")] * bool(threes)
    return Finding(
        "cards_left",
        f"You play alone and went out, but still hold {listed(held)}. Check the cards left, and who went out.",
        "left",
    )


def too_many_extras(profile: Profile, tally: Tally, players: int) -> Iterator[Finding]:
    for extra in profile.extras:
        if (claimed := tally.count(extra.key)) > (most := extra.most(players)):
            yield Finding(
                "too_many_cards",
                f"{extra.name} is claimed {counted(claimed, 'time')}, and your team can have it "
                f"{counted(most, 'time')} in a round. Check the number.",
                "extras",
            )
