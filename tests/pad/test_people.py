"""A count lands on the people that it was made for, whatever has become of their names and seats."""

import pytest

from rules.game import Side
from scorekeeper.services import players
from tests import made_up
from tests.pad.phones import answer, question
from tests.standings import league
from tests.table.scoring import totals


def rename(by, old, new):
    players.save(player=old and by.club.players.get(name=old), name=new, guest=False, retired=False, by=by)


def merge(by, duplicate, into):
    players.merge(duplicate=by.club.players.get(name=duplicate), into=by.club.players.get(name=into), by=by)


def scores(game):
    loaded = made_up.loaded(game)
    return dict(zip(loaded.names, loaded.result.totals, strict=True))


@pytest.fixture
def benny(pad, owner):
    rename(owner, None, "Benny")
    pad.refresh()


def test_a_renamed_player_is_still_one_player(pad, owner, club):
    away = pad.start().play((900, 400))
    rename(owner, "Ben", "Benjamin")
    away.send()
    assert (scores(club.games.get()), club.players.count()) == ({"Ada & Benjamin": 900, "Cleo & Dev": 400}, 4)


def test_a_newcomer_who_takes_the_old_name_does_not_take_the_game(pad, owner, club):
    away = pad.start(("Ben", "Cleo")).play((900, 400))
    rename(owner, "Ben", "Big Ben")
    rename(owner, None, "Ben")
    away.send()
    assert scores(club.games.get()) == {"Big Ben": 900, "Cleo": 400}


def test_two_who_swap_names_keep_their_own_scores(pad, owner, club):
    away = pad.start(("Ben", "Dev")).play((900, 400))
    for old, new in (("Ben", "Spare"), ("Dev", "Ben"), ("Spare", "Dev")):
        rename(owner, old, new)
    away.send()
    assert scores(club.games.get()) == {"Dev": 900, "Ben": 400}


def test_a_player_renamed_to_a_newcomers_name_keeps_their_own_score(pad, owner, club):
    away = pad.start(("Ben", "Benny")).play((900, 400))
    rename(owner, "Ben", "Benny")
    assert away.send()["held"] == []
    assert made_up.loaded(club.games.get()).result.totals == (900, 400)


def test_a_merged_players_game_goes_to_the_player_who_remains(pad, owner, club, benny):
    away = pad.start(("Ada Benny", "Cleo Dev")).play((900, 400))
    merge(owner, "Benny", "Ben")
    away.send()
    assert (scores(club.games.get()), club.players.count()) == ({"Ada & Ben": 900, "Cleo & Dev": 400}, 4)


def test_a_running_game_takes_a_count_for_a_merged_player(pad, owner, benny):
    away = pad.carry_on(game := made_up.game(owner, ("Ada Benny", "Cleo Dev"))).play((900, 400))
    merge(owner, "Benny", "Ben")
    away.send()
    assert scores(game) == {"Ada & Ben": 900, "Cleo & Dev": 400}


@pytest.mark.parametrize("teams", [("Benny", "Ben"), ("Ada Benny", "Ben Dev"), ("Ben Benny", "Cleo Dev")])
def test_two_who_sat_at_one_table_stay_two_though_the_club_merged_them(pad, owner, club, benny, teams):
    away = pad.start(teams).play((900, 400))
    merge(owner, "Benny", "Ben")
    assert away.send()["held"] == []
    assert scores(club.games.get()) == {teams[0].replace(" ", " & "): 900, teams[1].replace(" ", " & "): 400}


def test_someone_new_whom_the_club_has_added_meanwhile_is_one_player(pad, owner, club):
    away = pad.start(("Ada", "zoë")).play((900, 400))
    rename(owner, None, "Zoë")
    away.send()
    assert (scores(club.games.get()), club.players.count()) == ({"Ada": 900, "Zoë": 400}, 5)


def test_another_clubs_player_is_never_seated(pad, club):
    theirs = made_up.game(made_up.club("Friday"), ("Gus", "Hana")).club.players.get(name="Gus")
    pad.club["players"].append({"id": theirs.id, "name": "Zoë"})
    pad.start(("Ada", "Zoë")).play((900, 400)).send()
    assert scores(club.games.get()) == {"Ada": 900, "Zoë": 400}


def test_a_count_follows_its_team_to_the_other_side_of_the_table(pad, owner, game):
    away = pad.carry_on(game).play((900, 400))
    league.change(game, owner, sides=(Side(("Cleo", "Dev")), Side(("Ben", "Ada"))))
    assert (away.send()["held"], scores(game)) == ([], {"Cleo & Dev": 400, "Ben & Ada": 900})


@pytest.mark.parametrize(("button", "after"), [("Give it to Ben & Dev", [0, 900]), ("Leave it out", [0, 0])])
def test_a_count_for_partners_who_have_parted_asks_whose_it_is(pad, phone, owner, game, button, after):
    away = pad.carry_on(game).play((900,))
    league.change(game, owner, sides=(Side(("Ada", "Cleo")), Side(("Ben", "Dev"))))
    away.send()
    assert "Ada counted 900 for Ada & Ben in round 1." in question(phone, game)
    assert totals(phone, game) == [0, 0]
    answer(phone, game, button)
    assert (totals(phone, game), question(phone, game)) == (after, "")
