"""Importing a sheet again, and undoing an import."""

import io
from datetime import date

import pytest
from openpyxl import load_workbook

from scorekeeper.transfer.sheets import export
from tests import made_up
from tests.pages import visit
from tests.standings import league
from tests.transfer.imports.planned import merge, rename
from tests.transfer.imports.sheets import (
    A_THIRD_GAME,
    NOTHING,
    POINTS,
    TWO_GAMES,
    accept,
    bring_in,
    many,
    points,
    rows_held,
    upload,
)

pytestmark = pytest.mark.slow

UNDO = "Take its games out"
CHANGED = TWO_GAMES.replace("-50", "50")


def test_the_same_file_twice_adds_nothing(phone, club):
    bring_in(phone, club, TWO_GAMES)
    page = upload(phone, club, TWO_GAMES.lower().replace(",", ";"))
    assert "Nothing new to add. The club already has 2 games" in page.text
    assert not any(button.startswith("Import") for button in page.buttons)


def test_a_double_tap_and_a_second_tab_add_the_games_once(phone, club):
    one, other = upload(phone, club, TWO_GAMES), upload(phone, club, TWO_GAMES)
    for page in (one, one, other):
        accept(page)
    assert points(club) == POINTS


def test_a_sheet_that_has_grown_adds_only_its_new_games(phone, club):
    bring_in(phone, club, TWO_GAMES)
    page = upload(phone, club, TWO_GAMES + A_THIRD_GAME)
    assert "1 new game, and 2 that the club already has" in page.text
    accept(page)
    assert (club.games.count(), points(club)["Ada"]) == (3, POINTS["Ada"] + 100)


def test_two_games_with_the_very_same_scores_are_both_kept(phone, club):
    bring_in(phone, club, "Date,Ada,Ben\n2024-03-01,900,400\n")
    bring_in(phone, club, "Date,Ada,Ben\n2024-03-01,900,400\n2024-03-01,900,400\n")
    assert points(club) == {"Ada": 2 * 900, "Ben": 2 * 400}


def test_a_game_whose_scores_changed_is_named_and_left_out(phone, club):
    bring_in(phone, club, TWO_GAMES)
    page = upload(phone, club, CHANGED + A_THIRD_GAME)
    assert page.texts(".doubt li p") == [
        "Row 2: Ada & Ben against Cleo & Dev, on 1 Mar 2024. The club's game has other scores."
    ]
    accept(page)
    assert points(club)["Ada"] == POINTS["Ada"] + 100


def test_a_game_corrected_here_is_still_known_in_its_sheet(phone, club, owner):
    bring_in(phone, club, TWO_GAMES)
    made_up.count(club.games.earliest("date"), owner, 1, 0, 950)
    assert "The club already has 2 games" in upload(phone, club, TWO_GAMES).text


def test_undo_takes_out_the_games_players_and_seasons_in_one_step(phone, club):
    page = bring_in(phone, club, many(3)).press(UNDO)
    assert "This import was undone" in page.text
    assert rows_held() == NOTHING


def test_undo_leaves_other_games_and_whoever_has_played_since(phone, club, owner):
    page = bring_in(phone, club, TWO_GAMES)
    league.finish(owner, {"Ada": 10, "Zoë": 20})
    page.press(UNDO)
    assert points(club) == {"Ada": 10, "Zoë": 20}
    assert club.players.count() == 2


def test_undoing_two_imports_oldest_first_leaves_nobody_behind(phone, club):
    for page in [bring_in(phone, club, many(1)), bring_in(phone, club, many(2))]:
        page.press(UNDO)
    assert rows_held() == NOTHING


def test_a_sheet_imports_again_after_undo_which_a_second_tap_does_not_reach(phone, club):
    first = bring_in(phone, club, TWO_GAMES)
    first.press(UNDO)
    bring_in(phone, club, CHANGED)
    first.press(UNDO)
    assert points(club)["Ada"] == 900 + 50 + 1200


def test_undo_warns_of_corrections_and_takes_those_games_out_too(phone, club, owner):
    page = bring_in(phone, club, TWO_GAMES)
    game = club.games.earliest("date")
    made_up.count(game, owner, 1, 0, 950)
    assert "since to 1 game go too" in page.reload().text
    page.press(UNDO)
    assert (points(club), visit(phone, game.get_absolute_url()).status) == ({}, 404)
    assert league.page(phone, club, "club-history").status == 200
    bring_in(phone, club, TWO_GAMES)
    assert points(club) == POINTS


def test_a_sheet_adds_nothing_when_a_slip_that_was_ticked_has_been_put_right_in_it(phone, club):
    right = TWO_GAMES + A_THIRD_GAME
    slip = right.replace("1,1,Ben & Dev,700", "1,1,Benn & Dev,700")
    accept(upload(phone, club, slip).press("Yes, “Benn” is Ben"))
    assert "Nothing new to add. The club already has 3 games" in upload(phone, club, right).text


def test_a_game_that_was_scored_at_the_table_is_known_in_the_sheet_that_was_kept_beside_it(phone, club, owner):
    league.finish(owner, {"Ada": 900, "Ben": 400})
    page = upload(phone, club, f"Date,Ben,Ada\n{league.JANUARY},400,900\n{league.JANUARY},500,900\n")
    assert "1 new game, and 1 that the club already has" in page.text


@pytest.mark.parametrize(
    ("old", "new", "differs"),
    [("Cleo & Dev", "Cleo & Eve", "other players"), ("2024-03-01", "2024-03-02", "another date")],
)
def test_a_game_whose_players_or_date_changed_in_the_sheet_is_not_counted_twice(phone, club, old, new, differs):
    bring_in(phone, club, TWO_GAMES)
    page = upload(phone, club, TWO_GAMES.replace(old, new))
    assert "Nothing new to add" in page.text
    assert f"The club's game has {differs}." in page.text
    assert page.follow("See the club's game").path == club.games.earliest("date").get_absolute_url()


def test_the_same_totals_on_another_day_are_another_game(phone, club):
    bring_in(phone, club, "Date,Ada,Ben\n2024-03-01,900,400\n2024-03-08,700,300\n")
    bring_in(phone, club, "Date,Ada,Ben\n2024-03-08,700,300\n2024-03-15,900,400\n")
    assert points(club) == {"Ada": 900 + 700 + 900, "Ben": 400 + 300 + 400}


@pytest.mark.parametrize(
    ("old", "new", "differs"),
    [("900", "950", "other scores"), ("-50", "50", "other scores"), ("2024-03-01", "2024-03-02", "another date")],
)
def test_a_game_scored_at_the_table_is_not_doubled_by_one_slip_in_the_sheet(phone, club, owner, old, new, differs):
    league.end(made_up.play(made_up.game(owner, day=date(2024, 3, 1)), owner, [900, 400], [-50, 300]), owner)
    page = upload(phone, club, TWO_GAMES.replace(old, new))
    assert f"The club's game has {differs}." in page.text
    assert page.buttons[-1] == "Import 1 game"


def test_a_rematch_that_looks_like_a_correction_can_be_imported_and_is_then_known(phone, club):
    bring_in(phone, club, "Date,Ada,Ben\n2024-03-01,900,400\n")
    rematch = "Date,Ada,Ben\n2024-03-01,100,700\n"
    accept(upload(phone, club, rematch).press("It is a different game"))
    assert points(club) == {"Ada": 900 + 100, "Ben": 400 + 700}
    assert "The club already has 1 game from this file." in upload(phone, club, rematch).text


def test_a_sheet_that_has_grown_brings_back_no_name_that_was_changed_or_merged(phone, club, owner):
    bring_in(phone, club, TWO_GAMES)
    league.finish(owner, {"Benjamin": 10, "Eve": 20})
    rename(owner, "Ada", "Adah")
    merge(owner, "Ben", "Benjamin")
    bring_in(phone, club, TWO_GAMES + A_THIRD_GAME)
    assert points(club) == {
        "Adah": POINTS["Ada"] + 100,
        "Benjamin": POINTS["Ben"] + 10 + 700,
        "Cleo": POINTS["Cleo"],
        "Dev": POINTS["Dev"] + 700,
        "Eve": 20 + 100,
    }


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_clubs_own_export_adds_nothing_after_a_rename(phone, club, owner, kind):
    bring_in(phone, club, TWO_GAMES)
    league.finish(owner, {"Ada": 10, "Eve": 20})
    exported = export.of_games(club, kind)
    rename(owner, "Ada", "Adah")
    assert "The club already has 3 games" in upload(phone, club, exported).text


def test_our_own_workbook_gives_no_warning_about_its_standings(phone, club, owner):
    league.finish(owner, {"Ada": 900, "Ben": 400})
    league.finish(owner, {"Ada": 300, "Cleo": 700})
    page = upload(phone, club, export.of_games(club, "xlsx"))
    assert page.texts("main .doubt") == []
    assert "Left out, because it sums up the games in Games" in page.text


def test_a_score_that_was_corrected_in_the_exported_workbook_is_named(phone, club, owner):
    game = league.finish(owner, {"Ada": 900, "Ben": 400})
    book, corrected = load_workbook(io.BytesIO(export.of_games(club, "xlsx"))), io.BytesIO()
    book["Games"]["E2"] = 950
    book.save(corrected)
    page = upload(phone, club, corrected.getvalue())
    assert page.follow("See the club's game").path == game.get_absolute_url()
