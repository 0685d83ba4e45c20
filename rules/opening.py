"""The opening check: are these melds legal, and are they worth enough?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules import cards
from rules.findings import Finding
from rules.profile import SMALLEST_MELD, Book, Profile
from rules.words import counted, listed, number

Meld = tuple[str, ...]


@dataclass(frozen=True)
class Opening:
    points: int
    """Card values alone, legal or not."""
    worth: int
    """What counts toward the minimum."""
    needed: int
    melds: tuple[Meld, ...]
    faults: tuple[Finding | None, ...]
    """What is wrong with each meld, for showing beside its cards. `findings` names the cards too."""

    @property
    def short(self) -> int:
        return max(self.needed - self.worth, 0)

    @property
    def opens(self) -> bool:
        return bool(self.faults) and not any(self.faults) and not self.short

    @property
    def findings(self) -> list[Finding]:
        found = [
            replace(fault, message=f"{' '.join(meld)}: {fault.message}")
            for meld, fault in zip(self.melds, self.faults, strict=True)
            if fault
        ]
        if self.short and (self.points or not found):
            message = (
                f"You need {number(self.needed)} to open, and have {number(self.worth)}: {number(self.short)} short."
            )
            found.append(Finding("below_opening", message))
        return found

    def as_json(self) -> dict[str, object]:
        found = [finding.as_json() for finding in self.findings]
        return {"points": self.points, "needed": self.needed, "opens": self.opens, "findings": found}


def read_meld(text: str) -> Meld:
    """Reads "K K K 2". Raises ValueError."""
    if not (words := text.replace(",", " ").split()):
        raise ValueError('a meld needs cards, such as "K K K 2"')
    return tuple(map(cards.rank_of, words))


def meld_points(profile: Profile, meld: Meld) -> int:
    return sum(profile.cards.get(rank, 0) for rank in meld)


def rank_of_meld(meld: Meld) -> str | None:
    """None when it is all wild."""
    return next((rank for rank in meld if rank not in cards.WILDS), None)


def check(profile: Profile, melds: Sequence[Meld], needed: int) -> Opening:
    faults: list[Finding | None] = []
    unfinished: Counter[str | None] = Counter()
    bonuses = 0
    for meld in melds:
        cause = next(_illegal(profile, meld), None)
        if cause is None and len(meld) < profile.melds.book_size:
            rank = rank_of_meld(meld)
            unfinished[rank] += 1
            if unfinished[rank] > 1:
                cause = f"You already have an unfinished meld of {cards.plural(rank) if rank else 'wilds'}. Join them."
        elif cause is None and (book := _book(profile, meld)):
            bonuses += profile.helps_to_open(book)
        faults.append(Finding("illegal_meld", cause) if cause else None)
    points = sum(meld_points(profile, meld) for meld in melds)
    worth = points + bonuses
    return Opening(points, worth, needed, tuple(melds), tuple(faults))


def one_card_away(profile: Profile, melds: Sequence[Meld], needed: int) -> list[str]:
    """The ranks of which one more card, on some meld, would open."""
    return [
        rank
        for rank in cards.RANKS
        if any(
            check(profile, [*melds[:index], (*meld, rank), *melds[index + 1 :]], needed).opens
            for index, meld in enumerate(melds)
        )
    ]


def _illegal(profile: Profile, meld: Meld) -> Iterator[str]:
    rules, size = profile.melds, len(meld)
    wilds = sum(rank in cards.WILDS for rank in meld)
    ranks = dict.fromkeys(rank for rank in meld if rank not in cards.WILDS)
    if cards.THREE in ranks:
        yield "Threes are never melded. Take them out."
    if len(ranks) > 1:
        yield f"A meld is of one rank, and this has {listed(map(cards.plural, ranks))}. Part them."
    if not ranks and not profile.book_of("wilds"):
        yield "These rules have no melds of wilds alone. Put the wilds on other melds."
    if size < SMALLEST_MELD:
        yield f"A meld needs {SMALLEST_MELD} cards, and this has {size}. Add {SMALLEST_MELD - size} more."
    if size > rules.book_size and rules.books_grow == "no":
        yield f"A book stops at {rules.book_size} cards, and this has {size}. Start a new meld with the rest."
    if size > rules.book_size and rules.books_grow == "naturals" and not ranks:
        yield f"Only naturals go on a book past {rules.book_size} cards. Put the other wilds elsewhere."
    if ranks and wilds > (most := rules.most_wilds(size)):
        yield f"A meld of {size} cards can hold {counted(most, 'wild')}, and this has {wilds}. Take a wild out."


def _book(profile: Profile, meld: Meld) -> Book | None:
    """A book is of one kind only, and its own rank's price comes before the clean price."""
    rank = rank_of_meld(meld)
    if rank is None:
        return profile.book_of("wilds")
    if any(card in cards.WILDS for card in meld):
        return profile.book_of("mixed")
    return profile.book_of(rank) or profile.book_of("naturals")
