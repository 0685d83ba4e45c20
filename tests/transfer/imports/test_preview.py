"""What the page shows of a file before anything is added."""

from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from scorekeeper.transfer.sheets import write as sheet_imports
from tests import made_up
from tests.standings import league
from tests.transfer.imports.sheets import NOTHING, POINTS, TWO_GAMES, accept, bring_in, many, points, rows_held, upload

SLIP = "Game,Margaret,Margret,Ben\n1,900,,400\n2,500,,600\n3,,70,10\n"
EITHER_WAY = "Date,Ada,Ben\n3/4/2024,900,400\n"
ODD_HEADERS = "Partie,Qui,Combien\nfirst,Ada,900\nfirst,Ben,400\n"


def pick(page, *fields):
    return page.fill(dict(zip(("Partie", "Qui", "Combien"), fields, strict=True)))


def test_it_shows_each_game_with_its_winner_and_writes_nothing(phone, club):
    events = club.events.count()
    first, second = upload(phone, club, TWO_GAMES).texts(".card.game")
    assert first == f"Fri 1 Mar 2024 · 2 rounds · row 2 Ada & Ben won {900 - 50} Cleo & Dev {400 + 300}"
    assert second.endswith("Ada & Cleo tied 1,200 Ben & Dev tied 1,200")
    assert (rows_held(), club.events.count()) == (NOTHING, events)


def test_importing_adds_what_was_shown(phone, club):
    assert "2 games imported" in bring_in(phone, club, TWO_GAMES).text
    assert points(club) == POINTS
    assert "scores.csv" in league.history(phone, club)


def test_only_names_that_the_club_lacks_are_new_players(phone, club, owner):
    made_up.game(owner, ("ADA", "ben"))
    assert "2 new players Cleo, Dev" in upload(phone, club, TWO_GAMES).text


def test_a_long_sheet_shows_its_first_games_and_folds_the_rest_away(phone, club):
    page = upload(phone, club, many(40))
    assert [len(page.texts(each)) for each in (".card.game", "details .card.game")] == [40, 40 - 12]
    assert page.buttons[-1] == "Import 40 games"


def test_a_misspelling_that_is_ticked_goes_to_the_person_meant(phone, club):
    accept(upload(phone, club, SLIP).fill({"“Margret” is Margaret": True}))
    assert points(club) == {"Margaret": 900 + 500 + 70, "Ben": 400 + 600 + 10}
    assert club.players.count() == 2
    assert "Nothing new to add" in upload(phone, club, SLIP).text


def test_a_misspelling_that_is_not_ticked_is_a_person(phone, club):
    bring_in(phone, club, SLIP)
    assert points(club)["Margret"] == 70


def test_a_misspelling_of_a_misspelling_goes_to_the_person_meant(phone, club):
    sheet = "Game,Margaret,Margret,Margrit,Ben\n1,5,,,0\n2,15,,,0\n3,25,,,0\n4,,10,,0\n5,,20,,0\n6,,,100,0\n"
    accept(upload(phone, club, sheet).fill({"“Margret” is Margaret": True, "“Margrit” is Margret": True}))
    assert points(club) == {"Margaret": 5 + 15 + 25 + 10 + 20 + 100, "Ben": 0}


def test_like_names_that_sat_in_one_game_are_two_people(phone, club):
    page = upload(phone, club, "Game,Joan,Joann\n1,900,400\n")
    assert "2 new players" in page.text
    assert "Misspellings" not in page.text


def test_unknown_headers_are_settled_by_picking_the_columns(phone, club):
    page = upload(phone, club, ODD_HEADERS)
    assert "Say what each column holds" in page.text
    accept(pick(page, "game", "side", "score").press("Preview again"))
    assert points(club) == {"Ada": 900, "Ben": 400}


def test_columns_changed_after_the_preview_are_previewed_before_they_are_imported(phone, club):
    page = accept(upload(phone, club, "Game,Ada,Ben,Pot\n1,900,400,5\n").fill({"Pot": "Not used"}))
    assert "look over the games once more" in page.text
    assert rows_held() == NOTHING
    accept(page)
    assert points(club) == {"Ada": 900, "Ben": 400}


@pytest.mark.parametrize(("order", "day"), [("day-first", date(2024, 4, 3)), ("month-first", date(2024, 3, 4))])
def test_it_asks_whether_the_day_or_the_month_comes_first(phone, club, order, day):
    page = upload(phone, club, EITHER_WAY)
    assert "Which comes first" in page.text
    assert not any(button.startswith("Import") for button in page.buttons)
    accept(page.fill({"dates": order}).press("Preview again"))
    assert club.games.get().date == day


def test_a_season_can_be_chosen_for_the_games(phone, club, owner):
    season = league.season(owner, "Before", starts=None)
    accept(upload(phone, club, TWO_GAMES).fill({"season": "Before"}))
    assert points(club, season) == POINTS


def test_a_season_that_was_removed_meanwhile_is_said_and_nothing_is_added(phone, club, owner):
    season = league.season(owner, "Before", starts=None)
    page = upload(phone, club, TWO_GAMES).fill({"season": "Before"})
    season.delete()
    page = accept(page)
    assert ("That season has been removed" in page.text, club.games.count()) == (True, 0)
    accept(page)
    assert points(club) == POINTS


def test_each_bad_cell_is_named_and_the_good_rows_cannot_be_forced_in(phone, club):
    page = upload(phone, club, "Game,Ada,Ben\n1,900,400\n2,9oo,400\n3,900,lots\n")
    assert [fault.partition(":")[0] for fault in page.texts("[role=alert] li")] == [
        "Row 3, column B",
        "Row 4, column C",
    ]
    phone.post(page.path, {"import": "", "seen": page.soup.find(attrs={"name": "seen"})["value"]})
    assert rows_held() == NOTHING


@pytest.mark.parametrize(("size", "told"), [(0, "Choose a file with scores"), (10 * 2**20 + 1, "limit of 10 MB")])
def test_an_empty_or_oversized_file_is_not_kept(phone, club, size, told):
    reply = phone.post(reverse("club-records", args=[club.id]), {"file": SimpleUploadedFile("a.csv", b"x" * size)})
    assert told in reply.content.decode()
    assert not club.imports.exists()


def test_files_that_are_only_previewed_do_not_pile_up(phone, club):
    for _ in range(sheet_imports.UPLOADS_HELD + 2):
        page = upload(phone, club, TWO_GAMES)
    assert club.imports.count() == sheet_imports.UPLOADS_HELD
    assert "2 games imported" in accept(page).text


def test_a_date_after_today_is_pointed_out(phone, club):
    year = club.today().year + 1
    page = upload(phone, club, f"Date,Ada,Ben\n2024-03-01,900,400\n{year}-03-08,100,200\n")
    assert page.texts("main p.doubt") == [f"Row 3: 8 Mar {year} is after today. Check the year."]
    assert f"run from 1 Mar 2024 to 8 Mar {year}" in page.text


def test_the_columns_show_what_is_read_and_keep_it_when_another_is_changed(phone, club):
    rows = "2024-03-01,Fall,Ada,900,100\n2024-03-01,Fall,Ben,400,200\n"
    page = upload(phone, club, "Date,Season,Team,Rd 1,Rd 2\n" + rows)
    assert [page.value(name) for name in ("Season", "Rd 1", "Rd 2")] == ["season", "one round", "one round"]
    accept(page.fill({"Date": "Not used"}).press("Read it this way"))
    assert points(club, club.seasons.get(name="Fall")) == {"Ada": 900 + 100, "Ben": 400 + 200}
