"""A season that is opened again gets back the last day that it had, wherever it was closed."""

from datetime import timedelta

import pytest

from scorekeeper.models import Season
from scorekeeper.queries import seasons as queries
from scorekeeper.services import seasons
from scorekeeper.services.writes import Sender
from tests import made_up
from tests.standings import league
from tests.standings.league import JANUARY
from tests.transfer.club import clubs

A_DAY = timedelta(days=1)


def closed(by, **terms):
    seasons.close(season=league.season(by, **terms), closed=True, by=by)
    return by.club.seasons.get()


def last_day_once_reopened(club):
    made_up.phone(club, "owner")
    seasons.close(season=club.seasons.get(), closed=False, by=Sender(club.members.latest("pk")))
    return club.seasons.get().ends


@pytest.mark.parametrize("days_left", [None, 30, -3])
def test_after_an_export_and_an_import(owner, club, days_left):
    ends = days_left and club.today() + days_left * A_DAY
    closed(owner, ends=ends)
    assert last_day_once_reopened(clubs.add(clubs.exported(club)).club) == ends


def test_after_a_closing_by_the_first_release_which_kept_no_planned_end(owner, club):
    closed(owner, ends=club.today() + 30 * A_DAY)
    Season.objects.update(cut_short=False, planned_end=None)
    assert last_day_once_reopened(club) == club.today() + 30 * A_DAY


@pytest.mark.parametrize("sooner", [False, True])
def test_a_new_name_leaves_it_open_ended_and_a_new_last_day_stands(owner, club, sooner):
    ends = club.today() - sooner * A_DAY
    seasons.save(season=closed(owner), terms=seasons.Terms("Frost", JANUARY, ends), by=owner)
    assert last_day_once_reopened(clubs.add(clubs.exported(club)).club) == (ends if sooner else None)


def test_another_clubs_season_of_the_same_name_changes_nothing(owner, club):
    closed(owner, ends=club.today() - A_DAY)
    other = made_up.club("Sunday")
    league.season(other, starts=JANUARY + A_DAY)
    clubs.add(clubs.exported(other.club), club, by=owner)
    assert last_day_once_reopened(club) == club.today() - A_DAY


def test_a_game_after_two_closings_in_a_day_goes_to_the_second_season_when_that_is_reopened(owner, club):
    closed(owner)
    seasons.close(season=(spring := league.season(owner, "Spring", club.today())), closed=True, by=owner)
    game = made_up.game(owner)
    seasons.close(season=spring, closed=False, by=owner)
    game.refresh_from_db()
    assert queries.of_game(queries.of_club(club), game) == spring
