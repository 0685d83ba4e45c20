import time
from datetime import date, timedelta

import pytest

from scorekeeper.failure import Refused
from scorekeeper.models import Season
from scorekeeper.queries.standings import Standings
from scorekeeper.services import seasons, tables
from tests import made_up
from tests.pad.phones import Pad
from tests.pages import visit
from tests.standings import league
from tests.standings.league import FEBRUARY, JANUARY, MARCH, addresses, finish, games_on, history, page, places
from tests.table.scoring import alerts

ADA_WINS, BEN_WINS = {"Ada": 900, "Ben": 100}, {"Ada": 100, "Ben": 900}
A_DAY = timedelta(days=1)


def start(phone, club, name, starts="", ends=""):
    form = page(phone, club, "new-season").fill({"Name": name, "First day": starts, "Last day": ends})
    return form.press("Save the season")


def games_in(phone, season):
    return games_on(page(phone, season.club, "standings-games", season=season.id))


def champions(phone, club):
    return page(phone, club, "about").texts("[href$='/champion/']")


def test_an_owner_starts_a_season_and_a_double_tap_starts_one(phone, club):
    typed = {"Name": "Winter", "First day": JANUARY, "Rank players by": "Best games", "best_of": 3, "minimum_games": 2}
    form = page(phone, club).follow("Seasons").follow("Start a season").fill(typed)
    assert [form.press("Save the season").texts("h1") for _ in range(2)] == [["Winter"]] * 2
    assert seasons.Terms.of(club.seasons.get()) == seasons.Terms("Winter", JANUARY, None, "best", 3, 2)
    assert history(phone, club).count("started the season Winter") == 1


def test_a_season_holds_its_first_and_last_days_and_no_undated_game(phone, owner):
    winter = league.season(owner, ends=FEBRUARY)
    played = [finish(owner, ADA_WINS, day) for day in (None, JANUARY - A_DAY, JANUARY, FEBRUARY, FEBRUARY + A_DAY)]
    assert games_in(phone, winter) == addresses(played[3], played[2])


def test_the_standings_open_on_todays_season_and_between_seasons_on_all_time(phone, owner, club):
    league.season(owner, ends=FEBRUARY)
    assert page(phone, club).texts("h1") == ["All time"]
    league.season(owner, "Spring", MARCH)
    assert page(phone, club).texts("h1") == ["Spring"]


def test_a_moved_game_counts_only_in_the_season_that_it_was_moved_to(phone, owner, club):
    winter, cup = league.season(owner), league.season(owner, "Cup", None)
    stays, moved = finish(owner, ADA_WINS), finish(owner, BEN_WINS)
    visit(phone, moved.get_absolute_url() + "options/").fill({"Counts in": "Cup"}).press("Save details")
    assert (games_in(phone, winter), games_in(phone, cup)) == (addresses(stays), addresses(moved))
    for each in (winter, cup):
        seasons.close(season=each, closed=True, by=owner)
    assert champions(phone, club) == ["Winter ★ Ada", "Cup ★ Ben"]


@pytest.mark.parametrize(
    ("starts", "ends"),
    [(FEBRUARY, MARCH), (date(2023, 1, 1), JANUARY), (date(2023, 1, 1), ""), (JANUARY + A_DAY, JANUARY + A_DAY)],
)
def test_seasons_may_not_share_a_day(phone, owner, club, starts, ends):
    league.season(owner, ends=FEBRUARY)
    shown = start(phone, club, "Spring", starts, ends)
    assert "overlap Winter, from 1 Jan 2024 to 1 Feb 2024" in alerts(shown)
    assert (shown.value("Name"), club.seasons.count()) == ("Spring", 1)


def test_two_seasons_may_not_share_a_name(phone, owner, club):
    league.season(owner, ends=FEBRUARY)
    assert "already has a season called Winter" in alerts(start(phone, club, " WINTER", MARCH))


@pytest.mark.parametrize("starts", ["", FEBRUARY])
def test_a_season_cannot_end_before_it_starts(phone, club, starts):
    assert "needs a first day" in start(phone, club, "Winter", starts, JANUARY).text
    assert not club.seasons.exists()


def test_closing_names_the_champion_and_offers_the_next_season_on_the_same_terms(phone, owner, club):
    league.season(owner, ranking="points")
    finish(owner, ADA_WINS)
    made_up.game(owner)
    asked = page(phone, club, "seasons").follow("Close it")
    assert "Champion, if it closes now: Ada" in asked.text
    assert "1 game still being played" in asked.text
    closed = asked.press("Close the season")
    assert closed.texts(".certificate :is(.club, h2, li)") == ["Thursday", "Champion of Winter", "Ada won 1 of 1 game"]
    assert closed.follow("See the final standings").soup.select_one("[href$='/champion/']")
    assert "closed the season Winter, won by Ada" in history(phone, club)
    following = closed.follow("Start the next season")
    assert (following.value("First day"), following.value("ranking")) == (str(club.today()), "points")
    assert following.fill({"Name": "Spring"}).press("Save the season").texts("h1") == ["Spring"]


@pytest.mark.parametrize(("minimum", "named"), [(0, "★ Ada and Ben"), (2, "Nobody")])
def test_a_title_may_be_shared_or_won_by_nobody(phone, owner, club, minimum, named):
    finish(owner, {"Ada Ben": 900, "Cleo Dev": 100})
    seasons.close(season=league.season(owner, minimum_games=minimum), closed=True, by=owner)
    assert champions(phone, club) == [f"Winter {named}"]


def test_a_season_that_is_opened_again_has_no_champion_yet(phone, owner, club):
    finish(owner, ADA_WINS)
    seasons.close(season=league.season(owner), closed=True, by=owner)
    page(phone, club, "seasons").follow("Champion").press("Open it again")
    assert champions(phone, club) == []
    assert "reopened the season Winter" in history(phone, club)


@pytest.mark.parametrize("ends", ["", date(2099, 1, 1)])
def test_a_closed_season_keeps_a_last_day_so_that_new_games_stay_out_of_it(phone, owner, club, ends):
    seasons.close(season=league.season(owner, ends=FEBRUARY), closed=True, by=owner)
    shown = page(phone, club, "seasons").follow("Change").fill({"Last day": ends}).press("Save the season")
    assert "needs a last day" in alerts(shown)
    assert club.seasons.get().ends == FEBRUARY


def test_removing_a_season_keeps_its_games(phone, owner, club):
    league.change(finish(owner, ADA_WINS), owner, season=league.season(owner).id)
    page(phone, club, "seasons").follow("Change").press("Remove Winter")
    assert places(page(phone, club)) == ["1 Ada", "2 Ben"]
    assert "removed the season Winter" in history(phone, club)


def test_a_change_that_crosses_with_closing_leaves_the_season_closed(owner, club):
    read_earlier = league.season(owner, ends=FEBRUARY)
    seasons.close(season=club.seasons.get(), closed=True, by=owner)
    seasons.save(season=read_earlier, terms=seasons.Terms("Cold", JANUARY, FEBRUARY), by=owner)
    assert list(club.seasons.values_list("name", "closed")) == [("Cold", True)]


def test_a_change_that_crosses_with_removal_is_refused(owner, club):
    read_earlier = league.season(owner)
    seasons.remove(season=club.seasons.get(), by=owner)
    with pytest.raises(Refused, match="just been removed"):
        seasons.save(season=read_earlier, terms=seasons.Terms("Cold"), by=owner)
    with pytest.raises(Refused, match="just been removed"):
        seasons.close(season=read_earlier, closed=True, by=owner)
    assert not Season.objects.exists()


def test_a_new_season_suggests_a_minimum_so_that_one_win_does_not_top_three_in_four(phone, owner, club):
    for totals in (ADA_WINS, ADA_WINS, ADA_WINS, {"Ada": 100, "Cleo": 900}):
        finish(owner, totals)
    start(phone, club, "Winter", JANUARY)
    assert [each.name for each in Standings(club, club.seasons.get()).leaders] == ["Ada"]


@pytest.mark.parametrize(
    ("planned", "next_starts", "restored"),
    [(None, None, None), (40, None, 40), (40, 60, 40), (40, 10, 9), (None, 10, 9), (40, 0, 0)],
)
def test_a_season_that_was_closed_early_gets_its_last_day_back_short_of_the_next(
    owner, club, planned, next_starts, restored
):
    def day(days_from_now):
        return None if days_from_now is None else club.today() + days_from_now * A_DAY

    winter = league.season(owner, ends=day(planned))
    seasons.close(season=winter, closed=True, by=owner)
    if next_starts is not None:
        league.season(owner, "Spring", day(next_starts))
    seasons.close(season=winter, closed=False, by=owner)
    assert club.seasons.get(name="Winter").ends == day(restored)


@pytest.mark.parametrize("closed", [False, True])
def test_play_again_keeps_a_season_that_was_picked_by_hand_until_it_closes(phone, owner, club, closed):
    cup, game = league.season(owner, "Cup", None), finish(owner, ADA_WINS, "today")
    league.change(game, owner, season=cup.id)
    seasons.close(season=cup, closed=closed, by=owner)
    at_home = tables.play_again(game=game, swap_partners=False, by=owner).game
    away = Pad(phone, club).start(("Cleo", "Dev"), season=cup.id, at=int(time.time() * 1000) + 1)
    away.send()
    assert [at_home.season, club.games.get(pk=away.id).season] == [None if closed else cup] * 2
