"""`scorekeeper standings`, and the club that `--demo` serves."""

import json

import pytest

from scorekeeper.cli import demo
from scorekeeper.models import Club
from scorekeeper.queries.standings import Standings, past_champions
from tests import commands, made_up
from tests.real_server import run
from tests.standings import league
from tests.standings.league import FEBRUARY, MARCH, finish

pytestmark = pytest.mark.slow


@pytest.fixture
def standings(owner):
    """Runs the command on the test's own database."""
    league.season(owner, ends=FEBRUARY, ranking="points", minimum_games=2)
    finish(owner, {"Ada": 900, "Ben": 400})
    finish(owner, {"Ada": 605, "Ben": 605, "Zoë": -100})
    finish(owner, {"Ben": 4500, "Zoë": 100}, MARCH)

    def command(*words):
        done = commands.call("standings", "--club", "thursday", *words)
        return done.returncode, done.stdout, done.stderr

    return command


def test_without_a_season_the_json_is_of_all_time_best_first(standings):
    status, out, _ = standings("--json")
    keys = ("rank", "player", "games", "won", "tied", "lost", "points", "average")
    expected = [
        (1, "Ada", 2, 1, 1, 0, 900 + 605, 1505 / 2),
        (2, "Ben", 3, 1, 1, 1, 400 + 605 + 4500, 5505 / 3),
        (3, "Zoë", 2, 0, 0, 2, -100 + 100, 0),
    ]
    assert (status, json.loads(out)) == (0, [dict(zip(keys, row, strict=True)) for row in expected])


def test_a_season_has_its_own_games_and_minimum(standings):
    table = json.loads(standings("--season", "winter ", "--json")[1])
    assert [(row["rank"], row["points"]) for row in table] == [(1, 900 + 605), (2, 400 + 605), (None, -100)]


def test_it_prints_the_figures_of_the_page_and_says_how_it_ranks(standings, club):
    phone = made_up.phone(club)
    out = standings("--season", "Winter")[1]
    assert out.splitlines()[2].split() == ["1", "Ada", "2", "1", "1", "0", "1,505", "753"]
    assert league.rows(league.page(phone, club, season=club.seasons.get().id))[0] == "1 Ada 1–0–1 1,505 753"
    assert "ranked by their points in all games" in out
    assert "These games mix table shapes" in out


def test_a_season_ranked_by_margin_prints_it_in_the_last_column(standings, club):
    club.seasons.update(ranking="margin")
    _, heading, first, *_ = (line.split() for line in standings("--season", "Winter")[1].splitlines())
    ada = ((900 - 400) + (605 - (605 - 100) / 2)) / 2
    assert (heading[-1], first[1], first[-1]) == ("Margin", "Ada", f"+{ada:.0f}")


def test_an_unknown_season_is_refused_with_those_that_there_are(standings):
    status, out, err = standings("--season", "Summer", "--json")
    assert (status, out) == (2, "")
    assert "no season called 'Summer'; it has Winter" in err


def test_an_unknown_club_is_refused_by_name(tmp_path):
    done = run("standings", "--club", "Friday", data=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "no club called 'Friday'" in done.stderr


def test_the_demo_has_a_closed_season_with_a_champion_and_one_under_way(db):
    demo.build()
    club = Club.objects.get()
    ((last, champions),) = past_champions(club)
    this = club.seasons.get(closed=False)
    assert (last.name, this.covers(club.today())) == ("Last season", True)
    assert champions
    assert Standings(club, this).champions


def test_the_demo_has_an_import_a_guest_who_played_and_a_friendly(db):
    demo.build()
    club = Club.objects.get()
    assert club.imports.get(state="shown").games.filter(status="finished").count() == 3
    assert club.players.get(guest=True).seats.count() == 1
    assert club.games.get(friendly=True).status == "finished"
