"""The cards of a 54-card deck, by rank."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from rules.words import listed

JOKER = "joker"
THREE = "3"
NATURALS = ("4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
WILDS = ("2", JOKER)
RANKS = NATURALS + WILDS
"""The ranks that have a card value. Threes are priced apart."""

THREES_OF_A_COLOUR = 2
DECK_SIZE = 54

_NAMES = dict(
    zip(
        (THREE, *RANKS),
        "three four five six seven eight nine ten jack queen king ace two joker".split(),  # noqa: SIM905
        strict=True,
    )
)
_SPELLINGS = {spelling.casefold(): rank for rank, name in _NAMES.items() for spelling in (rank, name)}


def in_a_deck(rank: str) -> int:
    return 2 if rank == JOKER else 4


def rank_of(text: str) -> str:
    """Reads "k", "K" or "king". Raises ValueError."""
    try:
        return _SPELLINGS[text.strip().casefold()]
    except KeyError:
        raise ValueError(f"{text[:20]!r} is not a card; use 2 to 10, J, Q, K, A or joker") from None


def name(rank: str) -> str:
    return _NAMES[rank]


def plural(rank: str) -> str:
    return "sixes" if rank == "6" else f"{_NAMES[rank]}s"


def one(rank: str) -> str:
    return f"{'an' if rank in ('8', 'A') else 'a'} {_NAMES[rank]}"


def label(ranks: Sequence[str]) -> str:
    """Names some ranks briefly: "8 to K", or "A and 2"."""
    parts = []
    for _, places in groupby(enumerate(ranks), lambda each: _run(*each)):
        run = [rank.capitalize() for _, rank in places]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listed(parts)


def _run(index: int, rank: str) -> int | str:
    return NATURALS.index(rank) - index if rank in NATURALS else rank


@dataclass(frozen=True)
class Group:
    """Ranks of one value, which players pile up and count together."""

    ranks: tuple[str, ...]
    value: int

    @property
    def label(self) -> str:
        return label(self.ranks)

    @property
    def rank(self) -> str:
        """The rank under which a count of the whole pile is kept."""
        return self.ranks[-1]


def groups(values: Mapping[str, int]) -> list[Group]:
    """The dearest pile first."""
    return [
        Group(tuple(rank for rank in RANKS if values[rank] == value), value)
        for value in sorted(set(values.values()), reverse=True)
    ]


def valued_ranks(by_rank: dict[str, int]) -> dict[str, int]:
    """Spells each key as its rank. Raises ValueError."""
    ranks = {rank_of(text): value for text, value in by_rank.items()}
    if THREE in ranks:
        raise ValueError("threes have no card value; they are counted apart, as red and black threes")
    if len(ranks) < len(by_rank):
        raise ValueError("names one rank twice")
    return ranks
