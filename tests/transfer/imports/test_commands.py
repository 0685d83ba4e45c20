"""`scorekeeper import` and `scorekeeper export`."""

import json
from datetime import date
from types import SimpleNamespace

import pytest
from django.db import OperationalError

from scorekeeper.cli import main
from scorekeeper.hosting import startup
from scorekeeper.models import Club, Import, Tally
from tests import made_up
from tests.real_server import run
from tests.transfer.imports.sheets import A_THIRD_GAME, NOTHING, POINTS, TWO_GAMES, points, rows_held


@pytest.fixture
def command(db, capsys, monkeypatch, tmp_path):
    """Runs a command on the test's own database, in an empty folder."""
    monkeypatch.setattr(startup, "open_database", lambda: None)
    monkeypatch.chdir(tmp_path)

    def call(*words):
        try:
            status = main(words)
        except SystemExit as stopped:
            status = stopped.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return call


@pytest.fixture
def load(command, tmp_path):
    def call(text, *options, club="Thursday"):
        (tmp_path / "old.csv").write_text(text, encoding="utf-8")
        return command("import", "old.csv", "--club", club, *options)

    return call


def test_a_sheet_starts_its_club_and_season(load):
    done = load(TWO_GAMES, "--season", "Spring")
    assert (done.status, done.err) == (0, "")
    added, new_club, *notes = done.out.splitlines()
    assert added == "Added 2 games to Thursday."
    assert new_club.startswith("  Thursday is a new club, in the database ")
    assert notes == ["  Spring is a new season", "  new players: Ada, Ben, Cleo and Dev"]
    club = Club.objects.get(name="Thursday")
    assert points(club, club.seasons.get(name="Spring")) == POINTS


def test_it_says_what_was_there_already_and_what_has_changed(load):
    load(TWO_GAMES)
    done = load(TWO_GAMES.replace("-50", "50") + A_THIRD_GAME, club=Club.objects.get().id)
    assert done.status == 0
    for told in ("Added 1 game to Thursday", "1 game already there", "row 2: left out"):
        assert told in done.out


def test_a_dry_run_writes_nothing(load):
    done = load(TWO_GAMES, "--dry-run", "--season", "Spring")
    assert (done.status, done.out.splitlines()[0]) == (0, "Would add 2 games to Thursday.")
    assert (Club.objects.count(), Import.objects.count(), rows_held()) == (0, 0, NOTHING)


def test_map_names_columns_by_header_or_letter(load):
    sheet = "Partie,Qui,Combien\nfirst,Ada,900\nfirst,Ben,400\n"
    assert "--map" in load(sheet).err
    assert load(sheet, "--map", "game=A", "--map", "side=qui", "--map", "score=Combien").status == 0
    assert points(Club.objects.get()) == {"Ada": 900, "Ben": 400}


def test_dates_says_whether_the_day_or_the_month_comes_first(load):
    sheet = "Date,Ada,Ben\n3/4/2024,900,400\n"
    assert "--dates day-first" in load(sheet).err
    assert load(sheet, "--dates", "month-first").status == 0
    assert Club.objects.get().games.get().date == date(2024, 3, 4)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (TWO_GAMES.replace("300", "3oo"), [], "old.csv: row 5, column E"),
        ("", [], "old.csv"),
        ('{"format": 1', [], "old.csv"),
        ("{}", ["--season", "Spring"], "for sheets"),
        (TWO_GAMES, ["--map", "winner=Team"], "FIELD=COLUMN"),
        (TWO_GAMES, ["--map", "score=Nope"], "Nope"),
        (TWO_GAMES, ["--season", "x" * 61], "60"),
        (TWO_GAMES, ["--dates", "sideways"], "day-first"),
    ],
)
def test_a_refused_file_or_call_gives_status_2_and_makes_no_club(load, text, options, cause):
    done = load(text, *options)
    assert (done.status, done.out, Club.objects.count()) == (2, "", 0)
    assert cause in done.err


def test_a_missing_file_is_named(command):
    done = command("import", "lost.csv", "--club", "Thursday")
    assert (done.status, "lost.csv" in done.err) == (2, True)


def test_a_database_that_fails_half_way_gives_its_cause_and_leaves_no_club(load, monkeypatch):
    def full(*_):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(Tally.objects, "bulk_create", full)
    done = load(TWO_GAMES)
    assert (done.status, Club.objects.count(), rows_held()) == (2, 0, NOTHING)
    assert "disk is full" in done.err


def test_while_another_import_runs_the_status_is_1(load, club):
    club.imports.create(name="other.csv", state="writing")
    done = load(TWO_GAMES)
    assert (done.status, club.games.count()) == (1, 0)
    assert "Another import is under way" in done.err


def test_a_name_that_two_clubs_share_is_refused(load, command, club):
    made_up.club("thursday")
    for done in (load(TWO_GAMES), command("export", "out.csv", "--club", "Thursday")):
        assert (done.status, club.id in done.err) == (2, True)


@pytest.mark.parametrize("file", ["out.csv", "out.XLSX", "out.json"])
def test_each_kind_of_export_imports_again(load, command, file):
    load(TWO_GAMES)
    assert command("export", file, "--club", "thursday").status == 0
    assert "Would add 2 games" in command("import", file, "--club", "Copy", "--dry-run").out
    assert Club.objects.count() == 1
    assert command("import", file, "--club", "Copy").status == 0
    assert points(Club.objects.get(name="Copy")) == POINTS


@pytest.mark.parametrize(
    ("file", "name", "cause"),
    [("out.pdf", "Thursday", ".xlsx"), ("out.csv", "Friday", "no club called"), ("no/out.csv", "Thursday", "out.csv")],
)
def test_a_wrong_export_gives_status_2_and_leaves_no_file(command, club, tmp_path, file, name, cause):
    done = command("export", file, "--club", name)
    assert (done.status, cause in done.err, list(tmp_path.iterdir())) == (2, True, [])


def test_the_real_command_imports_into_an_empty_data_folder(tmp_path):
    (sheet := tmp_path / "old.csv").write_text(TWO_GAMES)
    assert run("import", sheet, "--club", "Thursday", data=tmp_path / "data").returncode == 0
    table = json.loads(run("standings", "--club", "Thursday", "--json", data=tmp_path / "data").stdout)
    assert {row["player"]: row["points"] for row in table} == POINTS
