"""The rules card's sentences."""

import re

import pytest
from hypothesis import given

from rules.findings import books_short
from rules.presets import PRESETS
from rules.pricelist import price_list
from rules.summary import SECTION_OF_FINDING, summary
from rules.tally import Tally
from tests.rules.strategies import profiles, seeded
from tests.rules.tables import house

FINDINGS = {"below_opening", "never_opened", "two_out", "illegal_meld", "books_short"}
FINDINGS |= {"too_few_points", "too_many_cards", "odd_points", "cards_left", "after_end"}


def card(profile):
    return {section.key: " ".join(section.sentences) for section in summary(profile)}


@pytest.mark.parametrize(
    ("key", "section", "words"),
    [
        ("classic", "opening", "Round by round, a team opens with 50, 90, 120 and 150."),
        ("classic", "going-out", "Going out needs 2 clean, 2 dirty, 1 wild, and scores 100."),
        ("classic", "melds", "twice as many naturals as wilds, and at most 2 wilds. Wilds alone may make a meld."),
        ("classic", "winning", "The highest total after 4 rounds wins."),
        ("eleven", "threes", "Red threes are never laid. A red three caught in hand or foot costs 300."),
        ("eleven", "extras", "Exact cut: +300, once a player in a round."),
        ("seven-hundred", "going-out", "needs no books"),
        ("kitchen-table", "deal", "Use a deck for each player, plus 1, with jokers."),
        ("hand-knee-foot", "books", "Sevens books, of natural sevens: 5,000."),
        ("hand-knee-foot", "extras", "+300, once a round, for 7 or more red threes laid."),
        ("ten-thousand", "opening", "opens with 50, then 90 from 2,500, 120 from 5,000 and 150 from 7,500"),
        ("ten-thousand", "cards", "4 to 9: 5 each."),
        ("ten-thousand", "threes", "A black three caught in hand or foot costs nothing."),
        ("ten-thousand", "winning", "a team reaches 10,000"),
    ],
)
def test_the_card_says_what_the_profile_does(key, section, words):
    assert words in card(PRESETS[key])[section]


def test_going_out_is_told_round_by_round_when_it_changes():
    profile = house(rounds=[{"opening": 50, "to_go_out": {"clean": 1}}, {"opening": 50, "going_out": 400}])
    assert (
        "In round 1, going out needs 1 clean, and scores 100. In round 2, going out needs 2"
        in card(profile)["going-out"]
    )
    assert "opens with 50 in every round" in card(profile)["opening"]


def test_a_section_with_nothing_to_say_is_left_out():
    assert not {"extras", "notes"} & card(house(notes="")).keys()


@seeded
@given(profiles())
def test_every_finding_has_its_section_on_any_card(profile):
    assert {SECTION_OF_FINDING[code] for code in FINDINGS} <= card(profile).keys()


@pytest.mark.parametrize(
    ("name", "one", "two"),
    [
        ("Book of sevens", "1 book of sevens", "2 books of sevens"),
        ("Red books", "1 red book", "2 red books"),
        ("Bookend", "1 bookend", "2 bookend"),
    ],
)
def test_a_book_with_the_word_in_its_name_is_counted_without_doubling_it(name, one, two):
    profile = house(books=[{"key": "own", "name": name, "of": "7", "points": 900}], to_go_out={"own": 2})
    assert f"Going out needs {two}, and" in card(profile)["going-out"]
    assert (
        f"needs {two}, and you are short of {one}."
        in books_short(profile, Tally(books={"own": 1}, went_out=True), 1).message
    )
    (book,) = price_list(profile)["books"]
    assert [f"1 {book['word']}", f"2 {book['words']}"] == [one, two]
    assert len(re.findall(r"\bbooks?\b", card(profile)["books"].lower())) == 1
