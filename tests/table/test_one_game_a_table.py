"""However often a table starts its game, and from however many phones, it gets one, and the one that it asked for."""

from datetime import date, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from scorekeeper.models import Event
from scorekeeper.queries import games as lists
from scorekeeper.services import games, presence, substitutes
from tests import made_up
from tests.pages import visit
from tests.table.scoring import alerts, board, new_game_page

START = "Start game"


@pytest.fixture
def finished(owner, game):
    return made_up.play(game, owner, *[(200, 100)] * 4)


def running(club):
    return made_up.loaded(lists.running(club).get())


def from_paper(phone, club, day, teams=("Ada Ben", "Cleo Dev")):
    page = visit(phone, reverse("paper-game", args=[club.id]))
    seats = {f"seat-{at}-{n}": name for at, team in enumerate(teams, 1) for n, name in enumerate(team.split(), 1)}
    return page.fill(seats | {"Date": day}).press("Enter the scores")


@pytest.mark.parametrize("first", ["Play again", "Swap partners"])
@pytest.mark.parametrize("second", ["Play again", "Swap partners"])
@pytest.mark.parametrize("counted", [False, True])
def test_the_second_phone_is_led_to_the_game_that_the_first_started(owner, club, finished, first, second, counted):
    one, other = (board(made_up.phone(club), finished) for _ in range(2))
    path, started = one.press(first).path, running(club)
    if counted:
        made_up.count(started.game, owner, 1, 0, 500)
    page = other.press(second)
    assert (page.path, running(club).title, started.game.follows) == (path, started.title, finished)
    assert "had already been started" in page.text


@pytest.mark.parametrize("role", ["scorer", "viewer"])
def test_the_old_scoreboard_shows_the_new_game_in_place_of_play_again(club, phone, finished, role):
    path = board(phone, finished).press("Swap partners").path
    page = board(made_up.phone(club, role), finished)
    assert "The next game has started: Ada & Cleo against Dev & Ben" in page.text
    assert "Play again" not in page.buttons
    assert page.follow("Go to the new game").path == path


def test_play_again_finds_a_game_that_was_started_from_new_game(owner, club, phone, finished):
    page = board(phone, finished)
    started = made_up.play(made_up.game(owner, ("Dev Ada", "Ben Cleo")), owner, (100,))
    assert page.press("Play again").path == started.get_absolute_url()


def test_play_again_finds_the_next_game_though_a_player_has_changed(club, phone, finished):
    page = board(made_up.phone(club), finished)
    path = board(phone, finished).press("Play again").path
    visit(phone, f"{path}options/").fill({"seat-1-1": "Hal"}).press("Save details")
    assert page.press("Play again").path == path


@pytest.mark.parametrize("how", ["deleted", "abandoned", "left last week"])
def test_a_next_game_that_is_not_being_played_does_not_stand_in_the_way(owner, club, phone, finished, how):
    path, game = board(phone, finished).press("Play again").path, running(club).game
    if how == "deleted":
        games.delete(game=game, deleted=True, by=owner)
    elif how == "abandoned":
        games.end(game=game, how=how, revision=game.revision, by=owner)
    else:
        club.games.update(date=club.today() - timedelta(days=7))
    assert board(phone, finished).press("Play again").path != path


def test_partners_can_be_swapped_and_put_back_until_the_new_game_has_a_score(owner, club, phone, finished):
    board(phone, finished).press("Play again")
    board(phone, finished).press("Swap partners")
    assert running(club).names == ["Ada & Cleo", "Dev & Ben"]
    board(phone, finished).press("Keep the same partners")
    assert running(club).names == ["Ada & Ben", "Cleo & Dev"]
    page = board(phone, finished)
    made_up.count(running(club).game, owner, 1, 0, 500)
    page.press("Swap partners")
    assert running(club).names == ["Ada & Ben", "Cleo & Dev"]
    assert "Swap partners" not in board(phone, finished).buttons


def test_play_again_seats_the_substitute_who_finished_the_game(owner, club, phone, finished):
    seen = substitutes.Seen(club.players.get(name="Ben").id, finished.revision)
    substitutes.sit_in(game=finished, seen=seen, newcomer=substitutes.Newcomer("Eve", 4), by=owner)
    board(phone, finished).press("Play again")
    assert running(club).names == ["Ada & Eve", "Cleo & Dev"]


@pytest.mark.parametrize(
    "teams", [("Cleo Dev", "Ada Ben"), ("Ben Ada", "Dev Cleo"), ("Dev Ada", "Ben Cleo"), ("Dev", "Cleo", "Ben", "Ada")]
)
def test_starting_the_same_people_again_gives_the_order_and_dealer_that_were_asked_for(club, phone, teams):
    new_game_page(phone, club).press(START)
    new_game_page(phone, club, teams).press(START)
    game = running(club)
    assert (game.names, game.dealer(1).name) == ([team.replace(" ", " & ") for team in teams], teams[0].split()[0])


def test_starting_people_whose_game_already_has_a_score_is_asked_about_once(owner, club, phone, game):
    page = new_game_page(phone, club, ("Cleo Dev", "Ada Ben"))
    made_up.count(game, owner, 1, 0, 500)
    page = page.press(START)
    assert (page.follow("Go to that game").path, club.games.count()) == (game.get_absolute_url(), 1)
    page.press(START)
    assert club.games.count() == 2


def test_starting_again_under_other_rules_leaves_one_game_under_those_rules(club, phone):
    path = new_game_page(phone, club).press(START).path
    assert new_game_page(phone, club).fill({"house_rules": "ten-thousand"}).press(START).path == path
    assert running(club).profile.play_to == 10_000


@pytest.mark.parametrize("sign", ["counting", "started long ago"])
def test_teams_keep_their_positions_once_a_count_may_be_under_way(owner, club, phone, game, sign):
    if sign == "counting":
        presence.counting(game=game, round_number=1, side=0, member=owner.member)
    else:
        Event.objects.update(at=timezone.now() - timedelta(minutes=30))
    new_game_page(phone, club, ("Cleo Dev", "Ada Ben")).press(START)
    assert (running(club).names, running(club).dealer(1).name) == (["Ada & Ben", "Cleo & Dev"], "Cleo")


@pytest.mark.parametrize("wrong", ["2012-03-14", ""])
def test_a_paper_game_started_again_with_its_date_fixed_leaves_no_stray(club, phone, wrong):
    from_paper(phone, club, wrong)
    from_paper(phone, club, "2021-03-14", ("Cleo Dev", "Ada Ben"))
    assert (club.games.get().date, running(club).names) == (date(2021, 3, 14), ["Cleo & Dev", "Ada & Ben"])


def test_an_old_paper_game_does_not_announce_todays_as_its_next(club, phone, game):
    totals = {f"r{number}-t{team}": 100 * team for number in range(1, 5) for team in (1, 2)}
    page = from_paper(phone, club, "2021-03-14").fill(totals).press("Save the scores")
    assert ("Cleo & Dev win" in page.text, "next game" in page.text) == (True, False)


def test_a_paper_game_with_scores_is_left_alone(club, phone):
    from_paper(phone, club, "2021-03-14").fill({"r1-t1": 900}).press("Save the scores")
    from_paper(phone, club, "2021-03-21")
    assert sorted(club.games.values_list("date", flat=True)) == [date(2021, 3, 14), date(2021, 3, 21)]


def test_new_game_marks_in_words_those_who_are_at_a_table_now(owner, club, phone, finished):
    made_up.game(owner, ("Cleo", "Gus"), day=club.today() - timedelta(days=7))
    game = made_up.game(owner, ("Ada", "Hal"))
    seen = substitutes.Seen(club.players.get(name="Hal").id, game.revision)
    made_up.play(game, owner, (100, 200))
    substitutes.sit_in(game=game, seen=seen, newcomer=substitutes.Newcomer("Dev", 2), by=owner)
    page = visit(phone, reverse("new-game", args=[club.id]))
    assert page.texts("[data-player]") == ["Ada playing", "Ben", "Cleo", "Dev playing", "Gus", "Hal"]
    assert page.texts(".notice.unscripted") == ["Already playing at a table: Ada, Dev"]


def paper_scores(club):
    every = map(made_up.loaded, lists.kept(club).reverse())
    return [(each.game.date.day, dict(zip(each.names, each.result.totals, strict=True))) for each in every]


@pytest.mark.parametrize(
    ("who", "day", "teams"),
    [
        (("Ada", "Cleo"), 21, ("Cleo Dev", "Ada Ben")),
        (("Ada", "Cleo"), 14, ("Cleo Ada", "Ben Dev")),
        ((None, None), 21, ("Cleo Ada", "Ben Dev")),
    ],
)
def test_two_people_can_copy_one_familys_paper_games_side_by_side(owner, club, game, who, day, teams):
    games.delete(game=game, deleted=True, by=owner)
    one, other = (made_up.phone(club, player=name) for name in who)
    first = from_paper(one, club, "2021-03-14").fill({"r1-t1": 900, "r1-t2": 400})
    second = from_paper(other, club, f"2021-03-{day}", teams).fill({"r1-t1": 50, "r1-t2": 70})
    first.press("Save the scores")
    second.press("Save the scores")
    theirs = dict(zip((team.replace(" ", " & ") for team in teams), (50, 70), strict=True))
    assert paper_scores(club) == [(14, {"Ada & Ben": 900, "Cleo & Dev": 400}), (day, theirs)]


@pytest.mark.parametrize(
    ("day", "teams"), [(14, ("Cleo Dev", "Ada Ben")), (14, ("Ada Cleo", "Ben Dev")), (21, ("Ada Ben", "Cleo Dev"))]
)
def test_paper_scores_typed_for_other_teams_or_another_day_are_shown_again_before_they_are_saved(club, day, teams):
    page = from_paper(made_up.phone(club), club, "2021-03-14").fill({"r1-t1": 900, "r1-t2": 400})
    from_paper(made_up.phone(club), club, f"2021-03-{day}", teams)
    page = page.press("Save the scores")
    first, second = (team.replace(" ", " & ") for team in teams)
    assert f"It is now {first} against {second}." in alerts(page)
    assert (page.value("r1-t1"), paper_scores(club)) == ("900", [(day, {first: 0, second: 0})])
    page.fill({"r1-t1": 400, "r1-t2": 900}).press("Save the scores")
    assert paper_scores(club) == [(day, {first: 400, second: 900})]


def test_a_name_corrected_on_another_phone_does_not_hold_up_the_paper_page(club, phone):
    page = from_paper(phone, club, "2021-03-14").fill({"r1-t1": 900, "r1-t2": 400})
    options = visit(made_up.phone(club), reverse("game-options", args=[club.games.get().id]))
    options.fill({"seat-1-1": "Hal"}).press("Save details")
    page.press("Save the scores")
    assert paper_scores(club) == [(14, {"Hal & Ben": 900, "Cleo & Dev": 400})]


@pytest.mark.parametrize("button", ["Play again", "Swap partners"])
def test_an_old_page_does_not_unseat_a_player_who_has_joined_the_next_game(club, phone, finished, button):
    page = board(phone, finished)
    path = page.press("Play again").path
    if button == "Swap partners":
        page = board(made_up.phone(club), finished)
    visit(phone, f"{path}options/").fill({"seat-1-1": "Hal"}).press("Save details")
    assert (page.press(button).path, running(club).names) == (path, ["Hal & Ben", "Cleo & Dev"])
