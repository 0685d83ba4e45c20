"""The players' table."""

import pytest

from scorekeeper.services import games
from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.standings.league import FEBRUARY, JANUARY, addresses, finish, games_on, page, places, rows

pytestmark = pytest.mark.slow


@pytest.fixture
def three_games(owner):
    return [
        finish(owner, {"Ada": 1000, "Ben": 400}),
        finish(owner, {"Ada": 600, "Ben": 600}),
        finish(owner, {"Ben": 2000, "Cleo": 1900}),
    ]


def test_a_club_with_no_finished_game_is_told_so(phone, club, game):
    assert "No game has been finished yet" in page(phone, club).text


def test_a_club_with_no_season_has_all_time_standings_by_share_of_wins(phone, club, three_games):
    shown = visit(phone, club.get_absolute_url()).follow("Standings")
    assert shown.texts("h1") == ["All time"]
    assert rows(shown) == [
        f"1 Ada 1–0–1 {1.5 / 2:.0%} {(1000 + 600) // 2}",
        f"2 Ben 1–1–1 {1.5 / 3:.0%} {(400 + 600 + 2000) // 3:,}",
        "3 Cleo 0–1 0% 1,900",
    ]
    assert "ranked by the share of their games that they won" in shown.text


@pytest.mark.parametrize(
    ("way", "first", "says"),
    [
        ("wins", "1 Ben 1–1–1 1½ 1,000", "ranked by the games that they won"),
        ("points", f"1 Ben 1–1–1 {400 + 600 + 2000:,} 1,000", "their points in all games"),
        ("average", "1 Cleo 0–1 1,900", "their average points a game"),
        ("best", f"1 Ben 1–1–1 {2000 + 600:,} 1,000", "best 2 games"),
        ("rating", "1 Ada 1–0–1 1,0", "a rating that starts at 1,000"),
    ],
)
def test_a_season_ranks_its_own_way_and_says_how(phone, owner, club, three_games, way, first, says):
    league.season(owner, ranking=way, best_of=2)
    shown = page(phone, club)
    assert rows(shown)[0].startswith(first)
    assert says in shown.text


def test_a_viewer_can_look_at_another_ranking(club, three_games):
    shown = page(made_up.phone(club, "viewer"), club).fill({"Rank by": "By average points"}).press("Show")
    assert places(shown) == ["1 Cleo", "2 Ben", "3 Ada"]


def test_level_players_share_a_rank(phone, owner, club):
    finish(owner, {"Ada": 4500, "Cleo Ben": 900, "Dev": 100})
    assert places(page(phone, club)) == ["1 Ada", "2= Ben", "2= Cleo", "4 Dev"]


def test_guests_and_players_below_the_minimum_are_told_why_they_have_no_rank(phone, owner, club, three_games):
    league.season(owner, minimum_games=2)
    league.mark(owner, "Ada", guest=True)
    assert places(page(phone, club)) == ["1 Ben", "Ada guest", "Cleo 1 more game to qualify"]


def test_movement_is_since_before_the_last_day_and_a_newcomer_has_none(phone, owner, club):
    finish(owner, {"Ada": 900, "Ben": 100}, JANUARY)
    finish(owner, {"Ada": 100, "Ben": 900}, FEBRUARY)
    finish(owner, {"Cleo": 100, "Ben": 900}, FEBRUARY)
    assert places(page(phone, club)) == ["1 Ben ▲1", "2 Ada ▼1", "3 Cleo"]


def test_running_abandoned_deleted_and_friendly_games_and_other_clubs_count_for_nothing(phone, owner, club):
    finish(owner, {"Ada": 900, "Ben": 100})
    ben_wins = {"Ada": 100, "Ben": 900}
    made_up.play(made_up.game(owner, ben_wins), owner, (100, 900))
    league.end(made_up.play(made_up.game(owner, ben_wins), owner, (100, 900)), owner, "abandoned")
    games.delete(game=finish(owner, ben_wins), deleted=True, by=owner)
    friendly = visit(phone, finish(owner, ben_wins).get_absolute_url() + "options/")
    friendly.fill({"Counts in": "Nothing: a friendly"}).press("Save details")
    finish(made_up.club("Sunday"), ben_wins)
    assert rows(page(phone, club)) == ["1 Ada 1–0 100% 900", "2 Ben 0–1 0% 100"]


def test_every_figure_leads_to_that_players_games_in_that_season(phone, owner, club, three_games):
    winter = league.season(owner, ends=JANUARY)
    finish(owner, {"Ada": 900, "Ben": 100}, FEBRUARY)
    links = page(phone, club, season=winter.id).soup.select(".ranks tbody tr:first-child td a")
    assert [games_on(visit(phone, link["href"])) for link in links] == [addresses(three_games[1], three_games[0])] * 3


@pytest.mark.parametrize(
    ("totals", "house_rules", "mix"),
    [({"Ada": 2, "Ben": 1}, "eleven", "house rules"), ({"Ada Cleo": 2, "Ben": 1}, "classic", "table shapes")],
)
def test_only_a_ranking_by_points_says_that_the_games_are_unlike(phone, owner, club, totals, house_rules, mix):
    finish(owner, {"Ada": 900, "Ben": 100})
    assert "These games mix" not in page(phone, club, by="points").text
    finish(owner, totals, house_rules=house_rules)
    ways = ("win_share", "wins", "points", "average", "best", "rating")
    told = [way for way in ways if f"These games mix {mix}," in page(phone, club, by=way).text]
    assert told == ["points", "average", "best"]


def test_the_race_is_drawn_and_has_its_figures_in_text(phone, club, three_games):
    shown = page(phone, club, by="points")
    assert len(shown.soup.select("svg.chart polyline")) == 3
    assert shown.texts("details li")[-2:] == [
        f"Game 2: Ben {400 + 600:,}; Cleo 0; Ada {1000 + 600:,}",
        f"Game 3: Ben {400 + 600 + 2000:,}; Cleo 1,900; Ada {1000 + 600:,}",
    ]


@pytest.mark.parametrize("total", [0, -620, 999_999])
def test_charts_stay_in_their_box_whatever_the_totals(phone, owner, club, total):
    for _ in range(2):
        finish(owner, {"Ada": total, "Ben": total})
    table = page(phone, club, by="points")
    lines = [line for shown in (table, table.follow("1= Ada")) for line in shown.soup.select("svg.chart polyline")]
    points = [tuple(map(int, point.split(","))) for line in lines for point in line["points"].split()]
    assert len(points) == 2 * 3 + 2
    assert all(0 <= x <= 320 and 0 <= y <= 200 for x, y in points)


def test_moving_a_game_earlier_in_its_day_changes_a_streak(phone, owner, club):
    *_, last = [finish(owner, {"Ada": total, "Ben": 500}) for total in (900, 100, 900)]
    assert "Longest winning streak 1" in page(phone, club, "records").text
    visit(phone, last.get_absolute_url() + "options/").press("Move it earlier")
    assert "Longest winning streak 2 Ada" in page(phone, club, "records").text
    assert "made it game 2 of its day, not 3" in league.history(phone, club)


def test_of_two_players_with_three_wins_each_the_one_who_won_later_is_rated_higher(phone, owner, club):
    played = [finish(owner, {"Ada": total, "Ben": 500}) for total in [900] * 3 + [100] * 3]
    assert places(page(phone, club, by="rating")) == ["1 Ben", "2 Ada"]
    for bens_win in played[3:]:
        games.reorder(game=bens_win, place=1, by=owner)
    assert places(page(phone, club, by="rating")) == ["1 Ada", "2 Ben"]
