"""The day on which one season closes and the next begins."""

import time
from datetime import timedelta

import pytest
from django.utils import timezone

from rules.game import Side
from scorekeeper.failure import Refused
from scorekeeper.queries import seasons as queries
from scorekeeper.queries.standings import current_season
from scorekeeper.services import games, seasons
from tests import made_up
from tests.night import nights
from tests.pad.phones import Pad
from tests.standings import league
from tests.standings.league import JANUARY
from tests.transfer.club import clubs

A_DAY = timedelta(days=1)


def close(season, by):
    seasons.close(season=season, closed=True, by=by)
    season.refresh_from_db()
    return season


def begin(by, name):
    return league.season(by, name, by.club.today())


def season_of(game):
    """By the database, and by the same rule in Python."""
    game.refresh_from_db()
    every = queries.of_club(game.club)
    found = [each for each in every if game.club.games.filter(queries.holding(each), pk=game.pk).exists()]
    assert found == list(filter(None, [queries.of_game(every, game)]))
    return found[0].name if found else None


@pytest.fixture
def winter(owner):
    return league.season(owner)


def test_a_game_started_after_the_closing_waits_for_the_next_season(owner, club, winter):
    running = made_up.game(owner)
    close(winter, owner)
    between = made_up.game(owner)
    assert season_of(between) is None
    spring = begin(owner, "Spring")
    assert [season_of(each) for each in (running, between, made_up.game(owner))] == ["Winter", "Spring", "Spring"]
    assert current_season(club, queries.of_club(club)) == spring


def test_a_paper_game_of_that_day_and_one_dated_back_reach_the_closed_season(owner, club, winter):
    close(winter, owner)
    begin(owner, "Spring")
    details = games.Details((Side(("Ada",)), Side(("Ben",))), club.today())
    paper = games.start(details=details, house_rules="classic", from_paper=True, by=owner)
    assert [season_of(paper), season_of(made_up.game(owner, day=JANUARY))] == ["Winter", "Winter"]


def test_the_paper_form_says_so_on_that_day(phone, owner, club, winter):
    assert "ended today" not in league.page(phone, club, "paper-game").text
    close(winter, owner)
    assert "a game of today counts in Winter, which ended today" in league.page(phone, club, "paper-game").text


def test_a_game_from_a_pad_goes_by_when_it_began(phone, owner, club, winter):
    pad, closed_at = Pad(phone, club), int(close(winter, owner).closed_at.timestamp() * 1000)
    begin(owner, "Spring")
    starts = {("Ada", "Ben"): closed_at - 60_000, ("Cleo", "Dev"): int(time.time() * 1000) + 1}
    away = [pad.start(teams, date=str(club.today()), at=at) for teams, at in starts.items()]
    for each in away:
        each.send()
    assert [season_of(club.games.get(pk=each.id)) for each in away] == ["Winter", "Spring"]


def test_tables_drawn_after_the_closing_are_in_the_next_season(owner, winter):
    close(winter, owner)
    begin(owner, "Spring")
    assert [season_of(each) for each in nights.draw(nights.night(owner), owner)] == ["Spring", "Spring"]


@pytest.fixture
def past_midnight(monkeypatch):
    soon_after = timezone.now().replace(hour=0, minute=10) + A_DAY
    return lambda: monkeypatch.setattr(timezone, "now", lambda: soon_after)


def test_so_are_that_nights_tables_that_are_drawn_after_midnight(owner, winter, past_midnight):
    close(winter, owner)
    begin(owner, "Spring")
    night = nights.night(owner, 4)
    past_midnight()
    assert [season_of(each) for each in nights.draw(night, owner)] == ["Spring"]


def test_a_next_season_that_is_made_the_day_after_reaches_back_to_those_games(
    phone, owner, club, winter, past_midnight
):
    close(winter, owner)
    game = made_up.game(owner)
    past_midnight()
    league.page(phone, club, "new-season").fill({"Name": "Spring"}).press("Save the season")
    assert season_of(game) == "Spring"


def test_a_slip_in_the_date_and_its_correction_leave_a_game_where_it_was(owner, club, winter):
    close(winter, owner)
    begin(owner, "Spring")
    game = made_up.game(owner)
    league.change(game, owner, date=club.today() - A_DAY)
    assert season_of(game) == "Winter"
    league.change(game, owner, date=club.today())
    assert season_of(game) == "Spring"


def three_in_a_day(by, winter):
    played, season = [made_up.game(by)], winter
    for name in ("Spring", "Summer"):
        close(season, by)
        season = begin(by, name)
        played.append(made_up.game(by))
    return played


def test_three_seasons_in_one_day_keep_their_own_games_through_an_export(owner, club, winter):
    assert list(map(season_of, three_in_a_day(owner, winter))) == ["Winter", "Spring", "Summer"]
    file = clubs.exported(club)
    copy = clubs.add(file).club
    assert file["format"] == 2
    assert list(map(season_of, copy.games.order_by("order"))) == ["Winter", "Spring", "Summer"]


@pytest.mark.parametrize(
    ("removed", "left"),
    [
        ("Winter", ["Spring", "Spring", "Summer"]),
        ("Spring", ["Winter", "Summer", "Summer"]),
        ("Summer", ["Winter", "Spring", None]),
    ],
)
def test_removing_one_of_them_gives_no_later_game_to_a_closed_season(owner, club, winter, removed, left):
    played = three_in_a_day(owner, winter)
    seasons.remove(season=club.seasons.get(name=removed), by=owner)
    assert list(map(season_of, played)) == left


def test_a_season_opened_again_takes_back_the_days_games_unless_another_follows(owner, winter):
    between = close(winter, owner) and made_up.game(owner)
    seasons.close(season=winter, closed=False, by=owner)
    assert season_of(between) == "Winter"
    close(winter, owner)
    begin(owner, "Spring")
    seasons.close(season=winter, closed=False, by=owner)
    assert season_of(made_up.game(owner)) == "Spring"


def test_ending_the_closed_season_a_day_sooner_gives_the_whole_day_to_the_next(owner, club, winter):
    played = [made_up.game(owner)]
    close(winter, owner)
    begin(owner, "Spring")
    played.append(made_up.game(owner))
    seasons.save(season=winter, terms=seasons.Terms("Winter", JANUARY, club.today() - A_DAY), by=owner)
    assert list(map(season_of, played)) == ["Spring", "Spring"]


def test_only_one_season_follows_a_closed_one_and_none_follows_an_open_one(owner, club):
    winter = league.season(owner, ends=club.today())
    with pytest.raises(Refused, match="or close Winter first"):
        begin(owner, "Spring")
    close(winter, owner)
    begin(owner, "Spring")
    with pytest.raises(Refused, match="overlap"):
        begin(owner, "Summer")
