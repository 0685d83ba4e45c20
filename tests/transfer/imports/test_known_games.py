"""A sheet's game is recognised however it came to the club, and a change to it is named."""

from dataclasses import replace

import pytest

from scorekeeper.services import games
from scorekeeper.transfer.sheets.plan import BY_DATE, plan
from tests import made_up
from tests.standings import league
from tests.standings.league import FEBRUARY, JANUARY, MARCH
from tests.transfer.imports.planned import add, game, rename
from tests.transfer.imports.sheets import points

ROUNDS = {"Ada Ben": [900, -50], "Cleo Dev": [400, 300]}
TOTALS = {"Dev Cleo": 400 + 300, "Ada Ben": 900 - 50}


@pytest.fixture
def at_the_table(owner):
    return league.end(made_up.play(made_up.game(owner, day=JANUARY), owner, [900, 400], [-50, 300]), owner)


def outcome(club, *sheet):
    found = plan(club, sheet)
    counts = {"new": len(found.games), "known": found.known, "deleted": found.deleted}
    return [word for word, count in counts.items() for _ in range(count)] + [each.differs for each in found.changed]


def test_the_fingerprint_is_still_the_first_releases():
    assert game(ROUNDS, label="1").fingerprint == "dfa92a67b4dca3d4d37417178a929ee1bdb9e531dd9596e4"


@pytest.mark.parametrize(("held", "sheet"), [(ROUNDS, TOTALS), (TOTALS, ROUNDS)])
def test_a_game_is_known_by_its_totals_where_only_one_form_has_rounds(club, owner, held, sheet):
    add(owner, [game(held)])
    rename(owner, "Ada", "Adah")
    assert outcome(club, game(sheet)) == ["known"]


@pytest.mark.parametrize(
    ("sheet", "told"),
    [
        (game(TOTALS | {"Ada Ben": 580}), "other scores"),
        (game({"Ada Eve": 850, "Cleo Dev": 700}), "other players"),
        (game(TOTALS, None), "another date"),
        (game({"Ada Ben": 580, "Cleo Dev": 70}), "new"),
        (game(TOTALS, MARCH), "new"),
    ],
)
def test_one_slip_in_a_sheet_of_totals_does_not_double_a_game_from_the_table(club, at_the_table, sheet, told):
    assert outcome(club, sheet) == [told]


@pytest.mark.parametrize(
    ("scores", "more", "told"),
    [
        (ROUNDS, {}, "known"),
        (ROUNDS | {"Ada Ben": [950, -50]}, {}, "other scores"),
        (ROUNDS | {"Ada Ben": [-50, 900]}, {}, "other scores"),
        ({"Cleo Dev": [900, -50], "Ada Ben": [400, 300]}, {}, "other scores"),
        ({"Ada Ben": [900, -50, 0], "Cleo Dev": [400, 300, 0]}, {}, "other scores"),
        ({"Ada Eve": [900, -50], "Cleo Dev": [400, 300]}, {}, "other players"),
        (ROUNDS | {"Ada Ben": [1, 2]}, {"day": MARCH}, "other scores and another date"),
        (ROUNDS, {"friendly": True}, "another answer for Friendly"),
        (ROUNDS, {"note": "At Cleo's"}, "another note"),
        (ROUNDS, {"season": "Cup"}, "another season"),
        (ROUNDS, {"season": "Winter"}, "known"),
    ],
)
def test_a_change_to_an_exported_game_is_named(club, owner, at_the_table, scores, more, told):
    league.season(owner, "Winter")
    league.season(owner, "Cup", starts=None)
    rename(owner, "Ada", "Adah")
    assert outcome(club, game(scores, label=at_the_table.id, **more)) == [told]


def test_a_corrected_export_is_imported_once_its_game_is_deleted(club, owner, at_the_table):
    corrected = game(ROUNDS | {"Ada Ben": [950, -50]}, label=at_the_table.id)
    games.delete(game=at_the_table, deleted=True, by=owner)
    add(owner, [corrected])
    assert (points(club)["Ada"], outcome(club, corrected)) == (950 - 50, ["known"])


def test_an_exported_game_that_was_copied_to_start_another_is_still_known(club, owner, at_the_table):
    sheet = [game({"Ada Ben": [5, 6], "Cleo Dev": [7, 8]}, MARCH, at_the_table.id), game(ROUNDS, label=at_the_table.id)]
    assert outcome(club, *sheet) == ["new", "known"]
    add(owner, sheet)
    assert outcome(club, *sheet) == ["known", "known"]


def test_a_changed_export_that_was_added_as_a_different_game_is_then_known(club, owner, at_the_table):
    rematch = game(ROUNDS | {"Ada Ben": [950, -50]}, label=at_the_table.id)
    add(owner, [rematch], different=[rematch.fingerprint])
    assert outcome(club, rematch) == ["known"]


def test_a_deleted_game_stays_out_and_is_not_counted_as_one_that_the_club_has(club, owner, at_the_table):
    sheet = [game(ROUNDS), game(TOTALS, FEBRUARY), game(TOTALS, MARCH)]
    add(owner, sheet)
    for each in club.games.exclude(date=MARCH):
        games.delete(game=each, deleted=True, by=owner)
    assert outcome(club, *sheet) == ["known", "deleted", "deleted"]


def test_a_game_is_known_if_only_its_double_was_deleted(club, owner):
    add(owner, [game(TOTALS)])
    league.finish(owner, TOTALS)
    games.delete(game=club.games.exclude(batch=None).get(), deleted=True, by=owner)
    assert outcome(club, game(TOTALS)) == ["known"]


@pytest.mark.parametrize(
    ("season", "new_seasons", "by_sheet", "in_winter"),
    [("", ["Cup"], 1, 850 + 850), (BY_DATE, [], 0, 3 * 850), ("Spring", ["Spring"], 0, None)],
)
def test_the_plan_says_what_a_season_column_would_do(club, owner, season, new_seasons, by_sheet, in_winter):
    winter = league.season(owner, "Winter")
    sheet = [game(TOTALS, season="Cup"), game(TOTALS, FEBRUARY, season="winter"), game(TOTALS, MARCH)]
    found = plan(club, sheet, season=season)
    assert (found.new_seasons, found.by_sheet) == (new_seasons, by_sheet)
    add(owner, sheet, season)
    assert sorted(club.seasons.values_list("name", flat=True)) == [*new_seasons, "Winter"]
    assert points(club, winter).get("Ada") == in_winter


def test_a_note_is_kept_as_a_game_can_hold_it_and_does_not_make_it_another_game(club, owner):
    add(owner, [noted := game(TOTALS, note="At Cleo's,\nwith\0pie")])
    assert club.games.get().note == "At Cleo's, with pie"
    assert outcome(club, replace(noted, note="")) == ["known"]
