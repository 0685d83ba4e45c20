"""What the database refuses by itself."""

import pytest
from django.core.management import call_command
from django.db import IntegrityError

from tests import made_up


def add_tally(game, side, round_number=1, went_out=False):
    side = game.sides.get(position=side)
    game.tallies.create(side=side, round=round_number, counts={}, went_out=went_out, revision=1)


def test_a_side_has_one_tally_in_a_round(game):
    add_tally(game, 0)
    with pytest.raises(IntegrityError):
        add_tally(game, 0)


def test_one_side_goes_out_in_a_round(game):
    add_tally(game, 0, went_out=True)
    add_tally(game, 1, round_number=2, went_out=True)
    with pytest.raises(IntegrityError):
        add_tally(game, 1, went_out=True)


def test_a_player_has_one_seat_in_a_game(club, game):
    with pytest.raises(IntegrityError):
        game.seats.create(side=game.sides.get(position=1), player=club.players.get(name="Ada"), position=2)


def test_a_name_is_one_players_in_a_club_but_free_in_another(club, game):
    made_up.club("Sunday").club.players.create(name="Ada", key="ada")
    with pytest.raises(IntegrityError):
        club.players.create(name="ADA", key="ada")


def test_a_revision_has_one_event(club, game):
    with pytest.raises(IntegrityError):
        game.events.create(club=club, revision=game.revision, kind="counted")


def test_a_role_has_one_live_link(club):
    club.links.create(role="scorer", revoked=True)
    with pytest.raises(IntegrityError):
        club.links.create(role="scorer")


def test_a_club_has_one_default_profile(club):
    with pytest.raises(IntegrityError):
        club.profiles.create(name="Other", key="other", is_default=True)


def test_the_version_that_a_game_is_pinned_to_cannot_be_deleted(game):
    with pytest.raises(IntegrityError):
        game.version.delete()


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes detected" in capsys.readouterr().out
