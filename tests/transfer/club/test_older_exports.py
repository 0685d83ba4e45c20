"""An export from before a player was deleted or merged, imported into the same club."""

import pytest

from scorekeeper.services import players
from scorekeeper.services.nights import wishes
from scorekeeper.transfer.club.file import write_club
from tests import made_up
from tests.transfer.club.clubs import add
from tests.transfer.imports import planned
from tests.transfer.imports.sheets import points
from tests.transfer.undo.undoing import undo


def new(by, name):
    players.save(player=None, name=name, guest=False, retired=False, by=by)
    return by.club.players.get(name=name)


def test_a_deleted_player_stays_out_and_so_do_their_wishes(owner, club):
    wishes.add(kind="partners", player=new(owner, "Ada"), other=(eve := new(owner, "Eve")), by=owner)
    older = write_club(club)
    players.delete(player=eve, by=owner)
    now = write_club(club)
    assert add(older, into=club).is_empty
    assert write_club(club) == now


def test_a_player_who_has_come_back_since_their_deletion_is_added(owner, club):
    eve, before, other = new(owner, "Eve"), club.events.latest("id").at, made_up.club("Sunday")
    players.delete(player=eve, by=owner)
    add(write_club(club), into=other.club, by=other)
    players.bring_back_named(names=["Eve"], named_at=before, by=owner)
    assert add(write_club(club), into=other.club, by=other).players == 1


@pytest.fixture
def with_eves_game(owner, club):
    """The club has lost that game since, and kept its players."""
    for name in ("Ada", "Eve", "Evelyn"):
        new(owner, name)
    planned.add(owner, [planned.game({"Ada": 500, "Eve": 300})])
    older = write_club(club)
    undo(owner, "sheet")
    return older


@pytest.mark.parametrize(("name_taken", "called"), [(False, "Eve"), (True, "Eve (2)")])
def test_a_deleted_player_comes_back_with_a_game_of_theirs(owner, club, with_eves_game, name_taken, called):
    players.delete(player=club.players.get(name="Eve"), by=owner)
    if name_taken:
        new(owner, "Eve")
    add(with_eves_game, into=club)
    assert points(club) == {"Ada": 500, called: 300}
    assert add(with_eves_game, into=club).is_empty


def test_a_merged_players_game_does_not_go_to_a_newcomer_with_their_old_name(owner, club, with_eves_game):
    planned.merge(owner, "Eve", "Evelyn")
    new(owner, "Eve")
    add(with_eves_game, into=club)
    assert points(club) == {"Ada": 500, "Evelyn": 300}


def test_a_deleted_players_game_does_not_follow_a_namesake_into_a_merge(owner, club, with_eves_game):
    players.delete(player=club.players.get(name="Eve"), by=owner)
    new(owner, "Eve")
    planned.merge(owner, "Eve", "Evelyn")
    add(with_eves_game, into=club)
    assert points(club) == {"Ada": 500, "Eve": 300}
