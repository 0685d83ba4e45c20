"""Cards and piles as they are drawn. `static/scripts/table/faces.js` fills the same partials on the phone."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import cards, melds
from rules.melds import Meld
from rules.profile import Profile
from rules.tally import Tally
from scorekeeper.forms.melds import BLACK_THREE, RED_THREE, hand_of

# The selector after a suit keeps phones from drawing it as an emoji.
HEART, SPADE, STAR = "♥\ufe0e", "♠\ufe0e", "★"


@dataclass(frozen=True)
class Face:
    index: str
    mark: str = ""
    look: str = ""
    name: str = ""


@dataclass(frozen=True)
class Pile:
    face: Face
    is_book: bool
    wilds: int
    """Among naturals. A pile of wilds alone has 0."""
    points: int
    words: str
    odd: bool


FACES = {rank: Face(rank, name=cards.name(rank)) for rank in cards.NATURALS} | {
    "2": Face("2", STAR, "wild", cards.name("2")),
    cards.JOKER: Face("Jo", STAR, "wild", cards.name(cards.JOKER)),
    RED_THREE: Face(cards.THREE, HEART, "red", "red three"),
    BLACK_THREE: Face(cards.THREE, SPADE, "", "black three"),
}


def piles(profile: Profile, laid: Sequence[Meld]) -> list[Pile]:
    return [_pile(profile, meld, bool(fault)) for meld, fault in zip(laid, melds.faults(profile, laid), strict=True)]


def cards_left(tally: Tally) -> list[Face]:
    """Empty unless each card is known."""
    return [FACES[card] for card in hand_of(tally) or ()]


def _pile(profile: Profile, meld: Meld, odd: bool) -> Pile:
    """As on the table, a clean book shows a red card and a dirty one a black card."""
    rank, is_book = melds.rank_of_meld(meld), melds.is_book(profile, meld)
    wilds = melds.wilds_in(meld) if rank else 0
    mark, look = (STAR, "wild") if rank is None else (HEART, "red") if is_book and not wilds else (SPADE, "")
    if len(meld) != profile.melds.book_size:
        mark = f"×{len(meld) - wilds}"
    face = Face(rank or "2", mark, look)
    return Pile(face, is_book, wilds, melds.pile_points(profile, meld), melds.in_words(profile, meld), odd)
