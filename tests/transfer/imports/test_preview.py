"""What the page shows of a file before anything is added."""

from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from scorekeeper.transfer.sheets import write as sheet_imports
from tests import made_up
from tests.standings import league
from tests.transfer.imports.sheets import (
    BESIDE_TOTALS,
    IN_ONE_CELL,
    NOTHING,
    POINTS,
    RUNNING_TOTALS,
    TWO_GAMES,
    accept,
    bring_in,
    many,
    points,
    rows_held,
    two_terms,
    upload,
)

EITHER_WAY = "Date,Ada,Ben\n3/4/2024,900,400\n"
ODD_HEADERS = "Partie,Qui,Combien\nfirst,Ada,900\nfirst,Ben,400\n"
THREE_PLAYERS = "Date,Ada,Ben,Cleo\n2024-03-01,900,400,650\n"
WITH_A_SEASON = "Date,Season,Team,Rd 1,Rd 2\n2024-03-01,Fall,Ada,900,100\n2024-03-01,Fall,Ben,400,200\n"


def meanings(page):
    return [each.get_text() for each in page.soup.select("#sheet option[selected]")]


def answer(page, words):
    return page.press(next(each for each in page.texts("#question button") if words.lower() in each.lower()))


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


def test_unknown_headers_are_settled_by_picking_the_columns(phone, club):
    page = upload(phone, club, ODD_HEADERS)
    assert "Say what each column holds" in page.text
    accept(pick(page, "game", "side", "score").press("Preview again"))
    assert points(club) == {"Ada": 900, "Ben": 400}


def test_columns_changed_after_the_preview_are_previewed_before_they_are_imported(phone, club):
    page = accept(upload(phone, club, THREE_PLAYERS).fill({"Cleo": "Left out"}))
    assert "look over the games once more" in page.text
    assert rows_held() == NOTHING
    accept(page)
    assert points(club) == {"Ada": 900, "Ben": 400}


@pytest.mark.parametrize(("order", "day"), [("3 April", date(2024, 4, 3)), ("4 March", date(2024, 3, 4))])
def test_it_asks_whether_the_day_or_the_month_comes_first(phone, club, order, day):
    page = upload(phone, club, EITHER_WAY)
    assert not any(button.startswith("Import") for button in page.buttons)
    accept(answer(page, order))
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
    faults = " ".join(page.texts("[role=alert] li")).lower()
    assert "row 3, column b" in faults
    assert "row 4, column c" in faults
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
    page = upload(phone, club, WITH_A_SEASON)
    assert meanings(page) == ["Date", "Season", "Team or player", "One round's score", "One round's score"]
    accept(page.fill({"Date": "Left out"}).press("Read it this way"))
    assert points(club, club.seasons.get(name="Fall")) == {"Ada": 900 + 100, "Ben": 400 + 200}


def test_the_top_of_the_sheet_is_shown_with_the_first_game_worked_out(phone, club):
    page = upload(phone, club, TWO_GAMES)
    assert page.texts("#sheet .strip")[-1] == "E Score 900 400 -50 300 1200 1200"
    assert page.texts("#first-game .well") == ["Ada & Ben won 850 900 − 50", "Cleo & Dev 700 400 + 300"]


def test_a_column_of_numbers_that_is_left_out_has_its_reason(phone, club):
    (reason,) = [each for each in upload(phone, club, BESIDE_TOTALS).texts(".reasons li") if each.startswith("So far")]
    assert "running total" in reason


def test_a_change_that_cannot_be_followed_is_said(phone, club):
    page = upload(phone, club, THREE_PLAYERS).fill({"Date": "Opponent"}).press("Read it this way")
    assert page.texts("#sheet .doubt") == ["Date couldn't be read as “Opponent”, given the other columns."]


def test_changes_are_kept_from_post_to_post_until_it_is_read_afresh(phone, club):
    page = upload(phone, club, THREE_PLAYERS)
    first = meanings(page)
    page = page.fill({"Cleo": "Left out"}).press("Read it this way")
    page = page.fill({"Date": "Left out"}).press("Read it this way").press("Read it this way")
    assert meanings(page) == ["Left out", *first[1:3], "Left out"]
    page = page.press("Go back to how it was first read")
    assert meanings(page) == first
    accept(page)
    assert points(club) == {"Ada": 900, "Ben": 400, "Cleo": 650}


def test_a_heading_with_a_line_break_or_markup_can_be_changed_and_stays_text(phone, club):
    page = upload(phone, club, 'Game,Ada,Ben,"<i>Cleo\n& 5%"\n1,900,400,650\n')
    assert not page.soup.select("main i")
    accept(page.fill({page.soup.select("#sheet select")[-1]["name"]: "Left out"}).press("Read it this way"))
    assert points(club) == {"Ada": 900, "Ben": 400}


def test_each_choice_shows_its_outcome_and_an_answer_can_be_changed(phone, club):
    page = upload(phone, club, RUNNING_TOTALS)
    choices = " ".join(page.texts("#question button"))
    assert f"{1450 + 2350 + 4560 + 5860:,}" in choices
    assert "5,860" in choices
    page = answer(page, f"{1450 + 2350 + 4560 + 5860:,}")
    assert f"{1450 + 2350 + 4560 + 5860:,}" in page.texts("#first-game")[0]
    accept(page.fill({"given-0": 1 - int(page.value("given-0"))}).press("Change the answer"))
    assert points(club) == {"Ada": 5860 + 6410, "Ben": 6450 + 5090}


def test_a_refusal_shows_a_layout_that_would_work(phone, club):
    page = upload(phone, club, IN_ONE_CELL)
    assert page.text.count("in one cell") == 1
    assert len(page.texts(".example th")) > 1


def test_a_worksheet_can_be_shown_left_out_and_read_again(phone, club):
    page = upload(phone, club, two_terms(), "terms.xlsx").press("Show worksheet Autumn")
    assert "Worksheet Autumn" in page.texts("#sheet h2")
    page = page.press("Leave out worksheet Autumn")
    assert "Import 1 game" in page.buttons
    accept(page.press("Read as games: worksheet Autumn").press("Leave out worksheet Spring"))
    assert points(club) == {"Ada": 300, "Cleo": 700}


def test_hundreds_of_sections_are_folded_and_take_no_more_fields(phone, club):
    page = upload(phone, club, "".join(f"Game,Ada,Guest {n}x\n{n},{100 * n},50\n" for n in range(1, 201)))
    assert page.texts("#parts summary") == ["200 parts that are read alike, with 200 games"]
    assert len(page.soup.select("#sheet select")) == 3


def test_the_season_column_wins_over_the_date_and_its_new_season_is_named(phone, club):
    page = upload(phone, club, WITH_A_SEASON)
    assert "The Season column wins over the date" in page.text
    assert "1 new season will be made: Fall." in page.text


def test_by_each_games_date_makes_no_season(phone, club):
    page = upload(phone, club, WITH_A_SEASON).fill({"season": "By each game's date"}).press("Read it this way")
    assert "The sheet's Season column is not used." in page.text
    assert "will be made" not in page.text
    accept(page)
    assert (club.games.count(), club.seasons.count()) == (1, 0)


def test_a_season_is_never_made_unseen(phone, club):
    page = upload(phone, club, WITH_A_SEASON).fill({"season": "By each game's date"}).press("Read it this way")
    assert "will be made: Fall" in accept(page.fill({"season": ""})).text
    assert rows_held() == NOTHING


@pytest.mark.parametrize(
    "form",
    [
        {"seen": "([], '')", "column": "Score", "read_as": "score", "found_as": "score", "slip": "Ada"},
        {"seen": "([], 'day-first')", "dates": "day-first"},
        {"told": "damaged", "answer": "7", "show": "99", "column:Score": "wrong", "name:Nobody": "is Ada"},
    ],
)
def test_a_form_from_the_first_release_or_a_damaged_one_imports_nothing_unseen(phone, club, form):
    reply = phone.post(upload(phone, club, TWO_GAMES).path, form | {"import": ""})
    assert "look over the games once more" in reply.content.decode()
    assert rows_held() == NOTHING


def test_a_game_said_to_be_different_is_named_and_can_be_left_out_after_all(phone, club):
    bring_in(phone, club, "Date,Ada,Ben\n2024-03-01,900,400\n")
    page = upload(phone, club, "Date,Ada,Ben\n2024-03-01,950,400\n2024-03-08,100,700\n")
    page = page.press("It is a different game")
    assert ("the club will have both" in page.text, page.buttons[-1]) == (True, "Import 2 games")
    accept(page.press("No, it is the same game"))
    assert points(club) == {"Ada": 900 + 100, "Ben": 400 + 700}


def test_answers_outlast_a_wait_for_another_import(phone, club):
    page = answer(upload(phone, club, EITHER_WAY), "3 April")
    other = club.imports.create(name="other.csv", state="writing")
    page = accept(page)
    assert "Another import is under way" in page.text
    other.delete()
    accept(page)
    assert club.games.get().date == date(2024, 4, 3)


def test_a_second_copy_of_an_imported_file_asks_for_no_second_look(phone, club):
    page = upload(phone, club, TWO_GAMES)
    bring_in(phone, club, TWO_GAMES)
    page = accept(page)
    assert "Nothing new to add" in page.text
    assert "once more" not in page.text
    assert points(club) == POINTS


def test_the_sheet_comes_before_the_example_where_its_columns_are_to_be_named(phone, club):
    assert upload(phone, club, ODD_HEADERS).texts("main h2")[1:] == ["Your sheet", "A layout like this would work"]


def test_an_undone_import_leads_back_to_choosing_a_file(phone, club):
    page = bring_in(phone, club, TWO_GAMES).press("Take its games out")
    assert page.follow("Choose a file to import").path == reverse("club-records", args=[club.id])
