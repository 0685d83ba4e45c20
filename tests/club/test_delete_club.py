"""The one real deletion."""

import pytest
from django.apps import apps
from django.urls import reverse

from scorekeeper.models import Club, Game, Import, RoundNote, Season
from scorekeeper.services import clubs
from tests import made_up
from tests.pages import visit

NAME, DELETE = "Type the club's name", "Delete the club for good"


def every_row():
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


def lived_in(name):
    owner = made_up.club(name)
    batch = Import.objects.create(club=owner.club, name="old.csv", file=b"old scores", state=Import.State.SHOWN)
    season = Season.objects.create(club=owner.club, name="Spring", key="spring")
    for _ in range(3):
        game = made_up.play(made_up.game(owner), owner, (made_up.WENT_OUT, made_up.CAUGHT))
        RoundNote.objects.create(side=game.sides.first(), round=2, opened=True)
        Game.objects.filter(pk=game.pk).update(batch=batch, season=season)
    Game.objects.filter(pk=game.pk).update(deleted=True)
    return owner.club


def asking(club):
    return visit(made_up.phone(club, "owner"), reverse("about", args=[club.id])).follow("Delete this club")


def test_deleting_a_club_leaves_no_row_of_it_and_every_row_of_another(db, monkeypatch):
    monkeypatch.setattr(clubs, "_GAMES_AT_A_TIME", 2)
    lived_in("Sunday")
    before = every_row()
    club = lived_in("Thursday")
    link = made_up.join_path(club)
    page = asking(club).fill({NAME: " thursday "}).press(DELETE)
    assert "Thursday has been deleted." in page.text
    assert page.url.endswith(f"#left={club.id}")
    assert every_row() == before
    assert page.client.get(link).status_code == 404


def test_the_export_is_offered_before_the_button(club):
    page = asking(club)
    assert page.text.index("Download the club") < page.text.index(DELETE)
    assert page.texts(f"a[href^='{reverse('export-club', args=[club.id])}']") == ["Download the club"]


@pytest.mark.parametrize("typed", ["", "Sunday", "Thurs"])
def test_a_club_is_kept_unless_its_name_is_typed(club, typed):
    assert asking(club).fill({NAME: typed}).press(DELETE).texts("[role=alert]")
    assert Club.objects.exists()


@pytest.mark.parametrize("role", ["viewer", "scorer"])
def test_only_an_owner_may_delete_a_club(club, role):
    phone = made_up.phone(club, role)
    assert "Delete this club" not in visit(phone, reverse("about", args=[club.id])).links
    assert phone.post(reverse("delete-club", args=[club.id]), {"name": club.name}).status_code == 403
    assert Club.objects.exists()


def test_deleting_a_club_that_has_just_gone_does_nothing(club):
    clubs.delete(club=club)
    clubs.delete(club=club)
    assert not Club.objects.exists()
