"""A profile as plain data, so that a phone can score by looking up, adding and comparing."""

from rules import cards, limits, melds
from rules.findings import cheapest
from rules.profile import SMALLEST_MELD, Profile
from rules.sayings import SAYINGS
from rules.scoring import prices
from rules.words import counted


def price_list(profile: Profile) -> dict[str, object]:
    """The last entry of `rounds`, and of `most_wilds`, stands for all that come after it."""
    made = {rank: melds.clean_book(profile, rank) for rank in cards.NATURALS}
    made |= {of: profile.book_of(of) for of in ("mixed", "wilds")}
    names = {rank: [cards.name(rank), cards.plural(rank), cards.one(rank)] for rank in cards.RANKS}
    return {
        "naturals": cards.NATURALS,
        "wilds": cards.WILDS,
        "values": profile.cards,
        "names": names | {"wilds": ["wild", "wilds", "a wild"]},
        "melds": {
            "shortest": SMALLEST_MELD,
            "book": profile.melds.book_size,
            "longest": melds.longest(profile, all_wild=False),
            "longest_wild": melds.longest(profile, all_wild=True),
            "most_wilds": _most_wilds(profile),
            "make": {of: book.key for of, book in made.items() if book},
        },
        "books": [
            {
                "key": book.key,
                "name": book.noun(1),
                "word": book.word(1),
                "words": book.word(2),
                "points": book.points,
                "opens": profile.helps_to_open(book),
            }
            for book in profile.books
        ],
        "prices": [
            {"part": each.part, "key": each.key, "each": each.each} for each in prices(profile) if each.part != "books"
        ],
        "milestones": [each.model_dump() for each in profile.milestones],
        "rounds": [
            {"opening": each.opening, "quota": profile.quota(number), "going_out": profile.going_out_bonus(number)}
            for number, each in enumerate(profile.rounds, 1)
        ],
        "bands": [band.model_dump() for band in profile.opening_by_score],
        "end": {"play_to": profile.play_to, "extra_round": profile.tie == "extra_round", "last": profile.most_rounds},
        "most": {"melds": limits.MELDS, "cards": limits.COUNT},
        "says": melds.FAULTS | melds.NAMES,
    }


def for_a_whole_game(profile: Profile) -> dict[str, object]:
    """With what a phone needs to judge counts by itself. `most_extras` goes by the number of players in a side."""
    sizes, cut = range(1, limits.PLAYERS_IN_A_SIDE + 1), profile.exact_cut
    return price_list(profile) | {
        "name": profile.name,
        "cheapest": {book.key: cheapest(profile, book) for book in profile.books},
        "most_extras": {extra.key: [extra.most(size) for size in sizes] for extra in profile.extras},
        "cut": cut and {"key": cut.key, "name": cut.name},
        "limits": {"rounds": limits.ROUNDS, "count": limits.COUNT, "points": limits.CARD_POINTS, "total": limits.TOTAL},
        "sayings": SAYINGS,
    }


def _most_wilds(profile: Profile) -> list[tuple[int, str]]:
    """By a meld's size, as a number and in words."""
    most = [profile.melds.most_wilds(size) for size in range(limits.COUNT + 1)]
    return [(wilds, counted(wilds, "wild")) for wilds in most[: most.index(most[-1]) + 1]]
