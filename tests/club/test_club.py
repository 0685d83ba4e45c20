"""A club's home page."""

from datetime import date

from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.presenters.game_lists import GAMES_A_PAGE
from scorekeeper.services import games
from tests import made_up
from tests.pages import visit


def past_game(owner, day):
    game = made_up.game(owner, day=day)
    games.end(game=game, how="abandoned", revision=game.revision, by=owner)
    return game.get_absolute_url()


def listed(page):
    return [link["href"] for link in page.soup.select("a.game")]


def test_an_empty_club_says_what_to_do_next(club, phone):
    page = visit(phone, "/")
    assert "No games yet" in page.text
    assert "New game" in page.links


def test_running_games_come_first_then_the_newest_and_the_undated_last(owner, phone):
    running = made_up.game(owner, day=date(2019, 1, 1)).get_absolute_url()
    undated, first, old, second = (
        past_game(owner, day) for day in (None, date(2021, 5, 1), date(2020, 5, 1), date(2021, 5, 1))
    )
    assert listed(visit(phone, "/")) == [running, second, first, old, undated]


def test_past_games_are_paged_and_each_shows_once(owner, phone):
    played = [past_game(owner, date(2021, 5, 1)) for _ in range(GAMES_A_PAGE + 1)]
    newest = visit(phone, "/")
    oldest = newest.follow("Older")
    assert (listed(newest), listed(oldest)) == (played[:0:-1], played[:1])
    assert listed(oldest.follow("Newer")) == listed(newest)


def test_more_games_cost_no_more_queries(owner, club, phone):
    def queries():
        with CaptureQueriesContext(connection) as made:
            phone.get(club.get_absolute_url())
        return len(made)

    past_game(owner, None)
    with_one = queries()
    for _ in range(5):
        past_game(owner, None)
    assert queries() == with_one


def test_another_clubs_games_and_players_stay_out(phone):
    made_up.game(made_up.club("Sunday"), ("Yolanda", "Zebedee"))
    page = visit(phone, "/")
    assert "Yolanda" not in page.html + page.follow("New game").html
