"""The season and the ranking that were chosen go with every link."""

from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from django.urls import resolve

from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.standings.league import FEBRUARY, MARCH, finish, page, places

PAGES = {"standings", "partners", "head-to-head", "records", "standings-games", "share-standings", "player"}


@pytest.fixture
def winter(owner):
    """Ada and Ben win more, and Cleo and Dev score more."""
    for totals in [(200, 100), (200, 100), (100, 5000)]:
        finish(owner, dict(zip(("Ada Ben", "Cleo Dev"), totals, strict=True)))
    return league.season(owner, ends=FEBRUARY)


def test_a_players_page_and_the_way_back_keep_the_rank_and_the_ranking(phone, club, winter):
    table = page(phone, club, season=winter.id).follow("Total points")
    player = table.follow("1= Cleo")
    assert player.texts(".hero") == [f"Joint 1st of 4 {100 + 100 + 5000:,} won 1 of 3"]
    assert places(player.follow("Back")) == places(table) == ["1= Cleo", "1= Dev", "3= Ada", "3= Ben"]


def test_editing_a_player_leads_back_to_the_same_season_and_ranking(phone, club, winter):
    player = page(phone, club, season=winter.id, by="points").follow("1= Cleo")
    form = player.follow("Edit")
    assert [each.texts(".hero") for each in (form.follow("Cancel"), form.press("Save"))] == [player.texts(".hero")] * 2


def test_no_link_between_the_pages_drops_the_season_or_the_ranking(phone, club, winter):
    waiting, seen = [page(phone, club, season=winter.id, by="margin").url], set()
    while waiting:
        shown = visit(phone, waiting.pop())
        for link in shown.soup.select("main a, .bar > a, .actions a"):
            url = urljoin(shown.url, link["href"])
            name, query = resolve(urlsplit(url).path).url_name, parse_qs(urlsplit(url).query)
            if name in {*PAGES, "export-standings"}:
                assert (query["season"], query["by"]) == ([winter.id], ["margin"]), url
                waiting += [url] * (name in PAGES - seen)
                seen.add(name)
    assert seen == {*PAGES, "export-standings"}


def test_a_chosen_ranking_goes_to_another_season_and_otherwise_each_has_its_own(phone, owner, club, winter):
    league.season(owner, "Spring", MARCH, ranking="points")
    spring = page(phone, club)
    assert spring.follow("Winter").texts(".choose > summary") == ["Winter 3 games · by share of wins"]
    chosen = spring.follow("Total points").follow("Winter")
    assert chosen.texts(".choose > summary") == ["Winter 3 games · by total points"]


def test_back_from_a_pairs_games_is_the_list_as_it_was_narrowed(phone, club, winter):
    rivals = page(phone, club, "head-to-head", season=winter.id, by="points")
    narrowed = rivals.fill({"Rivals of": "Cleo"}).press("Show")
    assert narrowed.texts(".pairs tbody th") == ["Cleo against Ada", "Cleo against Ben"]
    assert narrowed.follow("Cleo against Ben").follow("Back").url == narrowed.url
    assert narrowed.follow("Partners").texts(".pairs tbody th") == ["Cleo & Dev"]
    assert places(narrowed.follow("Players"))[0] == "1= Cleo"


@pytest.mark.parametrize("back", ["", "nowhere", "//example.invalid/", "https://example.invalid/"])
def test_a_way_back_that_is_not_one_of_our_pages_gives_way_to_the_table(phone, club, back):
    link = page(phone, club, "standings-games", back=back).soup.select_one("a.back")
    assert link["href"] == page(phone, club, season="all").url


def test_only_an_owner_is_offered_the_seasons(phone, club):
    assert ["Seasons" in page(each, club).links for each in (phone, made_up.phone(club))] == [True, False]
