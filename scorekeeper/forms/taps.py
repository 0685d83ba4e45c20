"""The opening check keeps its cards as the taps that laid them, so that taking one back is simple."""

from dataclasses import dataclass, field

from rules import cards
from rules.melds import Meld, longest, rank_of_meld
from rules.profile import SMALLEST_MELD, Profile

BACK = "back"
CHOOSE = "meld"
MOST_TAPS = 120


@dataclass
class Layout:
    taps: list[str] = field(default_factory=list)
    melds: list[Meld] = field(default_factory=list)
    chosen: int | None = None
    """The meld that the next wild goes to. With none, it starts a meld."""


def lay(profile: Profile, text: str) -> Layout:
    """Naturals group themselves by rank, and a wild goes to the chosen meld."""
    layout = Layout()
    for tap in text.split():
        if tap == BACK:
            while layout.taps and layout.taps.pop() not in cards.RANKS:
                pass
        elif len(layout.taps) < MOST_TAPS:
            layout.taps.append(tap[:8])
    for tap in layout.taps:
        if tap in cards.RANKS:
            at = layout.chosen if tap in cards.WILDS else _home(profile, layout, tap)
            if at is None:
                at = len(layout.melds)
                layout.melds.append(())
            layout.melds[at] = tuple(sorted((*layout.melds[at], tap), key=cards.RANKS.index))
            layout.chosen = at
        else:
            # Any other tap chooses no meld, so the next wild starts one.
            layout.chosen = {f"{CHOOSE}{at}": at for at in range(len(layout.melds))}.get(tap)
    return layout


def _home(profile: Profile, layout: Layout, rank: str) -> int | None:
    most = longest(profile, all_wild=False)
    for at, meld in enumerate(layout.melds):
        if rank_of_meld(meld) == rank and (most is None or len(meld) < most):
            return at
    # A wild that was tapped first was waiting for its naturals.
    chosen = () if layout.chosen is None else layout.melds[layout.chosen]
    return layout.chosen if not rank_of_meld(chosen) and len(chosen) < SMALLEST_MELD else None
