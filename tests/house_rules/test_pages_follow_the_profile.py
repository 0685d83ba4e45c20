"""Under rules that share no value with Classic, every page shows their values."""

import json
from urllib.parse import urlsplit

import pytest
from django.urls import reverse

from rules import cards
from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import edit
from tests.pages import visit
from tests.rules.tables import house
from tests.table.scoring import WENT_OUT, board, count_page, enter, totals

pytestmark = pytest.mark.slow

ODD = house(
    name="Odd",
    notes="No <b>table talk</b>.",
    rounds=[{"opening": 77}],
    cards=dict.fromkeys(cards.NATURALS, 13) | {"2": 31, "joker": 61},
    melds={"book_size": 6, "naturals": "equal", "max_wilds": None, "books_grow": "any"},
    books=[{"key": "run", "name": "Run", "of": "other", "points": 811}],
    threes={"red_laid": 113, "red_caught": -211, "black_caught": -17},
    to_go_out={"run": 1},
    going_out=419,
    extras=[{"key": "sweep", "name": "Sweep", "points": 43, "per": "side"}],
)


@pytest.fixture
def odd(owner):
    return made_up.game(owner, house_rules=profiles.add(values=ODD, reason="", by=owner).profile_id)


def test_the_count_page_and_its_price_list_carry_the_profiles_values_alone(phone, odd):
    page = count_page(phone, odd)
    prices = json.loads(page.soup.select_one("#prices").string)
    paid = [each.get("points", each.get("each")) for part in ("books", "prices", "milestones") for each in prices[part]]
    assert {*paid, prices["rounds"][0]["going_out"]} == {811, 113, -211, -17, 419, 43}
    assert set(prices["values"].values()) == {13, 31, 61}
    assert "Run books 811" in page.text
    assert "Clean" not in page.text


def test_a_count_is_scored_by_the_profile(phone, odd):
    counts = {"books-run": 1, "red_laid": 2, "red_caught": 1, "black_caught": 1, "extras-sweep": 1}
    enter(phone, odd, counts | {"melded": 2 * 61, "went_out": True})
    assert totals(phone, odd) == [811 + 2 * 113 - 211 - 17 + 43 + 2 * 61 + 419, 0]


def test_the_opening_check_follows_the_profiles_cards_minimum_and_melds(phone, odd):
    page = board(phone, odd).follow("Can we open?")
    for card in "KK22":
        page = page.press(card)
    assert f"{2 * 13 + 2 * 31} of 77" in page.text
    assert "That opens." in page.text


def test_the_rules_card_is_one_tap_from_the_scoreboard_and_has_the_clubs_notes(phone, odd):
    text = board(phone, odd).follow("Rules card").text
    for words in ("opens with 77", "needs 1 run, and scores 419", "811", "costs 211", "61", "No <b>table talk</b>."):
        assert words in text
    assert "500" not in text


def test_the_blank_sheet_has_the_profiles_lines(phone, odd):
    text = visit(phone, reverse("blank-sheet", args=[odd.version.profile_id])).text
    assert all(words in text for words in ("Run books 811", "Sweep 43", "77"))


def test_a_games_card_stays_as_it_was_when_the_rules_are_edited(phone, odd):
    assert "scores 1,000" in edit(phone, odd.version.profile, {"going_out": 1000}).text
    assert "scores 419" in board(phone, odd).follow("Rules card").text


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ({"melded": 45}, "a team opens with 50"),
        ({"books-clean": 1, "melded": 0}, "a team opens with 50"),
        (WENT_OUT | {"books-wild": 0}, "Going out needs 2 clean, 2 dirty, 1 wild"),
        ({"melded": 612}, "Joker: 50"),
        ({"melded": 50, "books-wild": 1}, "those in books too"),
        ({"melded": 50, "red_caught": 11}, "Use 5 decks"),
    ],
)
def test_a_finding_links_to_its_rule(phone, game, typed, rule):
    card = enter(phone, game, typed).follow("See the rule")
    assert rule in card.texts(f"#{urlsplit(card.url).fragment}")[0]


def test_empty_boxes_that_were_drawn_for_one_table_round_or_version_are_not_used_for_another(phone, owner, profile):
    def going_out(game, round_number=1):
        return count_page(phone, game, round_number).texts("[data-about=went_out]")

    before = made_up.game(owner, house_rules=profile.id)
    assert going_out(before) == ["We went out +100"]
    edit(phone, profile, {"going_out": 200, "rounds.1.going_out": 300})
    after = made_up.game(owner, house_rules=profile.id)
    assert going_out(after) == ["We went out +200"]
    assert going_out(made_up.game(owner, ("Eve", "Finn"), profile.id)) == ["I went out +200"]
    assert going_out(made_up.play(after, owner, [900, 400]), 2) == ["We went out +300"]
