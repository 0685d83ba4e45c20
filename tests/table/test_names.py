"""A player stays one player, whatever happens to the name."""

import io

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from scorekeeper.models import Game, Player
from scorekeeper.services import players
from scorekeeper.transfer.club.file import read_club, write_club
from scorekeeper.transfer.club.write import add_club
from tests import made_up
from tests.table.scoring import alerts, board, new_game_page


@pytest.fixture
def game(owner):
    return made_up.game(owner, ("Ada Ben", "Cleo Dve"))


def rename(by, old, new):
    players.save(player=by.club.players.get(name=old), name=new, guest=False, retired=False, by=by)


def merge(by, duplicate, into):
    players.merge(duplicate=by.club.players.get(name=duplicate), into=players.find_or_add(by.club, into), by=by)


def options(phone, game):
    return board(phone, game).follow("Game options")


def everyone(club):
    return sorted(club.players.values_list("name", flat=True))


meanwhile = pytest.mark.parametrize("change", [rename, merge])


@meanwhile
def test_a_player_keeps_the_seat_when_game_options_were_opened_under_the_old_name(owner, club, phone, game, change):
    page = options(phone, game)
    change(owner, "Dve", "Dev")
    page = page.fill({"date": "2021-03-04"}).press("Save details")
    assert page.texts(".teams h2") == ["Ada & Ben", "Cleo & Dev"]
    assert everyone(club) == ["Ada", "Ben", "Cleo", "Dev"]
    assert [change.split()[0] for change in page.follow("History").texts(".changes li")] == ["Date"]


def test_the_old_name_is_still_followed_after_a_slip_on_the_form(owner, club, phone, game):
    page = options(phone, game)
    rename(owner, "Dve", "Dev")
    page.fill({"date": "2199-01-01"}).press("Save details").fill({"date": "2021-03-04"}).press("Save details")
    assert (everyone(club), str(made_up.loaded(game).game.date)) == (["Ada", "Ben", "Cleo", "Dev"], "2021-03-04")


def test_two_players_who_swap_names_keep_their_seats(owner, club, phone, game):
    page, seated = options(phone, game), made_up.loaded(game).players
    for old, new in (("Ada", "Spare"), ("Cleo", "Ada"), ("Spare", "Cleo")):
        rename(owner, old, new)
    page.fill({"date": "2021-03-04"}).press("Save details")
    assert made_up.loaded(game).players == seated


@meanwhile
def test_a_new_game_seats_the_player_who_was_tapped_under_the_old_name(owner, club, phone, game, change):
    page = new_game_page(phone, club, ("Ada Dve", "Ben Cleo"))
    change(owner, "Dve", "Dev")
    assert page.press("Start game").texts(".teams h2") == ["Ada & Dev", "Ben & Cleo"]
    assert everyone(club) == ["Ada", "Ben", "Cleo", "Dev"]


@pytest.mark.parametrize(("answer", "team"), [({}, "Ada & Ben"), ({"seat-1-1": "Ada S"}, "Ada S & Ben")])
def test_a_name_that_has_passed_to_a_newcomer_is_asked_about_once(owner, club, phone, game, answer, team):
    page = new_game_page(phone, club, ("Ada Ben", "Cleo Eve"))
    rename(owner, "Ada", "Ada S")
    players.find_or_add(club, "Ada")
    page = page.press("Start game")
    assert "Ada is now called Ada S, and someone else is Ada" in alerts(page)
    assert page.fill(answer).press("Start game").texts(".teams h2")[0] == team


def test_a_name_that_was_given_up_earlier_is_free_for_a_newcomer(owner, club, phone, game):
    rename(owner, "Dve", "Zed")
    page = new_game_page(phone, club, ("Ada Dve", "Ben Zed")).press("Start game")
    assert page.texts(".teams h2") == ["Ada & Dve", "Ben & Zed"]


def test_two_seats_that_have_become_one_person_are_refused_and_the_form_is_kept(owner, club, phone, game):
    players.find_or_add(club, "Zed")
    page = new_game_page(phone, club, ("Ada Dve", "Ben Zed"))
    merge(owner, "Dve", "Zed")
    page = page.press("Start game")
    assert "Zed already has a seat" in alerts(page)
    assert (page.value("seat-2-1"), Game.objects.count()) == ("Ben", 1)


@meanwhile
@pytest.mark.parametrize(
    ("old", "teams"),
    [("Ada", ["Zed & Ben", "Cleo & Dve"]), ("Dve", ["Ada & Ben", "Cleo & Zed"]), ("Eve", ["Ada & Ben", "Cleo & Dve"])],
)
def test_undoing_a_change_of_seat_splits_nobody(owner, club, phone, game, change, old, teams):
    options(phone, game).fill({"seat-2-2": "Eve"}).press("Save details")
    change(owner, old, "Zed")
    before = everyone(club)
    assert board(phone, game).press("Undo").texts(".teams h2") == teams
    assert everyone(club) == before


def test_an_undo_leaves_the_other_seats_alone_though_a_name_changed_with_no_record(phone, game):
    """As when an upgrade gives a number to one of two names that look the same."""
    options(phone, game).fill({"seat-2-2": "Eve"}).press("Save details")
    Player.objects.filter(name="Ada").update(name="Ada (2)", key="ada (2)")
    players.find_or_add(game.club, "Ada")
    assert board(phone, game).press("Undo").texts(".teams h2") == ["Ada (2) & Ben", "Cleo & Dve"]


def test_an_imported_games_undo_does_not_follow_the_clubs_earlier_renames(club, phone, game):
    options(phone, game).fill({"seat-2-2": "Eve"}).press("Save details")
    other = made_up.club("Sunday")
    players.find_or_add(other.club, "Dve")
    rename(other, "Dve", "Dve Jones")
    add_club(file=read_club(io.BytesIO(write_club(club)), 2**20), into=other.club)
    page = board(made_up.phone(other.club), other.club.games.get()).press("Undo")
    assert page.texts(".teams h2") == ["Ada & Ben", "Cleo & Dve"]


def test_an_undo_that_would_seat_one_person_twice_says_so(owner, phone, game):
    options(phone, game).fill({"seat-2-2": "Eve"}).press("Save details")
    merge(owner, "Dve", "Ada")
    page = board(phone, game).press("Undo")
    assert ("would give Ada two seats" in page.text, page.texts(".teams h2")) == (True, ["Ada & Ben", "Cleo & Eve"])


@pytest.mark.parametrize("typed", ["Ada\u200b", "\u200eAda", "A\xadda", "\u202aAda\u202c", "Ada\uffff", "Ada\ufe0f"])
def test_a_name_with_an_unseen_character_is_the_same_player(club, phone, game, typed):
    assert new_game_page(phone, club, ([typed], ["Ben"])).press("Start game").texts(".teams h2") == ["Ada", "Ben"]
    assert club.players.count() == 4


def test_a_name_that_cannot_be_seen_is_an_empty_seat(club, phone):
    assert "This seat is empty" in alerts(new_game_page(phone, club, (["\u200b\u200d"], ["Ben"])).press("Start game"))


@pytest.mark.parametrize("name", ["👩\u200d🌾 Jo", "❤\ufe0f Mum", "علی\u200cرضا"])
def test_a_name_keeps_the_characters_that_shape_it(club, phone, name):
    new_game_page(phone, club, ([name], ["Ben"])).press("Start game")
    assert name in everyone(club)


def test_a_stored_name_that_no_workbook_can_hold_still_gives_one_that_opens(owner, club, game):
    Player.objects.filter(name="Ada").update(name="Ada\uffff")
    made_up.play(game, owner, *[(900, 400)] * 4)
    book = made_up.phone(club, "owner").get(reverse("export-games", args=[club.id, "xlsx"])).content
    games, standings = load_workbook(io.BytesIO(book))
    assert (games["D2"].value, standings["B2"].value) == ("Ada & Ben", "Ada")
