"""Saying on the preview who a new name is."""

from itertools import product

from django.conf import settings

from scorekeeper.presenters import preview_names
from tests import made_up
from tests.transfer.imports.planned import rename
from tests.transfer.imports.sheets import (
    A_THIRD_GAME,
    NOTHING,
    TWO_GAMES,
    accept,
    bring_in,
    match,
    points,
    rows_held,
    upload,
)

SLIP = "Game,Margaret,Margret,Ben\n1,900,,400\n2,500,,600\n3,,70,10\n"
MANY_NAMES = ["".join(letters).title() for letters in product("bdgklmnprt", "aeiou", "dlmnr", "aio")]


def test_a_suggestion_is_taken_with_one_button(phone, club):
    accept(upload(phone, club, SLIP).press("Yes, “Margret” is Margaret"))
    assert points(club) == {"Margaret": 900 + 500 + 70, "Ben": 400 + 600 + 10}
    assert club.players.count() == 2
    assert "Nothing new to add" in upload(phone, club, SLIP).text


def test_a_suggestion_is_never_chosen_for_the_person(phone, club):
    page = upload(phone, club, SLIP)
    assert "1 name may be misspelt" in page.text
    accept(page)
    assert points(club)["Margret"] == 70


def test_a_match_can_be_taken_back(phone, club):
    page = match(upload(phone, club, SLIP), Margret="Margaret")
    assert "2 new players" in page.text
    accept(match(page, Margret="A new player"))
    assert points(club)["Margret"] == 70


def test_a_misspelling_of_a_misspelling_goes_to_the_person_meant(phone, club):
    sheet = "Game,Margaret,Margret,Margrit,Ben\n1,5,,,0\n2,15,,,0\n3,25,,,0\n4,,10,,0\n5,,20,,0\n6,,,100,0\n"
    accept(match(upload(phone, club, sheet), Margret="Margaret", Margrit="Margret"))
    assert points(club) == {"Margaret": 5 + 15 + 25 + 10 + 20 + 100, "Ben": 0}


def test_like_names_that_sat_in_one_game_are_two_people(phone, club):
    page = upload(phone, club, "Game,Joan,Joann\n1,900,400\n")
    assert "2 new players" in page.text
    assert "misspelt" not in page.text


def test_any_name_can_be_any_player_and_the_counts_follow(phone, club):
    bring_in(phone, club, TWO_GAMES)
    page = upload(phone, club, (TWO_GAMES + A_THIRD_GAME).replace("Dev", "Grandpa"))
    page = match(page, Grandpa="Dev")
    assert "1 new game, and 2 that the club already has" in page.text
    accept(page)
    assert points(club)["Dev"] == 400 + 300 + 1200 + 700


def test_a_match_is_previewed_before_it_is_imported(phone, club):
    page = accept(upload(phone, club, SLIP).fill({"“Margret” is": "Margaret"}))
    assert ("look over the games once more" in page.text, rows_held()) == (True, NOTHING)


def test_a_match_that_leaves_nothing_new_is_still_remembered(phone, club):
    bring_in(phone, club, TWO_GAMES)
    sheet = TWO_GAMES.replace("Dev", "Grandpa")
    page = match(upload(phone, club, sheet), Grandpa="Dev").press("Remember 1 name")
    assert "The club will remember 1 name." in page.text
    assert upload(phone, club, sheet).texts("#old-names li") == ["“Grandpa” is Dev."]
    assert club.games.count() == 2


def test_a_match_that_seats_one_player_twice_is_said_and_cannot_be_imported(phone, club):
    page = match(upload(phone, club, TWO_GAMES), Ada="Ben")
    assert "Ben" in page.texts("#names [role=alert]")[0]
    phone.post(page.path, dict(page.request("Use these names")[2]) | {"import": ""})
    assert rows_held() == NOTHING


def test_a_match_to_a_player_who_was_renamed_meanwhile_is_asked_again(phone, club, owner):
    made_up.game(owner, ("Zed", "Yan"))
    page = match(upload(phone, club, TWO_GAMES), Ada="Zed")
    rename(owner, "Zed", "Zelda")
    assert "look over the games once more" in accept(page).text
    assert club.games.count() == 1


def test_hundreds_of_names_stay_light_and_any_of_them_can_be_matched(phone, club):
    rows = "".join(f"{at // 2},{name},{at * 10}\n" for at, name in enumerate(MANY_NAMES, 2))
    page = upload(phone, club, "Game,Team,Score\n" + rows)
    assert len(page.soup.select("option")) < 2 * preview_names.MOST_OPTIONS
    assert len(page.request("Use these names")[2]) < settings.DATA_UPLOAD_MAX_NUMBER_FIELDS / 4
    first, middle, last = MANY_NAMES[0], MANY_NAMES[300], MANY_NAMES[-1]
    page = match(page.fill({"Another name": last}).press("Use these names"), **{last: first})
    page = match(match(page, **{middle: "Someone else…"}), **{middle: first})
    assert f"{len(MANY_NAMES) - 2} new players" in page.text
