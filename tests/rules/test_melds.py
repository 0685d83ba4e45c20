"""A tally that is counted by its melds."""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import limits
from rules.entry import keeping_cards
from rules.presets import CLASSIC, PRESETS
from rules.reading import read
from rules.scoring import books_held, breakdown, in_points, points_laid, score
from rules.tally import Tally, misfits
from tests.made_up import LAID_OUT, LAID_OUT_SCORES
from tests.rules.strategies import laid_tallies, profiles, seeded
from tests.rules.tables import house, played, refusal

KINGS = "K K K K K K K"
RUN = {"key": "run", "name": "Run", "of": "other", "points": 1300}
RUNS = house(books=[*CLASSIC.as_json()["books"], RUN])


def refused(**given):
    return refusal(lambda data: read(Tally, data), given)


def found(*tallies, profile=CLASSIC):
    return played((*tallies, None)[:2], profile=profile).rounds[0].findings


def said(*tallies, profile=CLASSIC):
    return [finding.message for finding in found(*tallies, profile=profile)]


def added_up(profile, tally):
    """The books and the card points, from the written rules and the melds as they are spelt."""
    books, points = Counter(tally.books), tally.other_cards
    for spelt in tally.as_json()["melds"]:
        pile = spelt.split()
        naturals = [card for card in pile if card not in ("2", "joker")]
        points += sum(profile.cards[card] for card in pile)
        kinds = ["wilds"] if not naturals else ["mixed"] if naturals != pile else [naturals[0], "naturals"]
        priced = [book.key for kind in kinds for book in profile.books if book.of == kind]
        if len(pile) >= profile.melds.book_size:
            books.update(priced[:1])
    return dict(books), points


def test_the_laid_out_round_is_a_base_and_a_count():
    ours, theirs = (breakdown(CLASSIC, tally) for tally in LAID_OUT)
    assert (ours.base, ours.count) == (3700 - 5, 750 - 25)
    assert (theirs.base, theirs.count) == (1200 - 105, 360 - 120)
    assert (ours.total, theirs.total) == LAID_OUT_SCORES == (4420, 1335)


def test_a_milestone_counts_the_books_that_melds_make():
    profile = house(milestones=[{"name": "Two books", "count": ["clean", "dirty"], "at_least": 2, "points": 250}])
    assert score(profile, Tally(melds=[KINGS, "4 4 4 4 4 4 2"])) == 570 + (6 * 5 + 20 + 300) + 250


def test_a_book_of_a_kind_that_the_rules_lack_scores_only_its_cards():
    profile = house(books=[{"key": "clean", "name": "Clean", "of": "naturals", "points": 500}], to_go_out={})
    assert score(profile, Tally(melds=["K K K K K K 2"])) == 6 * 10 + 20


def test_a_meld_is_spelt_as_for_an_opening_and_kept_with_its_naturals_first():
    assert Tally(melds=["Joker, king,2  k"]).as_json() == {"melds": ["K K 2 joker"]}


def test_no_melds_is_still_a_count_by_melds():
    assert Tally(melds=[]).as_json() == {"melds": []}
    assert (Tally(melds=[], left={"8": 1}).exact_left, Tally(melds=[]).exact_left) == ({"8": 1}, {})
    assert (Tally(left={"8": 1}).exact_left, Tally(melds=[], left=10).exact_left) == (None, None)


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ({"melds": [KINGS], "melded": 70}, "leave melded out"),
        ({"melds": [], "melded": 0}, "leave melded out"),
        ({"melds": [], "total": 70}, "a total stands alone"),
        ({"other_cards": 50}, "other_cards goes with melds"),
        ({"melds": [], "other_cards": -5}, "other_cards: must be at least 0"),
        ({"melds": KINGS}, "melds: must be a list"),
        ({"melds": [["K", "K", "K"]]}, "melds[0]: must be text"),
        ({"melds": [KINGS, None]}, "melds[1]: must be text"),
        ({"melds": [" "]}, "melds[0]: a meld needs cards"),
        ({"melds": ["K K 1"]}, "melds[0]: '1' is not a card"),
        ({"melds": ["K K Q"]}, "melds[0]: A meld is of one rank, and this has kings and queens"),
        ({"melds": ["3 3 3"]}, "melds[0]: Threes are never melded"),
        ({"melds": ["K " * (limits.COUNT + 1)]}, "melds[0]: can have at most 99 cards, not 100"),
        ({"melds": [KINGS] * (limits.MELDS + 1)}, "melds: can have at most 99 entries"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(given, says):
    assert says in refused(**given)


def test_the_largest_table_is_scored_whole():
    tally = Tally(melds=["joker " * limits.COUNT] * limits.MELDS, other_cards=limits.CARD_POINTS)
    assert played((tally, None)).totals[0] == 99 * (99 * 50 + 1500) + 99_999


def test_beside_melds_only_other_books_are_counted():
    assert list(misfits(RUNS, Tally(melds=[], books={"run": 1}))) == []
    assert [fault.place for fault in misfits(RUNS, Tally(melds=[], books={"clean": 1}))] == [("books", "clean")]


def test_melds_that_a_correction_by_points_kept_can_be_stored():
    typed = Tally(books={"clean": 1}, melded=70, red_laid=1)
    kept = keeping_cards(CLASSIC, Tally(melds=[KINGS]), typed)
    assert Tally.model_validate(kept).as_json() == {"melds": [KINGS], "red_laid": 1}


@pytest.mark.parametrize(
    ("rules", "pile", "says"),
    [
        ("classic", "Q Q", "2 queens: A meld needs 3 cards, and this has 2."),
        ("classic", "Q Q Q Q Q Q Q Q", "8 queens: A book stops at 7 cards, and this has 8."),
        ("classic", "Q Q 2 2", "2 queens, 2 twos: A meld of 4 cards can hold 1 wild, and this has 2."),
        ("classic", "A A A A", "4 aces: You already have an unfinished meld of aces."),
        ("eleven", "2 2 2", "3 twos: These rules have no melds of wilds alone."),
        ("hand-knee-foot", "2 2 2 2 2 2 2 2", "8 twos: Only naturals go on a book past 7 cards."),
    ],
)
def test_an_odd_meld_is_named_and_doubted(rules, pile, says):
    (finding,) = found(Tally(melds=["A A A", pile]), profile=PRESETS[rules])
    assert (finding.code, finding.level) == ("odd_meld", "doubt")
    assert finding.message.startswith(says)


def test_books_help_to_open_only_where_the_rules_say_so():
    fours = Tally(melds=["4 4 4 4 4 4 4"])
    assert [finding.code for finding in found(fours)] == ["below_opening"]
    assert not found(fours, profile=house(books_count_to_open=True))


def test_going_out_is_checked_against_the_books_that_the_melds_make():
    (message,) = said(Tally(melds=[KINGS, "9 9 9 9 9 9", "A A A A A 2 2"], went_out=True))
    assert "short of 1 clean, 1 dirty, 1 wild" in message


def test_a_run_with_no_cards_is_asked_for_their_points():
    (message,) = said(Tally(melds=[], books={"run": 1}), profile=RUNS)
    assert "enter the points of the cards in your other books" in message


def test_one_rank_is_added_up_over_every_team_and_the_cards_left():
    ours = Tally(melds=[KINGS, KINGS])
    assert not found(ours, Tally(melds=[], left={"K": 5 * 4 - 14}))
    (message,) = said(ours, Tally(melds=[], left={"K": 5 * 4 - 14 + 1}))
    assert "21 kings in all, and there are only 20 in 5 decks" in message


def test_a_rank_that_stands_for_its_value_is_not_taken_as_exact():
    assert not found(Tally(melds=[KINGS, KINGS]), Tally(left={"K": 12}))


def test_too_many_books_of_one_rank_is_said_once():
    (message,) = said(Tally(melds=["7 7 7 7 7 7 7"] * 4), profile=PRESETS["hand-knee-foot"])
    assert "28 sevens in all, and there are only 24 in 6 decks" in message


@seeded
@given(st.data(), profiles())
def test_any_piles_give_the_books_and_points_that_the_rules_add_up_to(data, profile):
    tally = data.draw(laid_tallies(profile))
    assert (books_held(profile, tally), points_laid(profile, tally)) == added_up(profile, tally)


@seeded
@given(st.data(), profiles(), st.integers(1, 7))
def test_any_piles_score_the_same_as_their_count_by_points(data, profile, number):
    tally = data.draw(laid_tallies(profile))
    books, points = added_up(profile, tally)
    typed = tally.model_copy(update={"melds": None, "other_cards": 0, "books": books, "melded": points})
    assert in_points(profile, tally) == typed
    assert breakdown(profile, tally, number) == breakdown(profile, typed, number)


@seeded
@given(st.data(), profiles())
def test_any_piles_come_back_from_json_as_they_were(data, profile):
    tally = data.draw(laid_tallies(profile))
    assert read(Tally, json.loads(json.dumps(tally.as_json()))) == tally
    assert list(misfits(profile, tally)) == []
