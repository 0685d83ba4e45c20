"""Rounds played out with shuffled decks. Nothing that can really happen may be refused or doubted."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import opening
from rules.game import Side
from rules.presets import PRESETS
from rules.tally import Tally
from tests.rules.strategies import profiles, seeded
from tests.rules.tables import played

NATURALS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
WILDS = ["2", "joker"]
DECK = [*NATURALS, "2"] * 4 + ["joker", "red", "black"] * 2

shapes = st.sampled_from([(2, 2), (3, 3), (2, 2, 2), (2, 3), (4, 4), (1, 1), (1, 1, 1), (1,) * 8])


def deal(profile, shape, luck):
    """The cards that pass through each side's hands: its piles, and two a turn until the round or the stock ends."""
    stock = DECK * profile.deal.decks_for(sum(shape))
    luck.shuffle(stock)
    seats = [side for side, players in enumerate(shape) for _ in range(players)]
    hands = [[] for _ in shape]
    for card, side in zip(stock, seats * (sum(profile.deal.piles) + 2 * luck.randrange(40)), strict=False):
        hands[side].append(card)
    return hands


def may_hold(rules, naturals, wilds):
    enough = {"twice": naturals >= 2 * wilds, "more": naturals > wilds, "equal": naturals >= wilds}[rules.naturals]
    return enough and (rules.max_wilds is None or wilds <= rules.max_wilds)


def meld(profile, hand, luck):
    size, melds = profile.melds.book_size, []
    wilds = [card for card in hand if card in WILDS]
    if profile.book_of("wilds") and len(wilds) >= size and luck.random() < 0.7:
        melds.append(tuple(wilds.pop() for _ in range(size)))
    for rank in NATURALS:
        books, rest = divmod(hand.count(rank), size)
        if books and profile.melds.books_grow != "no" and luck.random() < 0.5:
            melds.append((rank,) * hand.count(rank))
            continue
        melds += [(rank,) * size] * books
        added = max(n for n in range(min(size - rest, len(wilds)) + 1) if not n or may_hold(profile.melds, rest, n))
        if rest + added >= 3:
            melds.append((rank,) * rest + tuple(wilds.pop() for _ in range(added)))
    return melds


def book(profile, meld):
    if meld[0] in WILDS:
        return profile.book_of("wilds")
    if meld[-1] in WILDS:
        return profile.book_of("mixed")
    return profile.book_of(meld[0]) or profile.book_of("naturals")


def play_a_round(profile, shape, luck):
    """Each side's tally, and the melds behind it."""
    tallies, tables = [], []

    def worth(cards):
        return sum(profile.cards[rank] * count for rank, count in cards.items())

    def counted(cards):
        return dict(cards) if luck.random() < 0.5 and max(cards.values(), default=0) < 100 else worth(cards)

    for players, hand in zip(shape, deal(profile, shape, luck), strict=True):
        melds = meld(profile, hand, luck)
        if worth(Counter(card for each in melds for card in each)) < max(profile.opening(1, 0), 1):
            melds = []
        laid = Counter(card for each in melds for card in each)
        left = Counter(hand) - laid
        red, black = left.pop("red", 0), left.pop("black", 0)
        red_laid = 0 if profile.threes.red_laid is None else luck.randint(0, red)
        kinds = [book(profile, each) for each in melds if len(each) >= profile.melds.book_size]
        books = Counter(kind.key for kind in kinds if kind)
        out = bool(melds) and books >= Counter(profile.quota(1)) and not any(tally.went_out for tally in tallies)
        if out and players == 1:
            # What a player alone could not meld was discarded on the way.
            left, red, black = Counter(), red_laid, 0
        threes = {"red_laid": red_laid, "red_caught": red - red_laid, "black_caught": black}
        if luck.random() < 0.5:
            cards = {"melds": melds, "left": left}
        else:
            cards = {"books": books, "melded": counted(laid), "left": counted(left)}
        tallies.append(Tally(went_out=out, **cards, **threes))
        tables.append(melds)
    return tallies, tables


def findings(profile, shape, luck):
    tallies, tables = play_a_round(profile, shape, luck)
    sides = tuple(Side(("Player",) * players) for players in shape)
    openings = [opening.check(profile, melds, profile.opening(1, 0)) for melds in tables if melds]
    found = played(tallies, profile=profile, sides=sides).rounds[0].findings
    return [*found, *(finding for each in openings for finding in each.findings)]


@pytest.mark.parametrize("key", PRESETS)
@seeded
@given(shape=shapes, seed=st.integers(0, 2**32))
def test_a_legally_dealt_and_melded_table_raises_no_finding(key, shape, seed):
    assert findings(PRESETS[key], shape, random.Random(seed)) == []


@seeded
@given(profiles(), shapes, st.integers(0, 2**32))
def test_nor_does_it_under_any_house_rules(profile, shape, seed):
    # Dearer cards and bigger deals would pass the limits on a count, which is another matter.
    cards = {rank: value % 60 for rank, value in profile.cards.items()}
    small = profile.deal.model_copy(update={"decks": min(profile.deal.decks_for(sum(shape)), 6)})
    assert findings(profile.model_copy(update={"cards": cards, "deal": small}), shape, random.Random(seed)) == []


def test_the_dealt_tables_reach_every_kind_of_book_and_going_out():
    profile = PRESETS["hand-knee-foot"]
    tallies = [tally for seed in range(60) for tally in play_a_round(profile, (2, 2), random.Random(seed))[0]]
    assert {key for tally in tallies for key in tally.books} == {"clean", "dirty", "wild", "sevens", "fives"}
    assert any(tally.went_out for tally in tallies)
