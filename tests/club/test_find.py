"""Finding games by player, date or note."""

import random
from datetime import date
from urllib.parse import quote

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rules.game import Side
from scorekeeper.forms.find import LONGEST, terms
from scorekeeper.models import Player
from scorekeeper.presenters.game_lists import GAMES_A_PAGE
from scorekeeper.queries.find import When
from scorekeeper.services import games, substitutes
from tests import made_up
from tests.night import nights
from tests.pages import visit

TODAY = date(2026, 3, 1)


def search(phone, text):
    return visit(phone, "/").follow("Find").fill({"Player, date or note": text}).press("Find")


def listed(page):
    return [link["href"] for link in page.soup.select("a.game")]


def start(owner, day, *sides, note=""):
    return games.start(details=games.Details(sides, day, note=note), house_rules="classic", by=owner)


def test_games_are_found_as_people_type(owner, club, phone):
    played = {
        "july": start(owner, date(2026, 7, 1), Side(("Ed", "Zoë"), "Les Éclairs"), Side(("Mary Ann", "June"))),
        "january": start(owner, date(2026, 1, 7), Side(("Edna",)), Side(("Zoë",)), note="CAFÉ, 100% fun"),
        "june": start(owner, date(2025, 6, 7), Side(("Mary", "Ann")), Side(("Ed", "Søren"))),
        "undated": start(owner, None, Side(("Edna",)), Side(("Ольга",))),
    }
    seen = substitutes.Seen(club.players.get(name="Søren").id, played["june"].revision)
    substitutes.sit_in(game=played["june"], seen=seen, newcomer=substitutes.Newcomer("Kit", from_round=4), by=owner)
    games.delete(game=start(owner, None, Side(("Ed",), "Éclairs"), Side(("Zoë",))), deleted=True, by=owner)
    made_up.game(made_up.club("Sunday"), ("Ed", "Zoë"))
    expected = {
        "ZOË": "july january",
        "zoe": "july january",
        "soren": "june",
        "ОЛЬ": "undated",
        "ed": "july june",
        "edn": "january undated",
        "Zoe and Ed": "july",
        "edna/zoe": "january",
        "Ann & Kit": "june",
        "mary ann": "july",
        "éCLAIR": "july",
        "café 100%": "january",
        "_": "",
        "June": "july june",
        "7 Jan": "january",
        "1/7": "july january",
        "Ed 2025": "june",
        "zoe in January 2026": "january",
        "Ed 7 Jan 2026": "",
        "saturday": "june",
    }
    names, address = (
        {game.get_absolute_url(): name for name, game in played.items()},
        reverse("find-games", args=[club.id]),
    )
    found = {text: " ".join(map(names.get, listed(visit(phone, f"{address}?q={quote(text)}")))) for text in expected}
    assert found == expected


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        (["7 Jan", "jan 7", "7th of January", "Jan. 7th", "7jan", "7-Jan"], [When(None, 1, 7)]),
        (["January 2026", "jan 2026", "2026-01", "1/2026", "Jan-2026"], [When(2026, 1)]),
        (["2026-01-07", "7 January 2026", "Jan 7, 2026", "7-Jan-26", "20260107"], [When(2026, 1, 7)]),
        (["1/7", "7/1", "07.01."], [When(None, 1, 7), When(None, 7, 1)]),
        (["1/7/26", "7.1.2026"], [When(2026, 1, 7), When(2026, 7, 1)]),
        (["19/11", "11/19"], [When(None, 11, 19)]),
        (["29 Feb"], [When(None, 2, 29)]),
        (["2026", "2026-"], [When(2026)]),
        (["sept", "September"], [When(month=9)]),
        (["yesterday"], [When(2026, 2, 28)]),
        (["2026-02-30", "13/13", "12130"], []),
    ],
)
def test_a_date_is_read_every_way_that_it_could_be_meant(texts, meant):
    for text in texts:
        assert [list(term.dates) for term in terms(text, [], TODAY)] == [meant], text


def test_the_start_of_a_name_is_not_taken_for_a_month():
    margaret = Player(name="Margaret")
    (short,), (whole,) = (terms(text, [margaret], TODAY) for text in ("mar", "march"))
    assert (short.players, short.dates, whole.dates) == ((margaret,), (), (When(month=3),))


def test_any_jumble_can_be_read():
    luck = random.Random(1)
    pieces = [*"0179/-. ,²٣(\\ß", "jan", "may", " of ", "2026", "9999", "th", "sun", "00", " ", "\u200b"]
    for _ in range(2000):
        text = "".join(luck.choices(pieces, k=luck.randrange(9)))
        assert all(term.text for term in terms(text, [Player(name="May")], TODAY))


def test_a_search_is_kept_from_page_to_page(owner, phone):
    played = [made_up.game(owner).get_absolute_url() for _ in range(GAMES_A_PAGE + 1)]
    made_up.game(owner, ("Eve", "Finn"), day=None)
    first = search(phone, "ada & dev")
    second = first.follow("Older")
    assert first.texts("#said") == [f"{GAMES_A_PAGE + 1} games Ada Dev"]
    assert (listed(first), listed(second), second.value("q")) == (played[:0:-1], played[:1], "ada & dev")


def test_an_empty_result_names_the_word_and_offers_a_near_name(owner, phone, game):
    made_up.game(owner, ("Cleo", "Finn"))
    page = search(phone, "cloe ben")
    assert "No game has “cloe”" in page.text
    assert listed(page.follow("Did you mean Cleo?")) == [game.get_absolute_url()]
    page = search(phone, "ben finn")
    assert "No one game has all of these." in page.text
    assert listed(page.follow("Only Ben 1 game")) == [game.get_absolute_url()]


def test_a_search_that_is_too_long_is_refused_and_kept(phone, game):
    assert listed(search(phone, "ada".ljust(LONGEST, ","))) == [game.get_absolute_url()]
    page = search(phone, text := "a" * (LONGEST + 1))
    assert (page.texts(".notice.error")[-1], page.value("q")) == (
        "That is 101 characters, and a search can have 100 at most.",
        text,
    )


def test_a_viewer_can_search_without_typing(club, game):
    page = visit(made_up.phone(club, "viewer"), "/").follow("Find")
    assert listed(page.follow("Cleo")) == listed(page.follow(f"{game.date:%B %Y}")) == [game.get_absolute_url()]


def test_more_games_and_words_cost_no_more_queries(owner, club, phone, game):
    def queries(text):
        with CaptureQueriesContext(connection) as made:
            phone.get(reverse("find-games", args=[club.id]), {"q": text})
        return len(made)

    with_one = queries("ada")
    for _ in range(3):
        made_up.game(owner)
    assert queries("ada ben dev today") == with_one


def test_a_club_nights_games_are_found_by_the_words_that_head_them(owner, phone, game):
    (drawn,) = nights.draw(nights.night(owner, ["Eve", "Finn"]), owner)
    assert listed(search(phone, "Club night")) == [drawn.get_absolute_url()]
