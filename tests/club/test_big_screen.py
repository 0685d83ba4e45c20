from datetime import timedelta

from django.db.models import F

from scorekeeper.services import games
from tests import made_up
from tests.pages import visit


def screen(club):
    return visit(made_up.phone(club, "viewer"), club.get_absolute_url()).follow("Big screen")


def test_with_no_game_it_says_so(club):
    assert "No game is being played" in screen(club).text


def test_a_viewer_sees_every_running_game_with_who_leads_and_who_has_yet_to_count(owner, club, game):
    made_up.play(game, owner, [4280, 1420])
    made_up.play(made_up.game(owner, ("Eve", "Fay")), owner, [700])
    made_up.game(made_up.club("Sunday"), ("Gus", "Hal"))
    assert screen(club).texts("main section") == [
        "Round 2 of 4 Open with 90 Ada & Ben lead 4,280 Cleo & Dev 1,420 To go out: 2 clean, 2 dirty, 1 wild",
        "Round 1 of 4 Open with 50 Eve 700 Fay yet to count 0 To go out: 2 clean, 2 dirty, 1 wild",
    ]


def test_a_game_finished_today_keeps_its_place_until_one_of_its_players_starts_another(owner, club, game):
    made_up.play(game, owner, *[[500, 400]] * 4)
    made_up.game(owner, ("Eve", "Fay"))
    assert screen(club).texts("main section")[0] == f"Final score Ada & Ben won {4 * 500:,} Cleo & Dev {4 * 400:,}"
    made_up.game(owner, ("Ada", "Gus"))
    assert screen(club).texts("main section .split > span:only-of-type") == ["Eve", "Fay", "Ada", "Gus"]


def test_earlier_abandoned_and_deleted_games_are_left_off(owner, club, game):
    games.delete(game=game, deleted=True, by=owner)
    games.end(game=made_up.game(owner), how="abandoned", revision=1, by=owner)
    made_up.play(made_up.game(owner, day=club.today() - timedelta(days=1)), owner, *[[500, 400]] * 4)
    club.events.update(at=F("at") - timedelta(days=1))
    assert screen(club).texts("main section") == []


def test_a_game_that_runs_past_midnight_shows_its_date_and_then_its_winner(owner, club):
    day = club.today() - timedelta(days=1)
    date = f"{day:%a} {day.day} {day:%b %Y}"
    game = made_up.play(made_up.game(owner, day=day), owner, *[[500, 400]] * 3, [500])
    assert screen(club).texts("main h2") == [f"Round 4 of 4 · {date} Open with 150"]
    made_up.count(game, owner, 4, 1, 400)
    assert screen(club).texts("main section") == [f"Final score · {date} Ada & Ben won 2,000 Cleo & Dev 1,600"]


def test_correcting_an_old_game_does_not_put_it_up_again(owner, club):
    game = made_up.play(made_up.game(owner, day=club.today() - timedelta(days=7)), owner, *[[500, 400]] * 4)
    club.events.update(at=F("at") - timedelta(days=7))
    made_up.count(game, owner, 4, 1, 450)
    assert screen(club).texts("main section") == []
