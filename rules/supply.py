"""Doubts about a whole table that holds more than its decks do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from rules import cards
from rules.findings import Finding
from rules.profile import Profile
from rules.scoring import books_held, card_points, points_laid
from rules.tally import Tally
from rules.words import counted, number


def too_many_cards(profile: Profile, tallies: Sequence[Tally], players: int) -> list[Finding]:
    """At most one doubt about each field, so that one slip is said once."""
    decks = profile.deal.decks_for(players)
    found: dict[str, Finding] = {}
    all_by_melds = all(tally.melds is not None for tally in tallies)
    for about, what, held, in_a_deck in _demands(profile, tallies):
        if held > in_a_deck * decks:
            message = (
                f"The table has {number(held)} {what} in all, and there are only {number(in_a_deck * decks)} "
                f"in {counted(decks, 'deck')}. Check each team's count."
            )
            # Melds give the books and the cards alike, so too many of both is one slip.
            field = "melded" if all_by_melds and about == "books" else about
            found.setdefault(field, Finding("too_many_cards", message, about))
    return list(found.values())


def _demands(profile: Profile, tallies: Sequence[Tally]) -> Iterator[tuple[str, str, int, int]]:
    """The field to check, what is counted, how much the table holds, and how much one deck has."""
    laid, caught = sum(tally.red_laid for tally in tallies), sum(tally.red_caught for tally in tallies)
    yield "red_laid" if laid > caught else "red_caught", "red threes", laid + caught, cards.THREES_OF_A_COLOUR
    yield "black_caught", "black threes", sum(tally.black_caught for tally in tallies), cards.THREES_OF_A_COLOUR

    deck = {rank: cards.in_a_deck(rank) for rank in cards.RANKS}
    exact: Counter[str] = Counter()
    for tally in tallies:
        if tally.melds is not None:
            exact.update(chain.from_iterable(tally.melds))
            exact.update(tally.exact_left or {})
    for rank, held in exact.items():
        yield "melded", cards.plural(rank), held, deck[rank]
    points = sum(points_laid(profile, tally) + card_points(profile, tally.left) for tally in tallies)
    yield "melded", "card points", points, card_points(profile, deck)
    # Without melds, cards are counted in piles of one value, so a count under one rank may hold the others of its pile.
    piles = [pile for tally in tallies if tally.melds is None for pile in (tally.melded, tally.left)]
    by_rank = [pile for pile in piles if isinstance(pile, dict)]
    for group in cards.groups(profile.cards) if by_rank else ():
        held = sum(pile.get(rank, 0) for pile in (*by_rank, exact) for rank in group.ranks)
        yield "melded", f"cards worth {number(group.value)}", held, sum(deck[rank] for rank in group.ranks)

    books: Counter[str] = Counter()
    kinds = {book.key: book.of for book in profile.books}
    for tally in tallies:
        for key, held in books_held(profile, tally).items():
            books[kinds.get(key, "other")] += held
    size = profile.melds.book_size
    wilds = books["wilds"] * size + books["mixed"]
    yield "books", "wild cards in books", wilds, sum(deck[rank] for rank in cards.WILDS)
    for rank in filter(books.get, cards.NATURALS):
        yield "books", f"{cards.plural(rank)} in books", books[rank] * size, deck[rank]
    clean = sum(books[of] for of in ("naturals", *cards.NATURALS))
    naturals = clean * size + books["mixed"] * (size - profile.melds.most_wilds(size))
    yield "books", "natural cards in books", naturals, sum(deck[rank] for rank in cards.NATURALS)
    yield "books", "cards in books", (books.total() - books["other"]) * size, sum(deck.values())
    yield "books", "cards in books", books.total() * size, cards.DECK_SIZE
