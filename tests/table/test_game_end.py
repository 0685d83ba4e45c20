from datetime import date, timedelta
from itertools import pairwise
from urllib.parse import unquote

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from scorekeeper.presenters import aftermath, charts
from scorekeeper.queries import results
from tests import made_up
from tests.pages import visit
from tests.table.scoring import board

COMEBACK = [(100, 900), (500, 400), (900, 100), (500, 100)]


def played(owner, *rounds, teams=("Ada", "Ben"), day="today"):
    """A single round is played four times."""
    return made_up.play(made_up.game(owner, teams, day=day), owner, *(rounds * 4)[:4])


def changed(phone, game):
    return visit(phone, reverse("game-result", args=[game.id])).texts("[data-changes] a")


def test_it_names_the_winner_and_how_far_behind_they_were(owner, phone, game):
    page = board(phone, made_up.play(game, owner, *COMEBACK))
    assert page.texts(".winner, .story") == [
        f"Ada & Ben win by {2000 - 1500}",
        f"from {900 - 100} behind after round 1",
    ]
    assert page.texts(".race g text") == ["Ada & Ben", "Cleo & Dev"]


@pytest.mark.parametrize("sides", range(2, 9))
@pytest.mark.parametrize("step", [0, 1, -700])
def test_the_races_names_never_overlap_and_stay_in_the_picture(sides, step):
    race = charts.race([(f"Team {at}", [0, 500, 1000 + at * step]) for at in range(sides)], ["", "1", "2"])
    heights = sorted(runner.label[1] for runner in race.runners)
    assert all(lower - upper >= 16 for upper, lower in pairwise([0, *heights, race.height]))


def test_the_result_is_shared_as_text_with_no_scripts(owner, phone):
    page = board(phone, played(owner, *COMEBACK, teams=(["A&B <i>"], ["Ben"]), day=date(2026, 3, 5))).follow("Share")
    text = page.value("Share it as text")
    assert text.splitlines()[:4] == [
        "Thursday, Thu 5 Mar 2026",
        f"A&B <i> wins by {2000 - 1500}, from {900 - 100} behind after round 1.",
        "A&B <i>: 2,000",
        "Ben: 1,500",
    ]
    assert unquote(page.soup.select_one("[href^='sms:']")["href"].split("&")[1]) == f"body={text}"


def test_it_says_who_rose_as_things_stood_that_day(owner, phone):
    first = played(owner, (100, 200))
    second = played(owner, (900, 100))
    third = played(owner, (900, 100))
    assert changed(phone, first) == ["Ben comes in at 1st All time", "Ada comes in at 2nd All time"]
    # A win each, and Ada has the better average.
    assert changed(phone, second) == ["Ada moves up to 1st All time"]
    assert changed(phone, third) == ["Ada stays 1st All time"]


def test_a_record_is_told_when_it_is_beaten_and_not_when_it_is_equalled(owner, club, phone):
    club.seasons.create(name="Winter", key="winter", starts=club.today() - timedelta(days=9))
    for scores in [(1000, 100), (100, 1000), (1000, 100)]:
        played(owner, scores)
    assert changed(phone, played(owner, (100, 1000)))[1:] == []
    assert changed(phone, played(owner, *COMEBACK))[1:] == [f"Biggest comeback this season Ada: {900 - 100} points"]


def test_a_big_clubs_records_are_looked_for_among_its_latest_games(owner, phone, monkeypatch):
    monkeypatch.setattr(aftermath, "RECORDS_AMONG", 4)
    for scores in [(9000, 100), (100, 200), (200, 100), (100, 200)]:
        played(owner, scores)
    assert f"Best game of the last 4 games Ada: {4 * 300:,} points" in changed(phone, played(owner, (300, 100)))


def test_a_friendly_changes_nothing(owner, club, phone):
    game = played(owner, (200, 100))
    club.games.update(friendly=True)
    assert changed(phone, game) == ["No place or record changed A friendly game doesn't count"]


def test_a_game_with_no_result_says_so(phone, game):
    assert "still being played" in visit(phone, reverse("game-result", args=[game.id])).text


def test_the_scoreboard_never_reads_the_standings(owner, phone, monkeypatch):
    monkeypatch.delattr(results, "played")
    counts = []
    for _ in range(3):
        game = played(owner, (200, 100))
        with CaptureQueriesContext(connection) as queries:
            assert "What this game changed" in board(phone, game).text
        counts.append(len(queries))
    assert len(set(counts)) == 1
