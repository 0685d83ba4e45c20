"""The rules card: a profile in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules import cards
from rules.profile import RED_LAID, SMALLEST_MELD, Book, Deal, Milestone, Profile
from rules.words import counted, listed, number, signed

NATURALS = {
    "twice": "at least twice as many naturals as wilds",
    "more": "more naturals than wilds",
    "equal": "at least as many naturals as wilds",
}
BOOKS_GROW = {
    "no": "A finished book takes no more cards",
    "naturals": "Naturals may be added to a finished book",
    "any": "Naturals and wilds may be added to a finished book",
}
BOOK_OF = {"naturals": "no wilds", "mixed": "some wilds", "wilds": "all wilds"}
BOOK_OF |= {rank: f"natural {cards.plural(rank)}" for rank in cards.NATURALS} | {"other": "another kind"}
PER = {"player": "once a player", "side": "once a team", "any": "any number of times"}
TIE = {"shared": "Equal totals share the win", "extra_round": "A tie for first plays one more round"}
_WHO_GOES_OUT = (
    "One team goes out in a round, or nobody if the stock runs out. Only a partner can be left holding cards."
)
_HOW_CARDS_COUNT = "Add the cards laid, those in books too. Take off the cards left."

SECTION_OF_FINDING = {
    "below_opening": "opening",
    "never_opened": "opening",
    "illegal_meld": "melds",
    "odd_meld": "melds",
    "two_out": "going-out",
    "books_short": "going-out",
    "cards_left": "going-out",
    "too_few_points": "cards",
    "odd_points": "cards",
    "too_many_cards": "deal",
    "after_end": "winning",
    "cut_noted": "extras",
    "left_blank": "cards",
    "laid_blank": "opening",
}


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    sentences: list[str]
    of_figures: int = 0
    """How many of the first sentences only give figures, which a table could show in their place."""


def summary(profile: Profile) -> list[Section]:
    sections = [
        _figures("opening", "Opening", _opening(profile), _how_to_open(profile)),
        _figures("going-out", "Going out", _going_out(profile), _WHO_GOES_OUT),
        _figures("books", "Books", _books(profile)),
        _figures("threes", "Threes", _threes(profile)),
        _figures("cards", "Card values", _cards(profile), _HOW_CARDS_COUNT),
        Section("extras", "Extras", list(_extras(profile))),
        Section("melds", "Melds", list(_melds(profile))),
        Section("deal", "The deal", list(_deal(profile))),
        Section("winning", "Winning", list(_winning(profile))),
        Section("notes", "Notes", [line for line in profile.notes.splitlines() if line.strip()]),
    ]
    return [section for section in sections if section.sentences]


def _figures(key: str, title: str, figures: Iterator[str], *then: str) -> Section:
    first = list(figures)
    return Section(key, title, [*first, *then], len(first))


def made_of(book: Book) -> str:
    return {"naturals": "with ", "mixed": "with ", "wilds": ""}.get(book.of, "of ") + BOOK_OF[book.of]


def decks(deal: Deal) -> str:
    if isinstance(deal.decks, int):
        return counted(deal.decks, "deck")
    more = deal.decks.players_plus
    return "a deck for each player" + (f", {'plus' if more > 0 else 'less'} {abs(more)}" if more else "")


def countable(profile: Profile) -> dict[str, str]:
    """What a milestone can add up, by key."""
    books = {book.key: book.noun() for book in profile.books}
    return books | {extra.key: extra.name for extra in profile.extras} | {RED_LAID: "Red threes laid"}


def milestone_needs(profile: Profile, milestone: Milestone) -> str:
    names = countable(profile)
    return f"{milestone.at_least} or more {listed(names[key].lower() for key in milestone.count)}"


def _opening(profile: Profile) -> Iterator[str]:
    if profile.opening_by_score:
        first, *later = profile.opening_by_score
        steps = [f"{number(band.opening)} from {number(band.start)}" for band in later]
        then = f", then {listed(steps)}, by its total before the round" if later else ""
        yield f"A team opens with {number(first.opening)}{then}."
    elif len({each.opening for each in profile.rounds}) == 1:
        yield f"A team opens with {number(profile.rounds[0].opening)} in every round."
    else:
        yield f"Round by round, a team opens with {listed(number(each.opening) for each in profile.rounds)}."


def _how_to_open(profile: Profile) -> str:
    bonuses = "Book bonuses count, and red threes don't" if profile.books_count_to_open else "Only card values count"
    return f"A team lays that much in one turn. {bonuses}. Of a discard pile, only the top card counts."


def _going_out(profile: Profile) -> Iterator[str]:
    terms = [
        f"needs {profile.books_in_words(profile.quota(at))}, and scores {number(profile.going_out_bonus(at))}"
        for at in range(1, len(profile.rounds) + 1)
    ]
    if len(set(terms)) == 1:
        yield f"Going out {terms[0]}."
    else:
        yield from (f"In round {at}, going out {each}." for at, each in enumerate(terms, 1))


def _books(profile: Profile) -> Iterator[str]:
    return (f"{book.noun()}, {made_of(book)}: {number(book.points)}." for book in profile.books)


def _threes(profile: Profile) -> Iterator[str]:
    laid = profile.threes.red_laid
    yield "Red threes are never laid." if laid is None else f"A red three laid scores {number(laid)}."
    for colour, points in (("red", profile.threes.red_caught), ("black", profile.threes.black_caught)):
        yield f"A {colour} three caught in hand or foot costs {number(-points) if points else 'nothing'}."


def _cards(profile: Profile) -> Iterator[str]:
    return (f"{group.label}: {number(group.value)} each." for group in cards.groups(profile.cards))


def _extras(profile: Profile) -> Iterator[str]:
    for extra in profile.extras:
        yield f"{extra.name}: {signed(extra.points)}, {PER[extra.per]} in a round."
    for each in profile.milestones:
        yield f"{each.name}: {signed(each.points)}, once a round, for {milestone_needs(profile, each)}."


def _melds(profile: Profile) -> Iterator[str]:
    melds = profile.melds
    yield f"A meld is {SMALLEST_MELD} or more of one rank, never threes. Twos and jokers are wild."
    most = "" if melds.max_wilds is None else f", and at most {counted(melds.max_wilds, 'wild')}"
    alone = "may" if profile.book_of("wilds") else "never"
    yield f"It needs {NATURALS[melds.naturals]}{most}. Wilds alone {alone} make a meld."
    yield f"A book is {melds.book_size} cards. {BOOKS_GROW[melds.books_grow]}."


def _deal(profile: Profile) -> Iterator[str]:
    deal = profile.deal
    piles = f"{'piles' if len(deal.piles) > 1 else 'a pile'} of {listed(map(str, deal.piles))}"
    yield f"Use {decks(deal)}, with jokers. Each player gets {piles}. The deal passes left."
    if deal.discards_taken:
        yield f"Picking up the discard pile takes {counted(deal.discards_taken, 'card')}."


def _winning(profile: Profile) -> Iterator[str]:
    if profile.play_to is None:
        yield f"The highest total after {counted(len(profile.rounds), 'round')} wins."
    else:
        yield f"The game ends with the round in which a team reaches {number(profile.play_to)}. The highest wins."
        if len(profile.rounds) > 1:
            yield f"Later rounds are played like round {len(profile.rounds)}."
    yield f"{TIE[profile.tie]}."
