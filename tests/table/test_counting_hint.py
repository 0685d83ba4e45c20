from datetime import timedelta

from django.utils import timezone

from scorekeeper import live
from tests import made_up
from tests.routes import address
from tests.table.scoring import enter, just


def goes_on_to_the_next_team(phone, game):
    return enter(phone, game, just(500)).path == address("count", game)


def test_a_save_goes_to_the_scoreboard_when_another_phone_is_counting_the_other_team(club, game, phone):
    made_up.phone(club).post(address("counting", game, team=2))
    assert not goes_on_to_the_next_team(phone, game)


def test_a_phones_own_hint_does_not_turn_it_away(game, phone):
    phone.post(address("counting", game, team=2))
    assert goes_on_to_the_next_team(phone, game)


def test_a_hint_about_another_round_does_not_count(club, game, phone):
    made_up.phone(club).post(address("counting", game, team=2, round_number=2))
    assert goes_on_to_the_next_team(phone, game)


def test_a_hint_fades_after_three_minutes(club, game, phone, monkeypatch):
    made_up.phone(club).post(address("counting", game, team=2))
    later = timezone.now() + timedelta(minutes=3)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert goes_on_to_the_next_team(phone, game)


def test_the_table_polls_quickly_from_the_first_hint_until_the_round_is_counted(owner, game, phone):
    def wait():
        return int(phone.get(game.get_absolute_url())["Scorekeeper-Wait"])

    phone.post(address("counting", game, team=2))
    assert wait() == live.QUICK
    made_up.play(game, owner, [900, 400])
    assert wait() == live.SLOW


def test_a_hint_is_in_no_history_and_raises_no_revision(game, phone):
    assert [phone.post(address("counting", game, team=team)).status_code for team in (1, 2, 3)] == [200, 200, 404]
    game.refresh_from_db()
    assert (game.revision, game.events.count(), set(game.counting)) == (1, 1, {"0", "1"})
