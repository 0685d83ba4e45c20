"""A game in a club export is known, whichever way it came to the club."""

from datetime import date, timedelta

import pytest

from scorekeeper.queries import titles
from scorekeeper.services import games, players, seasons
from scorekeeper.transfer.club.file import write_club
from tests import commands, made_up
from tests.night import nights
from tests.standings import league
from tests.transfer.club.clubs import MARCH, add, read
from tests.transfer.club.test_adding import rename
from tests.transfer.club.test_nights import in_names
from tests.transfer.imports.sheets import points, upload
from tests.transfer.undo.undoing import undo

ROUNDS = [(900, 400), (100, 200), (300, 450), (500, 600)]
REMATCH = [(50, 700), (250, 200), (800, 100), (5, 60)]
POINTS = {"Ada": 1800, "Ben": 1800, "Cleo": 1650, "Dev": 1650}


@pytest.fixture
def friday(db):
    return made_up.club("Friday")


@pytest.fixture
def carry(tmp_path):
    """Exports one club, and imports that into another, by command. Returns what the import said."""

    def call(source, into, ending):
        path = str(tmp_path / f"club.{ending}")
        commands.call("export", path, "--club", source.club.name)
        done = commands.call("import", path, "--club", into.club.name)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return call


def play(by, rounds=ROUNDS, teams=("Ada Ben", "Cleo Dev"), day=MARCH):
    return made_up.play(made_up.game(by, teams, day=day), by, *rounds)


@pytest.mark.parametrize("endings", ["xlsx json", "csv json", "json xlsx", "json csv"])
def test_a_clubs_sheet_and_its_export_double_no_game_in_either_order(full, friday, carry, endings):
    for ending in endings.split() * 2:
        said = carry(full, friday, ending)
    assert said.startswith("Added 0 games")
    assert points(friday.club) == points(full.club) != {}
    assert friday.club.games.filter(deleted=False).count() == 4
    assert len(read(write_club(friday.club)).games) == 5


def test_the_command_says_how_many_were_there_and_names_one_in_another_form(owner, friday, carry):
    first = play(owner)
    play(owner, REMATCH)
    carry(owner, friday, "csv")
    made_up.count(first, owner, 1, 0, 950)
    assert carry(owner, friday, "json").splitlines()[1:] == [
        "  1 game already there",
        "  Ada & Ben against Cleo & Dev, 2026-03-05: left out, because the club has it with other scores",
    ]


def test_a_game_that_has_gone_on_since_an_earlier_export_is_named(owner, friday):
    game = play(owner, ROUNDS[:2])
    add(write_club(owner.club), into=friday.club)
    made_up.count(game, owner, 3, 0, 300)
    assert [each.differs for each in add(write_club(owner.club), into=friday.club).changed] == ["other scores"]


@pytest.mark.parametrize(("rounds", "days_later"), [(ROUNDS, 0), (REMATCH, 0), (ROUNDS, 7), (ROUNDS[::-1], 0)])
def test_a_game_scored_at_both_tables_is_one_and_a_rematch_is_another(owner, friday, rounds, days_later):
    play(friday, [each[::-1] for each in ROUNDS], ("dev cleo", "BEN Ada"))
    play(owner)
    play(owner, rounds, day=MARCH + timedelta(days_later))
    added = add(write_club(owner.club), into=friday.club)
    assert (added.games, added.known, added.changed) == (1, 1, [])


def test_players_are_matched_by_their_old_names_before_games_are(owner, friday):
    play(owner)
    play(owner, REMATCH)
    play(friday)
    rename(friday, "Ada", "Adelaide")
    players.save(player=None, name="Benjamin", guest=False, retired=False, by=friday)
    named = friday.club.players.get
    players.merge(duplicate=named(name="Ben"), into=named(name="Benjamin"), by=friday)
    added = add(write_club(owner.club), into=friday.club)
    assert (added.games, added.known, added.players) == (1, 1, 0)
    assert points(friday.club)["Adelaide"] == points(friday.club)["Benjamin"] == 1800 + 50 + 250 + 800 + 5


def test_players_renamed_or_merged_in_the_files_club_since_its_workbook_are_known(owner, friday, carry):
    play(owner, teams=("Ada Benny", "Cleo Davy"))
    play(owner, REMATCH)
    carry(owner, friday, "xlsx")
    rename(owner, "Ada", "Adelaide")
    named = owner.club.players.get
    for duplicate, into in (("Benny", "Ben"), ("Davy", "Dev")):
        players.merge(duplicate=named(name=duplicate), into=named(name=into), by=owner)
    added = add(write_club(owner.club), into=friday.club)
    assert (added.games, added.known, added.players) == (0, 2, 0)


def test_a_name_that_the_files_player_once_had_is_not_enough_without_a_sheet(owner, friday):
    play(owner)
    rename(owner, "Ada", "Adelaide")
    play(friday, REMATCH)
    assert add(write_club(owner.club), into=friday.club).players == 1


def test_an_old_name_is_someone_else_when_the_file_has_both(owner, friday):
    play(friday, teams=("Ann", "Cleo"))
    rename(friday, "Ann", "Annie")
    play(owner, REMATCH, ("Ann", "Annie"))
    assert add(write_club(owner.club), into=friday.club).players == 1


def test_a_game_that_the_club_deleted_stays_out(owner, friday):
    play(owner)
    games.delete(game=play(friday), deleted=True, by=friday)
    added = add(write_club(owner.club), into=friday.club)
    assert (added.games, added.known, added.deleted_here) == (0, 0, 1)


@pytest.mark.parametrize(
    ("rounds", "teams", "day", "differs"),
    [
        ([(905, 400), *ROUNDS[1:]], ("Ada Ben", "Cleo Dev"), MARCH, "other scores"),
        (ROUNDS, ("Ada Ben", "Cleo Deb"), MARCH, "other players"),
        (ROUNDS, ("Ada Ben", "Cleo Dev"), None, "another date"),
    ],
)
def test_one_that_only_looks_like_the_clubs_is_named_and_can_be_ticked(owner, friday, rounds, teams, day, differs):
    play(friday)
    play(owner, rounds, teams, day)
    page = upload(made_up.phone(friday.club, "owner"), friday.club, write_club(owner.club), "thursday.json")
    assert f"The club has it with {differs}." in page.text
    assert "It has no new games." in page.text
    page.fill({"It is a different game, so add it": True})
    assert "Added 1 game" in page.press("Add that, and any games that are ticked").text
    assert friday.club.games.count() == 2


def test_a_new_closed_season_has_the_files_champion_though_the_clubs_copy_differs(owner, friday):
    play(owner, teams=("Ada", "Cleo"))
    seasons.close(season=league.season(owner, starts=date(2026, 1, 1)), closed=True, by=owner)
    play(friday, [(5, 400), *ROUNDS[1:]], ("Ada", "Cleo"))
    assert add(write_club(owner.club), into=friday.club).games == 0
    assert [[*map(str, each.champions), *map(str, each.leaders)] for each in titles.claims(friday.club)] == [
        ["Ada", "Cleo"]
    ]


@pytest.mark.parametrize("undone", ["club", "sheet"])
def test_a_workbooks_games_get_their_tables_back_from_the_export(owner, friday, carry, undone):
    night = nights.night(owner, 8)
    for at, table in enumerate(nights.draw(night, owner)):
        nights.finish(table, owner, 900 + 5 * at, 400)
    carry(owner, friday, "xlsx")
    assert "the club-night tables of 2 games" in carry(owner, friday, "json")
    assert in_names(friday.club) == in_names(owner.club)
    made_up.count(friday.club.games.first(), friday, 1, 1, 405)
    undo(friday, undone)
    assert not friday.club.games.filter(night__isnull=False).exists()
    carry(owner, friday, "json")
    assert len(read(write_club(friday.club)).games) == 2


def test_deleted_games_are_not_counted_as_added(owner, friday):
    play(owner)
    games.delete(game=play(owner, REMATCH), deleted=True, by=owner)
    page = upload(made_up.phone(friday.club, "owner"), friday.club, write_club(owner.club), "thursday.json")
    assert "missing: 1 game and 4 players" in page.text
    assert "Added 1 game and 4 players from thursday.json" in page.press("Add them to Friday").text
    assert points(friday.club) == POINTS
