"""The opening check: are these melds legal, and are they worth enough?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules import cards
from rules.findings import Finding
from rules.melds import Meld as Meld
from rules.melds import book_made, faults, spelt
from rules.melds import meld_points as meld_points
from rules.melds import rank_of_meld as rank_of_meld
from rules.melds import read_meld as read_meld
from rules.profile import Profile
from rules.words import number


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
            replace(fault, message=f"{spelt(meld)}: {fault.message}")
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


def check(profile: Profile, melds: Sequence[Meld], needed: int) -> Opening:
    causes = faults(profile, melds)
    books = [book_made(profile, meld) for meld, cause in zip(melds, causes, strict=True) if not cause]
    points = sum(meld_points(profile, meld) for meld in melds)
    worth = points + sum(profile.helps_to_open(book) for book in books if book)
    found = tuple(Finding("illegal_meld", cause) if cause else None for cause in causes)
    return Opening(points, worth, needed, tuple(melds), found)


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
