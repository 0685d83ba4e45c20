"""What people report of other scorekeepers' players, teams, dates and totals."""

from datetime import UTC, date, datetime

from django.utils import timezone

from scorekeeper.services import seasons
from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.standings.league import FEBRUARY, JANUARY, MARCH, finish, page, places, rows
from tests.table.scoring import enter, just, new_game_page, totals


def offered(phone, club):
    return [option["value"] for option in page(phone, club, "new-game").soup.select("#players option")]


def test_after_a_correction_the_game_standings_ratings_records_and_text_agree_and_the_title_stays(phone, owner, club):
    game = finish(owner, {"Ada": 900, "Ben": 400})
    winter = league.season(owner, ends=FEBRUARY)
    seasons.close(season=winter, closed=True, by=owner)
    assert places(page(phone, club, by="rating")) == ["1 Ada", "2 Ben"]
    enter(phone, game, just(1400), team=2)
    assert totals(phone, game) == [900, 1400]
    table = page(phone, club, season=winter.id)
    assert rows(table) == ["1 Ben 1–0 100% 1,400", "2 Ada 0–1 0% 900"]
    assert "1. Ben: 100% (1–0), average 1,400" in table.follow("Share").text
    assert places(page(phone, club, by="rating")) == ["1 Ben", "2 Ada"]
    assert "Best round 1,400 points Ben" in page(phone, club, "records").text
    assert table.texts(".title b") == ["Champion: Ada"]


def test_a_name_typed_another_way_keeps_one_record(phone, owner, club):
    finish(owner, {"Ann": 900, "Ben": 100})
    league.end(made_up.play(made_up.game(owner, (["ann "], ["BEN"]), day=JANUARY), owner, (900, 100)), owner)
    assert offered(phone, club) == ["Ann", "Ben"]
    assert rows(page(phone, club)) == ["1 Ann 2–0 100% 900", "2 Ben 0–2 0% 100"]


def test_each_person_and_each_pair_has_a_record(phone, owner, club):
    finish(owner, {"Ada Ben": 900, "Cleo Dev": 100})
    finish(owner, {"Ada Cleo": 900, "Ben Dev": 100})
    assert page(phone, club).texts(".ranks .main .soft") == [f"won {wins} of 2" for wins in (2, 1, 1, 0)]
    assert page(phone, club, "partners").texts(".pairs .main b") == ["1–0", "1–0", "0–1", "0–1"]


def test_last_seasons_paper_game_lands_in_last_season(phone, owner, club):
    last, this = league.season(owner, ends=FEBRUARY), league.season(owner, "Spring", MARCH)
    form = new_game_page(phone, club, ("Ada", "Ben"), link="Enter a game from paper").fill({"date": JANUARY})
    form.press(form.texts("button.primary")[0])
    made_up.play(club.games.get(), owner, *[(900, 100)] * 4)
    assert places(page(phone, club, season=last.id)) == ["1 Ada", "2 Ben"]
    assert places(page(phone, club, season=this.id)) == []


def test_a_game_at_nine_on_a_seasons_last_evening_is_in_that_season(db, monkeypatch):
    nine_pm_in_chicago = datetime(2024, 3, 2, 3, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: nine_pm_in_chicago)
    owner = made_up.club(time_zone="America/Chicago")
    league.season(owner, ends=MARCH)
    league.season(owner, "Spring", date(2024, 3, 2))
    phone = made_up.phone(owner.club)
    new_game_page(phone, owner.club, ("Ada", "Ben")).press("Start game")
    made_up.play(owner.club.games.get(), owner, *[(900, 100)] * 4)
    shown = page(phone, owner.club)
    assert (shown.texts("h1"), places(shown)) == (["Winter"], ["1 Ada", "2 Ben"])


def test_a_retired_player_leaves_the_picker_and_stays_in_the_records(phone, owner, club):
    finish(owner, {"Ada": 900, "Ben": 100})
    ada = visit(phone, club.players.get(name="Ada").get_absolute_url())
    ada.follow("Edit").fill({"retired": True}).press("Save")
    assert offered(phone, club) == ["Ben"]
    assert places(page(phone, club)) == ["1 Ada", "2 Ben"]
    assert "Best game 900 points Ada" in page(phone, club, "records").text
    assert "Retired" in league.history(phone, club)
