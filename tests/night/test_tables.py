"""Drawing a night's tables, changing seats, and what the phones show."""

from datetime import timedelta
from itertools import combinations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from scorekeeper.models import Game, Night
from scorekeeper.services import games
from scorekeeper.services.nights import attendance
from tests import made_up
from tests.night import nights
from tests.pages import visit


def page(phone, night, name="night"):
    return visit(phone, reverse(name, args=[night.id]))


def teams(night, number):
    return [[list(side.players) for side in each.scorecard.sides] for each in nights.loaded(night).tables(number)]


def seated(night, number):
    return sorted(name for table in teams(night, number) for side in table for name in side)


def partners(night):
    sides = (side for number in nights.loaded(night).games for table in teams(night, number) for side in table)
    return [pair for side in sides for pair in combinations(sorted(side), 2)]


def leave(night, name):
    attendance.tick(night=night, player=night.club.players.get(name=name), here=False)


def began_ago(night, minutes):
    Night.objects.filter(pk=night.pk).update(started_at=timezone.now() - timedelta(minutes=minutes))


def swap(phone, night, *names):
    form = page(phone, night).follow("Change seats")
    method, url, pairs = form.request("Swap these two")
    assert method.lower() == "post"
    return url, dict(pairs) | {"player": [night.club.players.get(name=name).id for name in names]}


def test_one_tap_seats_everyone_once_however_many_phones_tap(owner, club, phone):
    night = nights.night(owner, 17)
    first, second = (page(each, night, "night-here") for each in (phone, made_up.phone(club)))
    assert "Game 1 of 2" in first.press("Draw game 1").text
    assert "already been drawn" not in first.press("Draw game 1").text
    assert "already been drawn" in second.press("Draw game 1").text
    assert seated(night, 1) == sorted(nights.names(17))
    assert [list(map(len, table)) for table in teams(night, 1)] == [[2, 2], [2, 2], [1, 1, 1], [2, 2, 2]]
    assert club.games.count() == 4


def test_one_person_cannot_be_drawn(owner, phone):
    assert "at least two people" in page(phone, nights.night(owner, 1), "night-here").press("Draw game 1").text


def test_a_second_tap_does_not_draw_the_next_game_unasked(owner, phone):
    night = nights.night(owner)
    asked = page(phone, night, "night-here").press("Draw game 1").press("Draw game 2")
    assert nights.loaded(night).drawn == 1
    assert "Game 2 of 2" in asked.press("Go on to game 2").text


def test_the_next_game_is_asked_about_while_a_phone_is_still_scoring(owner, phone):
    night = nights.night(owner)
    first, second = nights.draw(night, owner)
    began_ago(night, 60)
    nights.finish(first, owner, 900, 100)
    made_up.count(second, owner, 1, 0, 500)
    assert "Table 2 is still playing. Going on" in page(phone, night).press("Draw game 2").text
    assert nights.loaded(night).drawn == 1


def test_a_game_at_a_time_still_follows_the_whole_nights_plan(owner):
    night = nights.night(owner, 16, games=5)
    for _ in range(5):
        nights.draw(night, owner)
    tables = (sorted(sum(table, [])) for number in range(1, 6) for table in teams(night, number))  # noqa: RUF017
    met = [pair for table in tables for pair in combinations(table, 2)]
    assert len(set(met)) == len(met) == 16 * 15 // 2


def test_last_weeks_partners_are_not_repeated(owner, club):
    pairs = []
    for weeks in (3, 2, 1):
        night = nights.night(owner, 8, day=club.today() - timedelta(weeks=weeks))
        nights.draw(night, owner, every=True)
        pairs += partners(night)
    assert len(set(pairs)) == len(pairs) == 3 * 2 * 4


def test_fixed_pairs_stay_and_the_odd_pair_rests_in_turn(owner, phone):
    night = nights.night(owner, 10, games=3, fixed_pairs=True, rest=True)
    for _ in range(3):
        nights.draw(night, owner)
    resting = [player.name for number in (1, 2, 3) for player in nights.loaded(night).resting(number)]
    assert (len(set(partners(night))), len(set(resting))) == (5, 6)
    assert f"Sitting out: {resting[-2]}, {resting[-1]}" in page(phone, night).text


def test_a_latecomer_and_a_leaver_change_the_next_draw_and_not_this_one(owner, phone):
    night = nights.night(owner)
    nights.draw(night, owner)
    began_ago(night, 60)
    leave(night, "Ada")
    attendance.add(night=night, names=["Zed"], by=owner)
    assert "Draw game 1 again" not in page(phone, night).buttons
    page(phone, night).press("Draw game 2")
    assert (seated(night, 1), seated(night, 2)) == (nights.names(8), [*nights.names(8)[1:], "Zed"])


def test_someone_who_comes_while_people_sit_down_can_be_drawn_in(owner, club, phone):
    night = nights.night(owner)
    kept, removed = nights.draw(night, owner)
    attendance.add(night=night, names=["Yan", "Zed"], by=owner)
    before = page(phone, night)
    assert "Yan and Zed have come since the draw." in before.text
    before.press("Draw game 1 again")
    assert seated(night, 1) == [*nights.names(8), "Yan", "Zed"]
    assert nights.loaded(night).tables(1)[0].game == kept
    assert visit(phone, removed.get_absolute_url()).url == night.get_absolute_url()


def test_games_drawn_beforehand_wait_and_say_who_has_come_or_gone(owner, phone):
    night = nights.night(owner)
    page(phone, night, "night-here").press("Draw every game now, and print For a hall with no connection")
    printed = teams(night, 2)
    page(phone, night).press("Start game 1")
    began_ago(night, 60)
    assert ("Start game 2" in page(phone, night).buttons, teams(night, 2)) == (True, printed)
    leave(night, "Ada")
    assert "Ada has a seat but is not here." in page(phone, night).text
    assert "Game 2 of 2" in page(phone, night).press("Draw game 2 again").text
    assert (seated(night, 1), seated(night, 2)) == (nights.names(8), nights.names(8)[1:])


def test_two_people_change_tables_once_however_often_the_form_is_sent(owner, phone):
    night = nights.night(owner)
    nights.draw(night, owner)
    wanted = teams(night, 1)
    wanted[0][0][0], wanted[1][1][1] = wanted[1][1][1], wanted[0][0][0]
    request = swap(phone, night, wanted[0][0][0], wanted[1][1][1])
    assert [phone.post(*request).status_code for _ in range(2)] == [302, 302]
    assert teams(night, 1) == wanted


def test_someone_who_was_to_rest_can_take_a_seat(owner, phone):
    night = nights.night(owner, 5, rest=True)
    nights.draw(night, owner)
    (resting,), playing = nights.loaded(night).resting(1), seated(night, 1)[0]
    phone.post(*swap(phone, night, resting.name, playing))
    assert [each.name for each in nights.loaded(night).resting(1)] == [playing]
    assert resting.name in seated(night, 1)


def test_a_swap_from_a_page_that_is_out_of_date_is_refused(owner, phone):
    night = nights.night(owner)
    nights.draw(night, owner)
    first, second = (swap(phone, night, teams(night, 1)[0][0][0], teams(night, 1)[1][0][0]) for _ in range(2))
    phone.post(*first)
    after = teams(night, 1)
    assert "The seats have changed" in phone.post(*second).text
    assert teams(night, 1) == after


def test_no_seat_changes_once_counting_has_begun(owner, phone):
    night = nights.night(owner)
    game, _ = nights.draw(night, owner)
    before, form = teams(night, 1), page(phone, night).follow("Change seats")
    request = swap(phone, night, before[0][0][0], before[1][0][0])
    made_up.count(game, owner, 1, 0, 500)
    assert "Counting has begun at table 1" in phone.post(*request).text
    for button in form.buttons[:2]:
        assert "Counting has begun at table 1" in form.press(button).text
    assert teams(night, 1) == before


@pytest.mark.parametrize(("ago", "holds"), [(2, False), (25, True)])
def test_opening_the_count_holds_the_seats_only_once_cards_may_have_been_played(owner, phone, ago, holds):
    night = nights.night(owner)
    game, _ = nights.draw(night, owner)
    began_ago(night, ago)
    phone.post(reverse("counting", args=[game.id, 1, 1]))
    form = page(phone, night).follow("Change seats")
    assert ("Counting has begun" in form.press(form.buttons[0]).text) == holds


def test_fixed_pairs_outlast_a_draw_that_is_made_again_for_latecomers(owner, phone):
    night = nights.night(owner, 12, fixed_pairs=True)
    nights.draw(night, owner)
    before = set(partners(night))
    attendance.add(night=night, names=["Yan", "Zed"], by=owner)
    page(phone, night).press("Draw game 1 again")
    assert set(partners(night)) == before | {("Yan", "Zed")}


def test_a_player_can_still_reach_a_game_that_the_night_has_left_behind(owner, club):
    night = nights.night(owner)
    game, _ = nights.draw(night, owner)
    made_up.count(game, owner, 1, 0, 500)
    nights.draw(night, owner)
    home = visit(made_up.phone(club, player=teams(night, 1)[0][0][0]), club.get_absolute_url())
    assert home.follow("Finish game 1 at table 1").url == game.get_absolute_url()


def test_a_draw_can_be_taken_back(owner, phone):
    night = nights.night(owner, 5, rest=True)
    nights.draw(night, owner)
    form = page(phone, night).follow("Change seats")
    assert "Draw game 1" in form.press(form.buttons[1]).buttons
    assert (nights.loaded(night).drawn, nights.loaded(night).resting(1)) == (0, [])


def test_taking_game_2_back_does_not_offer_to_redraw_game_1(owner, phone):
    night = nights.night(owner)
    nights.draw(night, owner)
    attendance.add(night=night, names=["Zed"], by=owner)
    nights.draw(night, owner)
    form = page(phone, night).follow("Change seats")
    assert "Draw game 1 again" not in form.press(form.buttons[1]).buttons


def test_a_quick_table_that_goes_on_leaves_the_others_in_their_own_game(owner, club):
    night = nights.night(owner)
    slow, _ = nights.draw(night, owner, every=True)
    for game in (slow, nights.loaded(night).tables(2)[0].game):
        made_up.count(game, owner, 1, 0, 500)
    me, partner = teams(night, 1)[0][0]
    home = visit(made_up.phone(club, player=me), club.get_absolute_url())
    assert home.texts(".own .seat") == [f"Game 1: table 1, with {partner}"]
    assert home.soup.select_one(".own")["href"] == slow.get_absolute_url()


def test_play_again_leaves_a_table_that_is_drawn_for_next_week_alone(owner, club, phone, game):
    night = nights.night(owner, ["Ada", "Ben", "Cleo", "Dev"], day=club.today() + timedelta(days=7))
    nights.draw(night, owner)
    visit(phone, nights.finish(game, owner, 900, 100).get_absolute_url()).press("Play again")
    assert club.games.filter(night=None, date=club.today()).count() == 2
    assert "Start game 1" in page(phone, night).buttons


def test_a_night_that_runs_past_midnight_stays_tonight(owner, club, phone, monkeypatch):
    late, _ = (nights.night(owner, day=club.today() + timedelta(days=days)) for days in (0, 1))
    nights.draw(late, owner)
    one_in_the_morning = timezone.now().replace(hour=1) + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: one_in_the_morning)
    assert visit(phone, club.get_absolute_url()).soup.select_one(".tonight a")["href"] == late.get_absolute_url()


def test_a_game_whose_tables_were_all_deleted_can_be_drawn_again(owner, phone):
    night = nights.night(owner, 4)
    (first,) = nights.draw(night, owner, every=True)
    second = teams(night, 2)
    games.delete(game=first, deleted=True, by=owner)
    page(phone, night).press("Draw game 1")
    assert (seated(night, 1), teams(night, 2)) == (nights.names(4), second)


def test_a_phone_that_knows_its_player_names_the_table_and_opens_it(owner, club):
    night = nights.night(owner, 12)
    game = nights.draw(night, owner)[2]
    me, partner = teams(night, 1)[2][1]
    phone = made_up.phone(club, "viewer", me)
    for start in (club.get_absolute_url(), night.get_absolute_url()):
        shown = visit(phone, start)
        link = next(each for each in shown.links if each.startswith(f"Table 3, with {partner}"))
        assert shown.follow(link).url == game.get_absolute_url()


def test_a_finished_table_leads_to_the_night_and_then_to_its_players_next_table(owner, club):
    night = nights.night(owner)
    game, _ = nights.draw(night, owner)
    me = teams(night, 1)[0][0][0]
    phone = made_up.phone(club, player=me)
    over = visit(phone, nights.finish(game, owner, 900, 100).get_absolute_url())
    assert "Play again" not in over.buttons
    assert "Table 2 is still playing" in over.follow("Back to tonight's tables").text
    nights.draw(night, owner)
    own = nights.loaded(night).seated(2)[club.players.get(name=me)].game
    link = next(each for each in over.reload().links if each.startswith(f"Table {own.table}, with "))
    assert over.reload().follow(link).url == own.get_absolute_url()
    assert "Game 1 is not finished at table 2." in page(phone, night).text


@pytest.mark.parametrize(
    ("ago", "said", "warns"), [(36, "24 minutes left", False), (51, "9 minutes left", True), (70, "Time is up", True)]
)
def test_the_time_limit_shows_everywhere_and_ends_nothing(owner, club, phone, ago, said, warns):
    night = nights.night(owner, 4, minutes=60)
    (game,) = nights.draw(night, owner)
    began_ago(night, ago)
    for url in (club, night, game):
        shown = visit(phone, url.get_absolute_url())
        assert (shown.texts(".clock"), bool(shown.texts(".clock.warning"))) == ([said], warns)
    assert Game.objects.get().status == "running"
    assert page(phone, night).press("Start the clock again").texts(".clock") == ["60 minutes left"]


def test_a_night_is_called_off_with_its_scored_games_kept(owner, club, phone):
    night = nights.night(owner, 12)
    finished, begun, _ = nights.draw(night, owner)
    nights.finish(finished, owner, 900, 100)
    made_up.count(begun, owner, 1, 0, 500)
    off = page(phone, night, "night-setup").press("Call it off")
    assert set(club.games.filter(deleted=False)) == {finished, begun}
    assert teams(night, 1)[0][0][0] in visit(phone, reverse("standings", args=[club.id])).text
    assert "Club night" in visit(phone, club.get_absolute_url()).buttons
    assert "Called off · 8 players, 1 game" in visit(phone, reverse("nights", args=[club.id])).text
    assert "Draw game 2" in off.press("Put the night back on").buttons


def test_the_history_tells_of_the_night(owner, club, phone):
    night = nights.night(owner, 4, minutes=45)
    nights.draw(night, owner)
    told, day = visit(phone, reverse("club-history", args=[club.id])).text, f"{night.date.day} {night.date:%b %Y}"
    assert f"started the club night of {day}" in told
    assert f"drew game 1 of the club night of {day}, for 4 players" in told
    assert "45 minutes" in told


def test_no_page_asks_more_of_the_database_for_more_tables(db):
    def queries(people):
        by = made_up.club(f"{people} people")
        night = nights.night(by, people, minutes=60)
        for game in nights.draw(night, by):
            made_up.count(game, by, 1, 0, 500)
        game, phone = nights.draw(night, by)[0], made_up.phone(by.club, player="Ada")
        own = ("", "here/", "here/add/", "set-up/", "wishes/", "seats/")
        urls = [night.get_absolute_url() + each for each in own]
        counts = []
        for url in (*urls, by.club.get_absolute_url(), reverse("nights", args=[game.club_id])):
            with CaptureQueriesContext(connection) as made:
                assert phone.get(url).status_code == 200
            counts.append(len(made))
        return counts

    assert queries(8) == queries(32)


@pytest.mark.parametrize(("games", "says"), [(2, "will be in the draw for game 2"), (1, "can take someone's place")])
def test_someone_who_comes_too_late_for_the_draw_is_not_forgotten(owner, phone, games, says):
    night = nights.night(owner, 4, games=games)
    nights.draw(night, owner)
    began_ago(night, 20)
    attendance.add(night=night, names=["Zoë"], by=owner)
    for name in ("night", "night-here"):
        assert f"Zoë has come since the draw. They {says}" in page(phone, night, name).text


def test_the_last_games_next_step_is_its_slips_until_every_table_has_a_score(owner, phone):
    night = nights.night(owner, 8, games=1)
    first, second = nights.draw(night, owner)
    nights.finish(first, owner, 200, 100)
    shown = page(phone, night)
    assert (shown.texts("footer a"), shown.text.count("Type in the slips")) == (["Type in the slips"], 1)
    made_up.play(second, owner, (200, 100))
    shown = page(phone, night)
    assert (shown.texts("footer a"), shown.text.count("Type in the slips")) == (["See the results"], 1)
