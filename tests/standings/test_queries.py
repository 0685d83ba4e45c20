"""No page asks the database more as a club grows."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import games, seasons
from tests import made_up
from tests.made_up import CAUGHT, WENT_OUT
from tests.routes import PARAMETERS, address
from tests.standings import league

pytestmark = pytest.mark.slow


def queries_by_page(name, weeks, pages):
    """Each week brings new players, a closed season, and games that are finished, deleted and running."""
    by = made_up.club(name)
    for week in range(weeks):
        day = league.JANUARY + timedelta(weeks=week)
        teams = (f"Ada Ben{week}", f"Cleo{week} Dev{week}")
        league.finish(by, {"Ada Eve": 900, "Finn Gus": 100}, day)
        finished = league.end(made_up.play(made_up.game(by, teams, day=day), by, (WENT_OUT, CAUGHT)), by)
        games.delete(game=league.finish(by, dict.fromkeys(teams, 500), day, "eleven"), deleted=True, by=by)
        running = made_up.play(made_up.game(by, teams), by, (WENT_OUT, CAUGHT))
        made_up.phone(by.club, player=f"Dev{week}")
        season = league.season(by, f"Week {week}", day, day)
        seasons.close(season=season, closed=True, by=by)
    phone, found = made_up.phone(by.club, "owner", "Ada"), {}
    ada, eve, ben = (by.club.players.get(name=each).id for each in ("Ada", "Eve", "Ben0"))
    asked = {"merge-players": f"?player={eve}&into={ben}", "standings-games": f"?player={ada}"}
    for page in pages:
        for game in (finished, running) if "game_id" in PARAMETERS[page] else (finished,):
            url = address(page, game, player_id=ada, season_id=season.id) + asked.get(page, "")
            with CaptureQueriesContext(connection) as queries:
                status = phone.get(url).status_code
            found[page, game.status] = status, len(queries)
    return found


def test_every_page_makes_as_many_queries_for_a_larger_club_as_for_a_small_one(db):
    pages = [page for page in PARAMETERS if page != "big-screen"]
    small, larger = queries_by_page("Small", 1, pages), queries_by_page("Larger", 6, pages)
    assert larger == small
    shown = {page for (page, _), (status, _) in small.items() if status == 200}
    assert shown >= {"club", "about", "game", "standings", "records", "player", "merge-players", "rules-what-if"}


def test_the_big_screen_makes_as_many_queries_for_three_running_games_as_for_one(db):
    assert queries_by_page("Larger", 3, ["big-screen"]) == queries_by_page("Small", 1, ["big-screen"])


def test_a_list_of_finished_games_scores_none_of_them_again(phone, owner, club, monkeypatch):
    league.finish(owner, {"Ada Eve": 900, "Finn Gus": 100})
    monkeypatch.delattr(LoadedGame, "scorecard")
    assert "Ada & Eve won 900 Finn & Gus 100" in league.page(phone, club, "standings-games").text
