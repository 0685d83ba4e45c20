"""The built-in profiles, and the reading of any profile, which may extend one. Released values never change."""

from rules.profile import EXACT_CUT, Profile, contradictions
from rules.reading import Fault, Unreadable, read
from rules.words import listed

_Json = dict[str, object]

_CLEAN = {"key": "clean", "name": "Clean", "of": "naturals", "points": 500}
_DIRTY = {"key": "dirty", "name": "Dirty", "of": "mixed", "points": 300}
_WILD = {"key": "wild", "name": "Wild", "of": "wilds", "points": 1500}
_CARDS = {"joker": 50, "2": 20, "A": 20} | dict.fromkeys(["K", "Q", "J", "10", "9", "8"], 10) | dict.fromkeys("7654", 5)
_ASK_PARTNER = "If you have a partner, you may go out only when your partner has played from the foot and agrees."


def _exact_cut(points: int) -> list[_Json]:
    return [{"key": EXACT_CUT, "name": "Exact cut", "points": points, "per": "player"}]


def _bands(*starts: int) -> list[_Json]:
    return [{"from": start, "opening": opening} for start, opening in zip(starts, (50, 90, 120, 150), strict=True)]


def _growing(naturals: str, max_wilds: int | None = None) -> _Json:
    return {"book_size": 7, "naturals": naturals, "max_wilds": max_wilds, "books_grow": "naturals"}


_CLASSIC: _Json = {
    "name": "Classic",
    "notes": _ASK_PARTNER,
    "deal": {"decks": 5, "piles": [13, 13], "discards_taken": 7},
    "rounds": [{"opening": 50}, {"opening": 90}, {"opening": 120}, {"opening": 150}],
    "cards": _CARDS,
    "melds": {"book_size": 7, "naturals": "twice", "max_wilds": 2, "books_grow": "no"},
    "books": [_CLEAN, _DIRTY, _WILD],
    "threes": {"red_laid": 100, "red_caught": -100, "black_caught": -5},
    "to_go_out": {"clean": 2, "dirty": 2, "wild": 1},
    "going_out": 100,
}

_UNLIKE_CLASSIC: dict[str, _Json] = {
    "classic": {},
    "eleven": {
        "name": "Eleven cards",
        "notes": f"{_ASK_PARTNER} Some tables that deal eleven count a caught red three as −500.",
        "deal": {"decks": 4, "piles": [11, 11], "discards_taken": 5},
        "melds": _growing("twice", max_wilds=2),
        "books": [_CLEAN, _DIRTY],
        "threes": {"red_laid": None, "red_caught": -300, "black_caught": -5},
        "to_go_out": {"clean": 2, "dirty": 2},
        "extras": _exact_cut(300),
    },
    "seven-hundred": {
        "name": "Seven hundred",
        "notes": "The card values and openings are borrowed from Classic.",
        "books": [_CLEAN | {"points": 700}, _DIRTY, _WILD],
        "to_go_out": {},
    },
    "kitchen-table": {
        "name": "Kitchen table",
        "notes": "An exact cut is picking up exactly the cards needed for the deal.",
        "deal": {"decks": {"players_plus": 1}, "piles": [11, 11]},
        "melds": _growing("more"),
        "books": [_CLEAN, _DIRTY],
        "threes": {"red_laid": None, "red_caught": -500, "black_caught": -5},
        "to_go_out": {"clean": 1, "dirty": 1},
        "extras": _exact_cut(100),
    },
    "hand-knee-foot": {
        "name": "Hand, Knee and Foot",
        "notes": "Play the hand first, then the knee, then the foot.",
        "deal": {"decks": 6, "piles": [15, 13, 11]},
        "opening_by_score": _bands(0, 15_000, 30_000, 50_000),
        "melds": _growing("more"),
        "books": [
            _CLEAN,
            _DIRTY,
            _WILD | {"points": 2500},
            {"key": "sevens", "name": "Sevens", "of": "7", "points": 5000},
            {"key": "fives", "name": "Fives", "of": "5", "points": 3000},
        ],
        "threes": {"red_laid": 100, "red_caught": -500, "black_caught": -100},
        "to_go_out": dict.fromkeys(["clean", "dirty", "wild", "sevens", "fives"], 1),
        "going_out": 200,
        "milestones": [{"name": "Seven red threes", "count": ["red_laid"], "at_least": 7, "points": 300}],
    },
    "ten-thousand": {
        "name": "Ten thousand",
        "notes": "An exact cut is picking up exactly the cards needed for the deal.",
        "deal": {"decks": {"players_plus": 0}, "piles": [11, 11]},
        "rounds": [{"opening": 50}],
        "opening_by_score": _bands(0, 2_500, 5_000, 7_500),
        "play_to": 10_000,
        "cards": _CARDS | {"8": 5, "9": 5},
        "melds": _growing("equal"),
        "books": [_CLEAN, _DIRTY],
        "threes": {"red_laid": None, "red_caught": -500, "black_caught": 0},
        "to_go_out": {"clean": 2, "dirty": 1},
        "extras": _exact_cut(100),
    },
}

PRESETS = {key: read(Profile, _CLASSIC | changes) for key, changes in _UNLIKE_CLASSIC.items()}
DEFAULT = "classic"
CLASSIC = PRESETS["classic"]


def preset(key: object, place: tuple[str, ...] = ()) -> Profile:
    """Raises Unreadable."""
    if not isinstance(key, str) or key not in PRESETS:
        raise Unreadable(Fault(place, f"{str(key)[:40]!r} is not a built-in profile; use {listed(PRESETS, 'or')}"))
    return PRESETS[key]


def read_profile(data: object) -> Profile:
    """Reads a profile's parsed JSON. Raises Unreadable."""
    if isinstance(data, dict) and "extends" in data:
        given = dict(data)
        data = preset(given.pop("extends"), ("extends",)).as_json() | given
    profile = read(Profile, data)
    if faults := list(contradictions(profile)):
        raise Unreadable(*faults)
    return profile
