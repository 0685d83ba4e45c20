"""A whole club, downloaded and uploaded on the page."""

import pytest
from django.urls import reverse

from tests import made_up
from tests.standings import league
from tests.transfer.imports.sheets import TWO_GAMES, bring_in, points, upload

ADD = "Add them to Thursday"


@pytest.fixture
def friday(db):
    by = made_up.club("Friday")
    league.season(by)
    league.finish(by, {"Ada": 900, "Ben": 400})
    return download(made_up.phone(by.club, "owner"), by.club)


def download(phone, club):
    return phone.get(reverse("export-club", args=[club.id])).content


def test_it_is_previewed_and_then_added_once(phone, club, friday):
    page = upload(phone, club, friday, "friday.json")
    assert "1 game, 2 players and 1 season" in page.text
    assert not club.players.exists()
    assert "Added 1 game, 2 players and 1 season from friday.json" in page.press(ADD).text
    again = upload(phone, club, friday)
    assert "Nothing new to add. The club already has 1 game from this file." in again.text
    assert ADD not in again.buttons
    assert points(club, club.seasons.get()) == {"Ada": 900, "Ben": 400}


def test_a_file_that_was_cut_short_is_refused(phone, club, friday):
    page = upload(phone, club, friday[:-40])
    assert "Nothing has been imported" in page.text
    assert ADD not in page.buttons


def test_a_sheet_is_still_known_in_the_club_that_its_games_moved_to(phone, club):
    old = made_up.club("Friday").club
    old_phone = made_up.phone(old, "owner")
    bring_in(old_phone, old, TWO_GAMES)
    upload(phone, club, download(old_phone, old)).press(ADD)
    assert "The club already has 2 games" in upload(phone, club, TWO_GAMES).text
