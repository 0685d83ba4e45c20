"""A club's home page."""

from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.presenters.game_lists import GAMES_A_PAGE
from scorekeeper.presenters.playing_now import MOST_SHOWN
from scorekeeper.services import games, seasons
from tests import made_up
from tests.night import nights
from tests.pages import visit
from tests.table.scoring import board, enter, new_game_page


def past_game(owner, day):
    game = made_up.game(owner, day=day)
    games.end(game=game, how="abandoned", revision=game.revision, by=owner)
    return game.get_absolute_url()


def listed(page):
    return [link["href"] for link in page.soup.select("a.game")]


def leads_with(phone):
    return [link["href"] for link in visit(phone, "/").soup.select("a.own")]


def past_night(owner, day):
    """Of one game, with its winners' names."""
    night = nights.night(owner, 4, day=day, games=1)
    (table,) = nights.draw(night, owner)
    nights.finish(table, owner, 900, 500)
    return night, sorted(player.name for player in made_up.loaded(table).players[0])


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


@pytest.mark.parametrize(("role", "button"), [("scorer", "Carry on"), ("viewer", "Watch")])
def test_the_home_leads_with_its_players_game(owner, club, game, role, button):
    made_up.play(game, owner, (900, 1200))
    other = made_up.game(owner, ("Eve", "Finn"))
    page = visit(made_up.phone(club, role, "Ben"), "/")
    dealer = made_up.loaded(game).dealer(2)
    assert page.texts("a.own") == [f"Your game · round 2 of 4 · {dealer} deals Ada & Ben 900 Cleo & Dev 1,200 {button}"]
    assert page.texts(".own .gold") == ["1,200"]
    assert listed(page) == [game.get_absolute_url(), other.get_absolute_url()]
    assert ("New game" in page.links) == (role == "scorer")


def test_a_phone_with_no_name_leads_with_the_game_that_it_last_started_or_scored(owner, club, phone, game):
    other = made_up.phone(club)
    board(phone, game)
    assert leads_with(phone) == []
    started = new_game_page(phone, club, ("Eve", "Finn")).press("Start game")
    assert (leads_with(phone), leads_with(other)) == ([started.path], [])
    enter(phone, game, {"melded": 50})
    assert leads_with(phone) == [game.get_absolute_url()]
    game.refresh_from_db()
    games.end(game=game, how="abandoned", revision=game.revision, by=owner)
    assert leads_with(phone) == []


def test_a_players_seat_comes_before_a_game_that_they_scored_unless_it_was_left_long_ago(owner, club, game):
    left = made_up.game(owner, ("Eve", "Finn"), day=club.today() - timedelta(days=30))
    scored = made_up.game(owner, ("Gus", "Hal"))
    ada, eve = (made_up.phone(club, player=name) for name in ("Ada", "Eve"))
    assert leads_with(eve) == [left.get_absolute_url()]
    for phone in (ada, eve):
        enter(phone, scored, {"melded": 50})
    assert (leads_with(ada), leads_with(eve)) == ([game.get_absolute_url()], [scored.get_absolute_url()])


def test_a_phone_with_no_name_leads_with_the_table_that_it_scores_tonight(owner, phone):
    _, second = nights.draw(nights.night(owner), owner)
    enter(phone, second, {"melded": 50})
    assert visit(phone, "/").texts("a.own")[0].startswith("Table 2 · round 1 of 4 · being counted")


def test_running_games_that_do_not_fit_are_a_tap_away(owner, phone):
    every = [made_up.game(owner).get_absolute_url() for _ in range(MOST_SHOWN + 1)]
    past_game(owner, None)
    assert listed(visit(phone, "/").follow("All unfinished games")) == every[::-1]


def test_the_season_and_its_games_are_under_the_name(owner, club, phone):
    for day in (club.today(), date(2020, 5, 1)):
        nights.finish(made_up.game(owner, day=day), owner, 900, 500)
    assert visit(phone, "/").texts("h1 + p") == ["2 games"]
    seasons.save(season=None, terms=seasons.Terms("Winter", club.today()), by=owner)
    assert visit(phone, "/").texts("h1 + p") == ["Winter · 1 game"]


def test_a_day_that_runs_over_a_page_says_so_on_both(owner, phone):
    for day in [date(2021, 5, 2), *[date(2021, 5, 1)] * GAMES_A_PAGE, None]:
        past_game(owner, day)
    first = visit(phone, "/")
    second = first.follow("Older")
    assert first.texts(".day h3") == ["Sunday 2 May 2021", "Saturday 1 May 2021"]
    assert second.texts(".day h3") == ["Saturday 1 May 2021 continued", "No date"]
    assert [page.text.count("on the next page") for page in (first, second)] == [1, 0]


def test_a_club_nights_day_names_its_winners_and_leads_to_its_results(owner, club, phone):
    night, winners = past_night(owner, date(2021, 5, 1))
    with CaptureQueriesContext(connection) as with_one:
        page = visit(phone, "/")
    queries = len(with_one)
    results = page.follow(f"Saturday 1 May 2021 Club night · {' and '.join(winners)} won")
    assert results.path == f"{night.get_absolute_url()}results/"
    past_night(owner, date(2021, 5, 8))
    with CaptureQueriesContext(connection) as with_two:
        visit(phone, "/")
    assert len(with_two) == queries


def test_a_night_that_is_not_over_names_no_winner(owner, phone):
    first, _ = nights.draw(nights.night(owner, games=1), owner)
    nights.finish(first, owner, 900, 500)
    assert visit(phone, "/").texts(".day .night .soft") == ["Club night"]


def test_an_open_home_is_drawn_again_when_the_phone_says_who_it_is(club, phone, game):
    home = visit(phone, "/")
    seen = {"Scorekeeper-Seen": home.soup.select_one("meta[name=live]")["content"]}
    assert phone.get(home.path, headers=seen).text == ""
    home.follow("Club").fill({"player": "Dev"}).press("Save my name")
    assert "Carry on" in phone.get(home.path, headers=seen).text
