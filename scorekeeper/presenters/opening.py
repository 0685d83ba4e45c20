"""What the opening check shows. With scripts on, `static/scripts/table/taps.js` shows the same at each tap."""

from urllib.parse import urlencode

from rules import cards, melds
from rules.findings import Finding
from rules.opening import Opening, one_card_away
from rules.pricelist import price_list
from rules.profile import SMALLEST_MELD, Profile
from rules.words import listed, number
from scorekeeper.forms.taps import MOST_TAPS, Layout
from scorekeeper.presenters import keys
from scorekeeper.presenters.piles import FACES

# Past this many, trying one more card on each takes too long to be worth it.
_MOST_MELDS_TO_TRY = 12


def page_context(profile: Profile, layout: Layout, checked: Opening, path: str) -> dict[str, object]:
    tries = checked.short and len(layout.melds) < _MOST_MELDS_TO_TRY
    near = one_card_away(profile, layout.melds, checked.needed) if tries else []
    return {
        "layout": layout,
        "checked": checked,
        "melds": [_meld(profile, checked, at) | {"chosen": at == layout.chosen} for at in range(len(layout.melds))],
        "near": listed(map(cards.one, near), "or"),
        "cards": [(rank, FACES[rank]) for rank in cards.RANKS],
        "keys": keys.of(profile),
        "prices": price_list(profile),
        "most_taps": MOST_TAPS,
        "about_melds": Finding("illegal_meld", ""),
        "back": f"{path}?{urlencode({'taps': ' '.join(layout.taps)})}",
    }


def _meld(profile: Profile, checked: Opening, at: int) -> dict[str, object]:
    """A meld that has only just been begun gets a hint, and not yet an error."""
    meld, fault = checked.melds[at], checked.faults[at]
    begun, points = len(meld) < SMALLEST_MELD and checked.short, melds.meld_points(profile, meld)
    waits = begun and melds.rank_of_meld(meld) is None
    return {
        "faces": [FACES[card] for card in meld],
        "points": points,
        "words": f"{melds.in_words(profile, meld)}. {number(points)}",
        "waits": waits,
        "hint": fault.message if fault and begun and not waits else "",
        "fault": fault.message if fault and not begun else "",
    }
