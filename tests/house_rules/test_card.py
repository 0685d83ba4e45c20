"""The rules card's figures, and the blank score sheet."""

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template
from django.urls import reverse
from hypothesis import given, settings

from rules import cards
from rules.presets import CLASSIC, PRESETS
from rules.summary import summary
from rules.words import number
from scorekeeper.services import profiles
from tests.pages import text_of, visit
from tests.rules import strategies
from tests.rules.tables import house

BY_ROUND = house(name="Steps", rounds=[{"opening": 50, "to_go_out": {"clean": 1}}, {"opening": 90, "going_out": 400}])


def drawn(rules):
    html = Template("{% load rules_card %}{% rules_card rules %}").render(Context({"rules": rules}))
    return BeautifulSoup(html, "html.parser")


def figures(card, key):
    return [text_of(each) for each in card.select(f"#{key} .glance li")]


def blank_sheet(phone, owner, rules):
    profile = profiles.add(values=rules, reason="", by=owner).profile
    return visit(phone, reverse("blank-sheet", args=[profile.id]))


def test_the_card_leads_with_the_openings_books_and_card_values():
    card = drawn(CLASSIC)
    assert [each["id"] for each in card.select("section")][:3] == ["opening", "books", "cards"]
    assert figures(card, "opening") == ["Round 1 50", "Round 2 90", "Round 3 120", "Round 4 150"]
    assert figures(card, "books")[0] == "K♥\ufe0e Clean no wilds 500"
    assert figures(card, "cards")[2:] == ["8 9 10 J Q K 10", "4 5 6 7 5"]


def test_bands_and_quotas_by_round_have_their_tables():
    card = drawn(PRESETS["ten-thousand"])
    assert figures(card, "opening")[:2] == ["Under 2,500 50", "From 2,500 90"]
    assert "By a team's total before the round" in card.text
    assert figures(drawn(BY_ROUND), "going-out") == ["Round 1 1 clean +100", "Round 2 2 clean, 2 dirty, 1 wild +400"]


@settings(strategies.seeded, max_examples=25)
@given(strategies.profiles())
def test_any_card_shows_each_rank_and_book_and_gives_a_screen_reader_every_sentence(rules):
    card = drawn(rules)
    assert len(card.select("#cards .playing-card")) == len(cards.RANKS)
    assert [each.text for each in card.select("#books .gold")] == [number(book.points) for book in rules.books]
    for section in summary(rules):
        heard = card.select(f"#{section.key} > p:not([aria-hidden])")
        assert " ".join(each.text for each in heard).split() == " ".join(section.sentences).split()


def test_a_printed_card_names_the_club_and_the_date(phone, club, profile, game):
    today = club.today()
    for address in (profile.get_absolute_url(), reverse("game-rules", args=[game.id])):
        assert visit(phone, address).texts(".on-paper") == [f"· Thursday · {today.day} {today:%B %Y}"]


def test_the_blank_sheet_has_the_quota_and_the_points_for_going_out(phone, owner):
    page = blank_sheet(phone, owner, house(name="Ours", going_out=250))
    assert "Going out needs 2 clean, 2 dirty, 1 wild" in page.text
    assert "Went out 250" in page.texts("tr")
    page = blank_sheet(phone, owner, BY_ROUND)
    assert "In round 1, going out needs 1 clean" in page.text
    assert "Went out 100 400" in page.texts("tr")


def test_the_blank_sheet_has_room_for_as_many_teams_as_a_game(phone, profile):
    page = visit(phone, reverse("blank-sheet", args=[profile.id]))
    assert [len(page.follow(teams).soup.select("table")) for teams in "238"] == [2, 3, 8]


@pytest.mark.parametrize("teams", ["0", "9", "lots"])
def test_an_address_with_no_good_number_of_teams_gives_two(phone, profile, teams):
    assert len(visit(phone, reverse("blank-sheet", args=[profile.id], query={"teams": teams})).texts("table")) == 2


def test_a_long_games_rounds_go_on_in_another_table(phone, owner):
    page = blank_sheet(phone, owner, house(name="Long", rounds=[{"opening": 0}] * 9))
    assert page.texts("thead")[::2] == ["Team 1: 1 2 3 4 5 6 7", "Team 1: 8 9"]
