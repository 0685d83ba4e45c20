"""What a player does to count by melds. Keys are found by the names that a screen reader gives them."""

from collections import Counter

from playwright.sync_api import expect

from rules import cards
from tests.browser import table

PHONE = {"viewport": {"width": 390, "height": 664}, "way": None}
"""What an iPhone shows of a page, on a phone that has chosen no way of counting."""
THREES = {"red_caught": "Red three", "black_caught": "Black three"}
NEXT = "Next: cards left"


def key(page, name):
    return table.button(page, name)


def keys_for(meld, book=7):
    """The fewest keys that lay a meld, where books of this size have a key for each smaller size."""
    rank = meld[0] if meld[0] in cards.NATURALS else "2"
    wilds = [f"+ {cards.name(card)}" for card in meld if card != rank]
    first = "Wild" if rank == "2" else cards.plural(rank).capitalize()
    if len(meld) < book:
        return [first, str(meld.count(rank)), *wilds]
    return [first, *[f"{book + 1}+, one more card at each tap"] * (len(meld) - book), *wilds]


def keys_for_hand(tally):
    held = Counter({cards.name(rank).capitalize(): count for rank, count in (tally.left or {}).items()})
    return [*held.elements(), *(name for field, name in THREES.items() for _ in range(getattr(tally, field)))]


def controls(page, tally, book=7):
    """Each thing to touch, in order, for a whole count up to its Save."""
    for name in [*(name for meld in tally.melds for name in keys_for(meld, book)), NEXT, *keys_for_hand(tally)]:
        yield key(page, name)
    if tally.red_laid:
        yield table.chip(page, table.RED_LAID, tally.red_laid)
    if tally.went_out:
        yield table.field(page, table.OUT)


def press(page, *names):
    for name in names:
        key(page, name).click()


def lay(page, *melds, book=7):
    for meld in melds:
        press(page, *keys_for(meld.split(), book))


def piles(page):
    return page.get_by_role("group", name="Piles on the table").get_by_role("button")


def expect_piles(page, *starts):
    """By how each one's name starts."""
    expect(piles(page)).to_have_count(len(starts))
    names = [pile.get_attribute("aria-label") for pile in piles(page).all()]
    assert [name[: len(start)] for name, start in zip(names, starts, strict=True)] == list(starts)
