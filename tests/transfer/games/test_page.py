"""Load games from a file, and the owner's import page given a game file."""

import json

import pytest

from scorekeeper.services import games
from scorekeeper.transfer.club.file import write_club
from tests import made_up
from tests.transfer.games.files import PLAIN, TOTALS, choose, load, on_the_pad, saved, totals
from tests.transfer.imports.sheets import TWO_GAMES, upload

TITLE = "Ada & Ben against Cleo & Dev"


@pytest.fixture
def phone(club):
    return made_up.phone(club, "scorer")


def test_a_scorer_sees_what_became_of_each_game_with_a_link_to_it(phone, owner, club):
    load(owner, PLAIN)
    page = choose(phone, club, saved(PLAIN, on_the_pad(), club="THURSDAY"))
    assert page.texts("a.row") == [f"{TITLE} No date Already there.", f"{TITLE} 26 Dec 2024 Added."]
    assert page.follow(page.texts("a.row")[1]).path == club.games.exclude(date=None).get().get_absolute_url()


def test_a_viewer_loads_nothing(club):
    assert choose(made_up.phone(club, "viewer"), club, PLAIN).status == 403
    assert not club.games.exists()


def test_a_file_from_another_club_is_asked_about_and_need_not_be_chosen_again(phone, club):
    page = choose(phone, club, json.dumps(saved(on_the_pad(), club="Café"), ensure_ascii=False).encode("utf-16"))
    assert "This file was saved from Café, and this club is Thursday." in page.text
    assert not club.games.exists()
    assert "Added." in page.press("Load into Thursday").text
    assert totals(club) == [TOTALS]


def test_a_double_tap_loads_once_and_says_what_the_first_tap_did(phone, owner, club):
    load(owner, PLAIN)
    file = saved(PLAIN, on_the_pad(), club="Café")
    page = choose(phone, club, file)
    told = [page.press("Load into Thursday").texts("a.row") for _ in range(2)]
    assert told == [[f"{TITLE} No date Already there.", f"{TITLE} 26 Dec 2024 Added."]] * 2
    assert (club.games.count(), club.imports.count()) == (2, 2)
    assert "Added." not in choose(phone, club, file).press("Load into Thursday").text


def test_a_scorer_gets_no_link_to_a_deleted_game(phone, owner, club):
    load(owner, PLAIN)
    games.delete(game=club.games.get(), deleted=True, by=owner)
    page = choose(phone, club, PLAIN)
    assert ("An owner can restore it" in page.text, page.texts("a.row")) == (True, [])


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("old.csv", TWO_GAMES.encode(), "That is a spreadsheet, not a game file. An owner can bring it in under"),
        ("cat.png", b"\x89PNG", "That is not a game file."),
        ("games.json", b"", "That file is empty."),
        ("games.json", b'{"games": [', "not JSON"),
        ("games.json", b"[]", "Must be an object"),
        ("games.json", b'{"games": [{"sides": []}]}', "games[0].sides: needs at least 2"),
    ],
)
def test_another_kind_of_file_is_named_and_another_can_be_chosen(phone, club, name, content, says):
    page = choose(phone, club, content, name)
    assert says.lower() in page.text.lower()
    assert "Choose a file with games in it." in page.press("Load the games").text


def test_a_club_export_is_sent_to_the_owners_page(phone, club):
    assert "export of a whole club, not a game file. An owner" in choose(phone, club, write_club(club)).text


def test_the_owners_import_page_shows_a_game_file_and_then_loads_it(club):
    page = upload(made_up.phone(club, "owner"), club, json.dumps(saved(on_the_pad())), "games.json")
    assert (TITLE in page.text, club.games.exists()) == (True, False)
    assert "Added." in page.press("Load into Thursday").text
    assert totals(club) == [TOTALS]
