from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from scorekeeper.models import Night
from scorekeeper.services import games
from scorekeeper.services.nights import attendance
from scorekeeper.services.nights.nights import call_off, start
from tests import made_up
from tests.night import nights
from tests.pages import visit


def screen(night):
    return visit(made_up.phone(night.club, "viewer"), reverse("night-screen", args=[night.id]))


def clubs_screen(club):
    return visit(made_up.phone(club, "viewer"), reverse("big-screen", args=[club.id]))


def poll(page):
    state = page.soup.find("meta", attrs={"name": "live"})["content"]
    return page.client.get(page.url, headers={"Scorekeeper-Seen": state}).content.decode()


def test_before_the_draw_it_shows_who_is_here(owner):
    page = screen(nights.night(owner, ["Mae", "ada", "Ben"]))
    assert (page.texts("h1"), page.texts("main li")) == (["3 are here"], ["ada", "Ben", "Mae"])


def test_once_drawn_it_lists_everyone_by_name_with_their_table_and_the_time_limit(owner):
    night = nights.night(owner, 9, rest=True, minutes=45)
    nights.draw(night, owner)
    at = {player.name: f"Table {each.game.table}" for player, each in nights.loaded(night).seated(1).items()}
    page = screen(night)
    assert page.texts("main li") == [f"{name} {at.get(name, 'sits out')}" for name in nights.names(9)]
    assert page.texts("[role=timer]") == ["45 minutes left"]


def test_the_seating_stays_until_most_tables_have_a_score_and_then_every_table_is_named(owner):
    night = nights.night(owner, 12, minutes=45)
    first, second, _ = nights.draw(night, owner)
    made_up.play(first, owner, (1500, 400))
    assert screen(night).texts("h1") == ["Find your table for game 1"]
    nights.finish(second, owner, 300, 2000)
    page, (one, two, three) = screen(night), (each.names for each in nights.loaded(night).tables(1))
    assert page.texts("main li") == [
        f"Table 1 {one[0]} 1,500 {one[1]} 400 Round 2",
        f"Table 2 {two[0]} 300 ★ {two[1]} 2,000 ✓ Finished",
        f"Table 3 {three[0]} {three[1]} Playing",
    ]
    assert "Tables 1 and 3 are still playing" in page.text
    assert page.texts("[role=timer]") == ["45 minutes left"]


def test_one_tables_score_is_shown_once_everyone_has_had_time_to_sit_down(owner):
    night = nights.night(owner, 12)
    made_up.play(nights.draw(night, owner)[0], owner, (1500, 400))
    pages = screen(night), clubs_screen(night.club)
    assert list(map(poll, pages)) == ["", ""]
    Night.objects.update(started_at=F("started_at") - timedelta(minutes=16))
    assert all("1,500" in poll(page) for page in pages)


def test_a_game_drawn_beforehand_shows_its_scores_once_a_table_is_two_rounds_in(owner):
    night = nights.night(owner, 12)
    made_up.play(nights.draw(night, owner, every=True)[0], owner, (1500, 400), (100, 100))
    assert screen(night).texts("h1") == ["Game 1 of 2"]


def test_the_results_are_so_far_until_the_last_game_is_over(owner):
    night = nights.night(owner, 4, prizes=("high_game",))
    nights.finish(nights.draw(night, owner)[0], owner, 5000, 400)
    page, winners = screen(night), sorted(map(str, nights.loaded(night).tables(1)[0].players[0]))
    assert page.texts("h1") == ["Results so far"]
    assert page.texts(".winners li") == [f"High game {' and '.join(winners)} 5,000"]
    assert page.texts(".ranks li")[:2] == [f"1= {name} 5,000" for name in winners]
    [last] = nights.draw(night, owner)
    assert screen(night).texts("h1") == ["Find your table for game 2"]
    nights.finish(last, owner, 100, 200)
    assert screen(night).texts("h1") == ["Results"]


def test_a_night_whose_only_game_was_abandoned_has_no_results(owner):
    night = nights.night(owner, 4)
    [game] = nights.draw(night, owner)
    games.end(game=game, how="abandoned", revision=game.revision, by=owner)
    assert "there are no results yet" in screen(night).text


def test_the_clubs_screen_becomes_the_nights_at_the_first_tick_and_goes_back_if_it_is_called_off(owner, club, game):
    page = clubs_screen(club)
    night = start(by=owner)
    assert "Round 1 of 4" in poll(page)
    page = page.reload()
    assert poll(page) == ""
    attendance.tick(night=night, player=club.players.get(name="Ada"), here=True)
    assert "1 is here" in poll(page)
    page = page.reload()
    call_off(night=night, called_off=True, by=owner)
    assert "Round 1 of 4" in poll(page)
    assert screen(night).texts("h1") == ["Called off"]


@pytest.mark.parametrize("days", [-2, 7])
def test_the_clubs_screen_leaves_out_another_days_night_and_its_unscored_tables(owner, club, days):
    nights.draw(nights.night(owner, 4, day=club.today() + timedelta(days=days)), owner, every=True)
    assert "No game is being played" in clubs_screen(club).text


def test_the_clubs_other_games_stay_in_view_even_if_the_night_is_all_on_paper(owner, club):
    made_up.play(made_up.game(owner, ("Yan", "Zoe")), owner, (700, 200))
    nights.draw(nights.night(owner, 4), owner, every=True)
    assert clubs_screen(club).texts(".others") == ["Also being played Yan 700 Zoe 200 Round 2"]


def test_each_phase_makes_as_many_queries_for_three_tables_as_for_one(db):
    def queries(people):
        owner = made_up.club(f"Club of {people}")
        night, phone, counts = nights.night(owner, people), made_up.phone(owner.club), []

        def look():
            with CaptureQueriesContext(connection) as made:
                phone.get(reverse("night-screen", args=[night.id]))
                phone.get(reverse("big-screen", args=[owner.club.id]))
            counts.append(len(made))

        look()
        tables = nights.draw(night, owner)
        look()
        for game in tables:
            made_up.play(game, owner, (500, 400))
        look()
        for game in tables:
            games.end(game=game, how="finished", revision=game.revision, by=owner)
        look()
        return counts

    assert queries(12) == queries(4)
