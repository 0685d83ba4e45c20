"""The players' table."""

import pytest
from django.urls import reverse

from scorekeeper.presenters import league_table
from scorekeeper.services import games, seasons
from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.standings.league import FEBRUARY, JANUARY, addresses, columns, finish, games_on, page, places, rows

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
        ("margin", f"1 Ada 1–0–1 +{(600 + 0) // 2} 800", "ranked by their margin"),
    ],
)
def test_a_season_ranks_its_own_way_and_says_how(phone, owner, club, three_games, way, first, says):
    league.season(owner, ranking=way, best_of=2)
    shown = page(phone, club)
    assert rows(shown)[0].startswith(first)
    assert says in shown.text


def test_a_viewer_can_look_at_another_ranking(club, three_games):
    shown = page(made_up.phone(club, "viewer"), club).follow("Average points")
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


def test_a_row_leads_to_that_player_and_their_games_in_that_season(phone, owner, club, three_games):
    winter = league.season(owner, ends=JANUARY)
    finish(owner, {"Ada": 900, "Ben": 100}, FEBRUARY)
    shown = page(phone, club, season=winter.id).follow("1 Ada").follow("See 2 games")
    assert games_on(shown) == addresses(three_games[1], three_games[0])


@pytest.mark.parametrize(
    ("totals", "house_rules", "mix"),
    [({"Ada": 2, "Ben": 1}, "eleven", "house rules"), ({"Ada Cleo": 2, "Ben": 1}, "classic", "table shapes")],
)
def test_only_a_ranking_by_points_says_that_the_games_are_unlike(phone, owner, club, totals, house_rules, mix):
    finish(owner, {"Ada": 900, "Ben": 100})
    assert "These games mix" not in page(phone, club, by="points").text
    finish(owner, totals, house_rules=house_rules)
    ways = ("win_share", "wins", "points", "average", "best", "rating", "margin")
    told = [way for way in ways if f"These games mix {mix}," in page(phone, club, by=way).text]
    assert told == ["points", "average", "best", "margin"]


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
    assert "Longest winning streak 2 wins Ada" in page(phone, club, "records").text
    assert "made it game 2 of its day, not 3" in league.history(phone, club)


def test_of_two_players_with_three_wins_each_the_one_who_won_later_is_rated_higher(phone, owner, club):
    played = [finish(owner, {"Ada": total, "Ben": 500}) for total in [900] * 3 + [100] * 3]
    assert places(page(phone, club, by="rating")) == ["1 Ben", "2 Ada"]
    for bens_win in played[3:]:
        games.reorder(game=bens_win, place=1, by=owner)
    assert places(page(phone, club, by="rating")) == ["1 Ada", "2 Ben"]


def test_a_row_has_every_column_and_the_one_that_ranks_comes_last(phone, club, three_games):
    shown = page(phone, club, by="margin")
    assert list(columns(shown)[2].items()) == [
        ("Games", "3"),
        ("Won", "1"),
        ("Lost", "1"),
        ("Tied", "1"),
        ("Wins %", "50%"),
        ("Points", f"{400 + 600 + 2000:,}"),
        ("Average", "1,000"),
        ("Margin", f"−{(600 + 0 - 100) / 3:.0f}"),
    ]
    assert shown.texts(".ranks .main") == ["+300 won 1½ of 2", "−100 won 0 of 1", "−167 won 1½ of 3"]
    assert shown.texts("details li")[-1] == "Game 3: Ada 300; Cleo −100; Ben −167"


def test_two_who_played_only_each_other_have_opposite_margins_even_at_a_half(phone, owner, club):
    finish(owner, {"Ada": 105, "Ben": 100})
    finish(owner, {"Ada": 100, "Ben": 100})
    assert [each["Margin"] for each in columns(page(phone, club))] == ["+3", "−3"]


def test_recent_results_are_a_players_own_last_five_with_the_latest_last(phone, owner, club):
    finish(owner, {"Ada": 100, "Cleo": 900})
    for total in (900, 100, 500, 900, 900):
        finish(owner, {"Ada": total, "Ben": 500})
    assert [each["aria-label"] for each in page(phone, club).soup.select(".recent")] == [
        "Lately won",
        "Lately won, lost, tied, won, won",
        "Lately lost, won, tied, lost, lost",
    ]


@pytest.mark.parametrize(
    ("totals", "steps"),
    [
        ({"Ada": 4, "Ben": 3, "Cleo": 2, "Dev": 1}, ["Ada 1 4", "Ben 2 3", "Cleo 3 2"]),
        ({"Ada": 4, "Ben": 3}, ["Ada 1 4", "Ben 2 3"]),
        ({"Ada Ben": 4, "Cleo Dev": 3}, ["Ada Ben 1= 4", "Cleo Dev 3= 3"]),
        ({"Ada": 4, "Ben Cleo": 3, "Dev": 2}, ["Ada 1 4", "Ben Cleo 2= 3"]),
        ({"Ada Ben": 4, "Cleo Dev": 4, "Eve": 1}, ["Ada Ben and 2 more 1= 4"]),
        (
            {("Wilhelmina Hart",): 4, ("Mary Featherstone",): 3, ("Mary Lee",): 2},
            ["Wilhelmina 1 4", "Mary F. 2 3", "Mary Lee 3 2"],
        ),
    ],
)
def test_the_podium_has_a_step_for_each_of_the_first_three_ranks_that_anyone_holds(phone, owner, club, totals, steps):
    finish(owner, totals)
    assert page(phone, club, by="points").texts(".podium li") == steps


def test_the_podium_has_no_guest_and_says_why_it_is_empty(phone, owner, club):
    finish(owner, {"Ada": 900, "Ben": 100})
    league.mark(owner, "Ada", guest=True)
    assert page(phone, club).texts(".podium li") == ["Ben 1 0%"]
    league.season(owner, minimum_games=3)
    assert page(phone, club).texts(".podium, .no-podium") == ["Nobody has a rank yet. It takes 3 games."]
    league.mark(owner, "Ben", guest=True)
    assert page(phone, club).texts(".podium, .no-podium") == ["Only guests have played, and a guest has no rank."]


def test_a_long_table_is_paged_with_the_phones_own_player_on_each_page_and_everyone_on_paper(owner, club, monkeypatch):
    monkeypatch.setattr(league_table, "ROWS_A_PAGE", 6)
    finish(owner, {name: 100 - at for at, name in enumerate("ABCDEFGH")})
    finish(owner, {name: 50 - at for at, name in enumerate("IJKL")})
    first = page(made_up.phone(club, player="K"), club, by="points")
    second = first.follow("Lower")
    on_screen = ["".join(each.texts(".ranks tr:not(.paper) .name b")) for each in (first, second)]
    assert (on_screen, len(places(second))) == (["ABCDEFK", "GHIJKL"], 12)
    back = second.follow("8 H").follow("Back")
    assert "Page 2 of 2" in back.text
    assert back.texts(f"#{back.url.partition('#')[2]} th") == ["8 H"]


def test_a_closed_season_shows_its_champion_and_who_is_first_now_if_that_is_another(phone, owner, club):
    game, winter = finish(owner, {"Ada": 900, "Ben": 400}), league.season(owner, ends=FEBRUARY)
    assert not page(phone, club, season=winter.id).texts(".title")
    seasons.close(season=winter, closed=True, by=owner)
    shown = page(phone, club, season=winter.id)
    assert shown.texts(".title") == ["Champion: Ada A page to print"]
    assert shown.follow("Champion: Ada A page to print").path.endswith(f"{winter.id}/champion/")
    made_up.count(game, owner, 1, 1, 1400)
    shown = page(phone, club, season=winter.id, by="points")
    assert (shown.texts(".title b"), places(shown)[0]) == (["Champion: Ada"], "1 Ben")
    assert "went by share of wins" in shown.text
    assert "As the games stand now, Ben would be first." in shown.text
    assert (
        shown.follow("Share").soup.textarea.text.splitlines()[1]
        == "Champion: Ada. The table has changed since it closed."
    )


def test_the_end_of_a_game_tells_the_place_that_it_changed_by_margin(phone, owner):
    league.season(owner, ranking="margin")
    *_, last = [finish(owner, {"Ada": 500, "Ben": total}) for total in (400, 400, 900)]
    assert "Ben moves up to 1st" in visit(phone, reverse("game-result", args=[last.id])).text


def test_a_row_shows_average_points_where_they_break_a_tie(phone, owner, club):
    finish(owner, {"Ada": 900, "Cleo": 100})
    finish(owner, {"Ben": 700, "Dev": 100})
    assert page(phone, club).texts("td.main") == ["100% avg 900", "100% avg 700", "0% won 0 of 1", "0% won 0 of 1"]
