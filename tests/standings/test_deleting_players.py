"""Deleting a player who is in nobody's record."""

import pytest
from django.urls import reverse

from scorekeeper.failure import Refused
from scorekeeper.models import Import, Seat
from scorekeeper.services import games, players, substitutes
from scorekeeper.services.nights import wishes
from scorekeeper.transfer.club.file import write_club
from tests import made_up
from tests.night import nights
from tests.pages import visit
from tests.standings.league import addresses, finish, games_on, history, season
from tests.transfer.club.clubs import add, empty_the_server, from_a_sheet


@pytest.fixture
def eve(club):
    return players.find_or_add(club, "Eve")


def asked(phone, player):
    return visit(phone, reverse("edit-player", args=[player.id])).follow("Delete this player")


def test_a_player_who_never_played_is_deleted_once_and_the_history_tells_of_it(phone, club, eve):
    question = asked(phone, eve)
    assert club.players.count() == 1
    for after in (question.press("Delete Eve"), question.press("Delete Eve"), question.reload()):
        assert (after.status, after.texts("main .notice")) == (200, ["Eve has been deleted."])
    assert (club.players.count(), history(phone, club).count("deleted the player Eve")) == (0, 1)


def test_a_stranger_learns_nothing_of_a_deleted_player(owner, eve):
    address = reverse("delete-player", args=[eve.id])
    players.delete(player=eve, by=owner)
    assert made_up.phone(made_up.club("Sunday").club, "owner").get(address).status_code == 404


def test_the_page_says_that_wishes_and_a_phones_name_go_too(phone, owner, club, eve):
    wishes.add(kind="apart", player=players.find_or_add(club, "Ada"), other=eve, by=owner)
    hers = made_up.phone(club, player="Eve")
    question = asked(phone, eve)
    assert "This wish for the draw goes too: Ada and Eve" in question.text
    assert "1 phone will lose the name Eve" in question.text
    question.press("Delete Eve")
    assert (club.wishes.count(), hers.get(club.get_absolute_url()).status_code) == (0, 200)


def sit_in(by, game):
    seen = substitutes.Seen(game.seats.first().player_id, game.revision)
    substitutes.sit_in(game=game, seen=seen, newcomer=substitutes.Newcomer("Eve", 4), by=by)


TIES = {
    "sat in 1 game": lambda by, eve: made_up.game(by, ("Ada", "Eve")),
    "Eve sat in 1 game": lambda by, eve: sit_in(by, made_up.game(by)),
    "came to 1 club night": lambda by, eve: nights.night(by, ["Eve"]),
    "is champion of Winter": lambda by, eve: season(by).titles.create(player=eve),
}


@pytest.mark.parametrize("reason", TIES)
def test_someone_in_the_record_is_kept_even_from_an_older_page_and_can_retire(phone, owner, club, eve, reason):
    earlier = asked(phone, eve)
    TIES[reason](owner, eve)
    refused = earlier.press("Delete Eve")
    assert "was not deleted" in refused.text
    assert (reason in refused.text, "Delete Eve" in refused.buttons) == (True, False)
    refused.press("Retire Eve")
    assert club.players.get(name="Eve").retired


def test_a_seat_in_a_deleted_game_keeps_a_player_and_the_page_leads_to_it(phone, owner, eve):
    games.delete(game=(game := finish(owner, {"Ada": 900, "Eve": 400})), deleted=True, by=owner)
    shown = asked(phone, eve)
    assert ("sat in 1 deleted game" in shown.text, games_on(shown)) == (True, addresses(game))
    with pytest.raises(Refused, match="not deleted"):
        players.delete(player=eve, by=owner)


def test_a_seat_left_by_an_undone_import_keeps_nobody(phone, owner, club, eve):
    from_a_sheet(owner, Import.State.UNDONE, ("Eve", "Hana"))
    asked(phone, eve).press("Delete Eve")
    assert list(Seat.objects.values_list("player__name", flat=True)) == ["Hana"]
    assert "deleted the player Eve" in history(phone, club)
    assert [player.name for player in add(write_club(club)).club.players.all()] == ["Hana"]


def test_nobody_is_deleted_while_an_import_may_be_about_to_seat_them(phone, club, eve):
    running = club.imports.create(name="old.csv", state=Import.State.WRITING)
    assert "An import is under way" in asked(phone, eve).press("Delete Eve").text
    club.imports.update(at=running.at.replace(year=2020, day=1))
    assert "Eve has been deleted" in asked(phone, eve).press("Delete Eve").text


def test_a_club_with_a_deletion_and_a_return_is_the_same_after_an_export(owner, club, eve):
    before = club.events.latest("id").at
    players.delete(player=eve, by=owner)
    players.delete(player=players.find_or_add(club, "Finn"), by=owner)
    players.bring_back_named(names=["Eve"], named_at=before, by=owner)
    file = write_club(club)
    assert (file.count(b"player_deleted"), file.count(b"player_returned")) == (2, 1)
    empty_the_server()
    assert write_club(add(file).club) == file
