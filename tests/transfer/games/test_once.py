"""A game reaches the club once, however often and by whichever way it comes."""

from datetime import date

import pytest

from rules.presets import CLASSIC
from rules.reading import Unreadable
from scorekeeper.services import games
from scorekeeper.services.pad import arrivals
from scorekeeper.services.pad.changes import Parcel
from tests import made_up
from tests.transfer.games.files import FIRST, PLAIN, ROUNDS, SIDES, TOTALS, load, on_the_pad, saved, totals


def send_from_the_phone(by):
    teams = [{"players": [{"name": name} for name in side["players"]]} for side in SIDES]
    start = {"kind": "start", "key": "the-start", "sides": teams, "date": "2024-12-26", "profile": CLASSIC.as_json()}
    counts = [
        {"kind": "count", "key": f"count-of-{at}", "round": 1, "tally": ROUNDS[0][at], "score": FIRST[at]} | teams[at]
        for at in (0, 1)
    ]
    return arrivals.receive(parcel=Parcel(game="bcdfghjkmnpq", changes=[start, *counts]), by=by)


def test_a_game_arrives_with_its_day_its_dealer_its_note_and_its_piles(owner):
    assert load(owner, saved(on_the_pad(first_dealer=3, friendly=True, note="At the lake"))) == ["Added."]
    game = owner.club.games.get()
    assert (game.date, game.first_dealer, game.friendly, game.note) == (date(2024, 12, 26), 3, True, "At the lake")
    assert totals(owner.club) == [TOTALS] == [(1600, 565)]
    assert made_up.loaded(game).tallies[1, 0].counts["melds"] == ["K K K K K K K", "J J J 2"]


@pytest.mark.parametrize("file", [PLAIN, on_the_pad(), on_the_pad("Boxing Day"), saved(on_the_pad(rounds=[]))])
def test_the_same_file_again_adds_nothing(owner, file):
    load(owner, file)
    history = owner.club.events.count()
    assert load(owner, file) == ["Already there."]
    assert (owner.club.games.count(), owner.club.events.count()) == (1, history)


def test_a_game_with_no_id_is_known_however_its_file_is_spelt(owner):
    load(owner, PLAIN)
    shouted = [{"players": [name.upper() for name in side["players"]]} for side in SIDES]
    assert load(owner, PLAIN | {"format": 2, "profile": CLASSIC.as_json(), "sides": shouted}) == ["Already there."]


def test_a_later_file_adds_its_new_rounds(owner):
    load(owner, on_the_pad(rounds=[ROUNDS[0], [ROUNDS[1][0], None]]))
    assert load(owner, on_the_pad()) == ["5 new counts."]
    assert load(owner, on_the_pad(rounds=ROUNDS[:1])) == ["Already there."]
    assert totals(owner.club) == [TOTALS]


def test_a_file_may_hold_only_the_counts_that_the_club_lacks(owner, game):
    made_up.play(game, owner, (900, 400))
    assert load(owner, on_the_pad(game.id, rounds=[[None, None], ROUNDS[1]])) == ["2 new counts."]
    assert totals(owner.club) == [(900 + 200, 400 + 50)]


def test_the_phone_adds_nothing_to_its_file(owner):
    load(owner, on_the_pad(rounds=ROUNDS[:1]))
    assert send_from_the_phone(owner).held == []
    assert totals(owner.club) == [FIRST]


def test_a_file_adds_only_what_its_phone_has_not_sent(owner):
    send_from_the_phone(owner)
    assert load(owner, on_the_pad()) == ["6 new counts."]
    assert totals(owner.club) == [TOTALS]


def test_an_id_never_matches_across_clubs(owner):
    friday = made_up.club("Friday")
    load(friday, on_the_pad(rounds=ROUNDS[:1]))
    assert [load(owner, on_the_pad()) for _ in range(2)] == [["Added."], ["Already there."]]
    assert (totals(friday.club), totals(owner.club)) == ([FIRST], [TOTALS])


@pytest.mark.parametrize("twins", [(PLAIN, PLAIN), (on_the_pad(), on_the_pad("rstvwxz23456"))])
def test_two_games_alike_in_one_file_are_two_games(owner, twins):
    assert load(owner, saved(*twins)) == ["Added."] * 2
    assert load(owner, saved(*twins)) == ["Already there."] * 2
    assert totals(owner.club) == [TOTALS] * 2


def test_a_game_like_one_of_the_clubs_is_asked_about_unless_the_phone_knew_of_it(owner):
    game = made_up.game(owner, day=date(2024, 12, 26))
    assert load(owner, on_the_pad())[0].startswith("Not added yet: the club has a game like it.")
    assert totals(owner.club) == [(0, 0)]
    assert load(owner, on_the_pad("rstvwxz23456", others=[game.id])) == ["Added."]


def test_a_correction_made_in_the_club_outlasts_the_file(owner):
    load(owner, PLAIN)
    made_up.count(owner.club.games.get(), owner, 4, 1, 60)
    assert load(owner, PLAIN) == ["Already there."]
    assert totals(owner.club) == [(TOTALS[0], TOTALS[1] + 10)]


def test_a_later_file_that_disagrees_with_the_club_raises_a_question(owner):
    load(owner, on_the_pad())
    said = load(owner, on_the_pad(rounds=[*ROUNDS[:3], [{"total": 400}, {"total": 60}]]))
    assert said == ["Already there. A question waits on its scoreboard, and holds back 1 count."]
    assert totals(owner.club) == [TOTALS]


def test_a_count_below_the_opening_waits_with_the_rounds_after_it(owner):
    said = load(owner, PLAIN | {"rounds": [[{"melded": 45}, {"total": 70}], ROUNDS[1]]})
    assert said == ["Added. A question waits on its scoreboard, and holds back 3 counts."]
    assert totals(owner.club) == [(0, 70)]


def test_a_doubt_in_a_file_has_been_seen(owner):
    assert load(owner, PLAIN | {"rounds": [[{"melded": 50, "went_out": True}, None]]}) == ["Added."]
    assert owner.club.games.get().tallies.get().doubts == ["books_short"]


def test_a_deleted_game_stays_deleted(owner):
    load(owner, PLAIN)
    games.delete(game=owner.club.games.get(), deleted=True, by=owner)
    assert load(owner, PLAIN) == ["Already there, but deleted. An owner can restore it."]
    assert owner.club.games.get().deleted


def test_a_day_that_is_still_to_come_becomes_today(owner):
    assert "2199-01-01, is still to come" in load(owner, on_the_pad(date="2199-01-01"))[0]
    assert owner.club.games.get().date == owner.club.today()


def test_a_player_with_two_seats_is_refused_with_the_place(owner):
    twice = on_the_pad("rstvwxz23456", sides=[SIDES[0], {"players": ["Cleo", "ADA"]}])
    with pytest.raises(Unreadable, match=r"games\[1\].sides\[1\]: ADA has two seats"):
        load(owner, saved(on_the_pad(), twice))


def test_a_file_that_fails_half_way_adds_nothing(owner, monkeypatch):
    receive = arrivals.receive
    monkeypatch.setattr(arrivals, "receive", lambda **given: 1 / 0 if owner.club.games.exists() else receive(**given))
    with pytest.raises(ZeroDivisionError):
        load(owner, saved(PLAIN, PLAIN))
    assert not (owner.club.games.exists() or owner.club.players.exists() or owner.club.arrivals.exists())
