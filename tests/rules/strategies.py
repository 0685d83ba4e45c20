"""Random profiles and tallies, for property tests."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

from rules import cards, limits
from rules.presets import read_profile
from rules.tally import Tally

# Hypothesis would mix in the literals of whichever modules a worker has imported by then.
assert providers._get_local_constants
providers._get_local_constants = providers.Constants

# The same examples on every run, however busy the machine is.
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=HealthCheck)

KEYS = ["clean", "dirty", "wild", "sevens", "run", "exact_cut", "total", "1", "Big-Book_2", "k" * limits.NAME]

names = st.text("abcXYZ 7é&<'\"龍", min_size=1, max_size=limits.NAME).filter(str.strip)
notes = st.text("abc XYZ.é&<\n", max_size=80)
counts = st.integers(0, 4) | st.integers(0, limits.COUNT)
some_counts = st.integers(1, 15) | st.integers(1, limits.COUNT)
card_points = st.sampled_from([0, 5, 10, 20, 50, 90]) | st.integers(0, limits.CARD_POINTS)
bonuses = st.sampled_from([0, 100, 300, 500, -100]) | st.integers(-limits.BONUS, limits.BONUS)
penalties = st.integers(-limits.BONUS, 0)
totals = st.integers(-limits.TOTAL, limits.TOTAL)
_held = card_points | st.dictionaries(st.sampled_from(cards.RANKS), counts, max_size=5)


def _object(**values):
    return st.fixed_dictionaries(values)


def _counts_of(keys):
    return st.fixed_dictionaries({}, optional=dict.fromkeys(keys, counts))


@st.composite
def profile_files(draw):
    """The JSON of a valid profile, with every key of the format."""
    keys = draw(st.lists(st.sampled_from(KEYS), unique=True, max_size=8))
    split = draw(st.integers(0, len(keys)))
    book_keys, extra_keys = keys[:split], keys[split:]
    of = st.sampled_from(["naturals", "mixed", "wilds", "other"]) | st.sampled_from(cards.NATURALS)
    per = st.sampled_from(["player", "side", "any"])
    books = [draw(_object(key=st.just(key), name=names, of=of, points=bonuses)) for key in book_keys]
    extras = [draw(_object(key=st.just(key), name=names, per=per, points=bonuses)) for key in extra_keys]
    threes = draw(_object(red_laid=st.none() | bonuses, red_caught=penalties, black_caught=penalties))
    countable = keys + ["red_laid"] * (threes["red_laid"] is not None)
    milestones = []
    if countable:
        count = st.lists(st.sampled_from(countable), unique=True, min_size=1)
        milestones = draw(st.lists(_object(name=names, count=count, at_least=some_counts, points=bonuses), max_size=3))
    quota = _counts_of(book_keys)
    a_round = st.fixed_dictionaries({"opening": card_points}, optional={"to_go_out": quota, "going_out": bonuses})
    starts = sorted(draw(st.sets(totals, max_size=4)))
    return {
        "format": 1,
        "name": draw(names),
        "notes": draw(notes),
        "deal": {
            "decks": draw(some_counts | _object(players_plus=st.integers(-1, 3))),
            "piles": draw(st.lists(some_counts, min_size=1, max_size=4)),
            "discards_taken": draw(st.none() | some_counts),
        },
        "rounds": draw(st.lists(a_round, min_size=1, max_size=6)),
        "opening_by_score": [{"from": start, "opening": draw(card_points)} for start in starts],
        "books_count_to_open": draw(st.booleans()),
        "play_to": draw(st.none() | st.integers(1, limits.TOTAL)),
        "tie": draw(st.sampled_from(["shared", "extra_round"])),
        "cards": draw(st.fixed_dictionaries(dict.fromkeys(cards.RANKS, card_points))),
        "melds": {
            "book_size": draw(st.integers(3, 9)),
            "naturals": draw(st.sampled_from(["twice", "more", "equal"])),
            "max_wilds": draw(st.none() | st.integers(int(any(book["of"] == "mixed" for book in books)), 5)),
            "books_grow": draw(st.sampled_from(["no", "naturals", "any"])),
        },
        "books": books,
        "threes": threes,
        "to_go_out": draw(quota),
        "going_out": draw(bonuses),
        "extras": extras,
        "milestones": milestones,
    }


def profiles():
    """Any valid profile."""
    return profile_files().map(read_profile)


def _any_count(profile, **cards):
    return _object(
        red_laid=st.just(0) if profile.threes.red_laid is None else counts,
        red_caught=counts,
        black_caught=counts,
        left=_held,
        went_out=st.booleans(),
        extras=_counts_of([extra.key for extra in profile.extras]),
        adjustment=st.none() | _object(points=totals, reason=notes),
        **cards,
    ).map(Tally.model_validate)


def counted_tallies(profile):
    """Counts by points that the profile can read. They may well raise findings."""
    return _any_count(profile, books=_counts_of([book.key for book in profile.books]), melded=_held)


@st.composite
def melds(draw, profile):
    """One meld as it is spelt, in any order and often near the size of a book. The rules may not allow it."""
    book = profile.melds.book_size
    size = draw(st.just(book) | st.integers(1, book + 2))
    wilds = draw(st.sampled_from([0, size]) | st.integers(0, size))
    rank = draw(st.sampled_from([each.of for each in profile.books if each.of in cards.NATURALS] + [*cards.NATURALS]))
    held = [rank] * (size - wilds) + draw(st.lists(st.sampled_from(cards.WILDS), min_size=wilds, max_size=wilds))
    return " ".join(held[:: draw(st.sampled_from([1, -1]))])


def laid_tallies(profile):
    """Counts by melds that the profile can read. They may well raise findings."""
    others = _counts_of([book.key for book in profile.books if book.of == "other"])
    laid = st.lists(melds(profile), max_size=8)
    return _any_count(profile, melds=laid, books=others, other_cards=st.just(0) | card_points)


def tallies(profile):
    """Any tally that the profile can read: by points, by melds, or a bare total."""
    bare = _object(total=totals, went_out=st.booleans()).map(Tally.model_validate)
    return counted_tallies(profile) | laid_tallies(profile) | bare
