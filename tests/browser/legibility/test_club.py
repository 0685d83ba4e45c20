"""The club's own pages, once it has champions, a long list of players and something to find."""

from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper.services import players, seasons
from tests.browser.legibility import crowded
from tests.night import nights
from tests.standings import league

ONE, TWO, THREE, FOUR = crowded.NAMES[:4]


def look_at(inspector, address, says):
    inspector.page.goto(address)
    expect(inspector.page.locator("body")).to_contain_text(says)
    inspector.look(says)


def test_a_shared_title_that_is_in_question_is_legible(inspector, owner, club):
    season = league.season(owner, "The Autumn and Winter League", ends=league.MARCH, minimum_games=1)
    league.finish(owner, {(ONE, TWO): 12_345, (THREE, FOUR): -900})
    seasons.close(season=season, closed=True, by=owner)
    for _ in range(2):
        league.finish(owner, {(ONE, TWO): -900, (THREE, FOUR): 12_345}, league.FEBRUARY)
    look_at(inspector, reverse("champion", args=[season.id]), "Champion")
    look_at(inspector, reverse("close-season", args=[season.id]), "First place now")
    look_at(inspector, reverse("seasons", args=[club.id]), "closed")
    look_at(inspector, reverse("about", args=[club.id]), "Past champions")
    look_at(inspector, season.get_absolute_url(), "Decide the title")
    assert not inspector.faults, inspector.report()


def test_finding_merging_and_deleting_are_legible(inspector, owner, club):
    league.finish(owner, {(ONE,): 12_345, (TWO,): -900})
    for name in [THREE, *nights.names(20)]:
        players.find_or_add(club, name)
    one, newcomer = (club.players.get(name=name).id for name in (ONE, THREE))
    for name, query, says in [
        ("find-games", {"q": "Bartholomew January 2024"}, "1 game"),
        ("find-games", {"q": "Bartholomew friendly"}, "No games found"),
        ("players", {"find": "el"}, "Show all"),
        ("merge-players", {"player": one, "into": newcomer}, "Merge these two?"),
    ]:
        look_at(inspector, reverse(name, args=[club.id], query=query), says)
    look_at(inspector, reverse("delete-player", args=[newcomer]), "Delete this player?")
    look_at(inspector, reverse("player", args=[newcomer]), "has not finished a game")
    assert not inspector.faults, inspector.report()
