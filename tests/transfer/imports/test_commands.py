"""`scorekeeper import` and `scorekeeper export`."""

import json
import re
import shlex
from datetime import date

import pytest
from django.db import OperationalError

from scorekeeper.models import Club, Import, Tally
from scorekeeper.transfer.sheets.read import sheet as reader
from scorekeeper.transfer.sheets.read.answers import Answers, Choice, Question
from tests import commands, made_up
from tests.real_server import run
from tests.transfer.imports.planned import rename
from tests.transfer.imports.sheets import (
    A_THIRD_GAME,
    BESIDE_TOTALS,
    IN_ONE_CELL,
    NOTHING,
    POINTS,
    RUNNING_TOTALS,
    TWO_GAMES,
    points,
    rows_held,
    two_terms,
)

DAY_FIRST, MONTH_FIRST = ["--dates", "day-first"], ["--dates", "month-first"]


def offered(done):
    """The flags that a question gives for each of its choices."""
    assert (done.returncode, done.stdout) == (2, "")
    return [shlex.split(flags) for flags in re.findall(r"^ +add (--.*)$", done.stderr, re.MULTILINE)]


@pytest.fixture(autouse=True)
def in_an_empty_folder(db, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def load(tmp_path):
    def call(text, *options, club="Thursday"):
        (tmp_path / "old.csv").write_text(text, encoding="utf-8")
        return commands.call("import", "old.csv", "--club", club, *options)

    return call


def test_a_sheet_starts_its_club_and_season(load):
    done = load(TWO_GAMES, "--season", "Spring")
    assert (done.returncode, done.stderr) == (0, "")
    added, new_club, *notes = done.stdout.splitlines()
    assert added == "Added 2 games to Thursday."
    assert new_club.startswith("  Thursday is a new club, in the database ")
    assert notes[:2] == ["  Spring is a new season", "  new players: Ada, Ben, Cleo and Dev"]
    club = Club.objects.get(name="Thursday")
    assert points(club, club.seasons.get(name="Spring")) == POINTS


def test_it_says_what_was_there_already_and_what_has_changed(load):
    load(TWO_GAMES)
    done = load(TWO_GAMES.replace("-50", "50") + A_THIRD_GAME, club=Club.objects.get().id)
    assert done.returncode == 0
    for told in ("Added 1 game to Thursday", "1 game already there", "row 2: left out"):
        assert told in done.stdout


def test_a_dry_run_writes_nothing(load):
    done = load(TWO_GAMES, "--dry-run", "--season", "Spring")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "Would add 2 games to Thursday.")
    assert (Club.objects.count(), Import.objects.count(), rows_held()) == (0, 0, NOTHING)


def test_map_names_columns_by_header_or_letter(load):
    sheet = "Partie,Qui,Combien\nfirst,Ada,900\nfirst,Ben,400\n"
    assert all(told in load(sheet).stderr for told in ("--map", "Partie", "Qui", "Combien"))
    assert load(sheet, "--map", "game=A", "--map", "side=qui", "--map", "score=Combien").returncode == 0
    assert points(Club.objects.get()) == {"Ada": 900, "Ben": 400}


def test_dates_says_whether_the_day_or_the_month_comes_first(load):
    sheet = "Date,Ada,Ben\n3/4/2024,900,400\n"
    assert offered(load(sheet)) in ([DAY_FIRST, MONTH_FIRST], [MONTH_FIRST, DAY_FIRST])
    assert load(sheet, "--dates", "month-first").returncode == 0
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
        (TWO_GAMES, ["--scores", "some"], "running"),
        (TWO_GAMES, ["--teams", "1"], "2 to 8"),
        (TWO_GAMES, ["--teams", "9"], "2 to 8"),
    ],
)
def test_a_refused_file_or_call_gives_status_2_and_makes_no_club(load, text, options, cause):
    done = load(text, *options)
    assert (done.returncode, done.stdout, Club.objects.count()) == (2, "", 0)
    assert cause in done.stderr


@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_every_column_is_accounted_for(load, options):
    account = load(BESIDE_TOTALS, *options).stdout.partition("It was read like this:\n")[2].splitlines()
    assert account[0] == "  the sheet: 2 games"
    assert [line.partition(":")[0].strip() for line in account[1:]] == ["Game", "Round", "Team", "Score", "So far"]
    assert "running total" in account[-1]


def test_worksheets_that_read_alike_are_folded_and_none_is_omitted(tmp_path):
    (tmp_path / "terms.xlsx").write_bytes(two_terms())
    told = commands.call("import", "terms.xlsx", "--club", "Thursday").stdout
    assert "  worksheet Spring; worksheet Autumn: 2 games\n" in told
    assert "    Ada, Ben and Cleo: this team's scores" in told
    assert "  worksheet Spare: left out, because" in told


def test_map_leaves_a_worksheet_out(tmp_path):
    (tmp_path / "terms.xlsx").write_bytes(two_terms())
    done = commands.call("import", "terms.xlsx", "--club", "Thursday", "--map", "ignore=Spring")
    assert "  worksheet Spring: left out, because" in done.stdout
    assert points(Club.objects.get()) == {"Ada": 300, "Cleo": 700}


def test_running_totals_are_asked_about_with_both_outcomes_and_the_account(load):
    done = load(RUNNING_TOTALS)
    assert sorted(offered(done)) == [["--scores", "each"], ["--scores", "running"]]
    for told in ("running totals", "5,860", f"{1450 + 2350 + 4560 + 5860:,}", "Round: round number"):
        assert told in done.stderr
    assert load(RUNNING_TOTALS, "--scores", "running").returncode == 0
    assert points(Club.objects.get()) == {"Ada": 5860 + 6410, "Ben": 6450 + 5090}


def test_a_choices_flags_are_quoted_for_the_shell(load, monkeypatch):
    choices = (Choice("Add it", Answers({"Ada's $pot": "part"})), Choice("All", Answers(teams=0, rows="games")))
    monkeypatch.setattr(reader, "read_sheet", lambda *_: reader.Sheet(question=Question("Which?", choices)))
    assert offered(load(TWO_GAMES)) == [["--map", "part=Ada's $pot"], ["--rows", "games", "--teams", "all"]]


@pytest.mark.parametrize(("teams", "added"), [("2", "Added 2 games"), ("all", "Added 1 game")])
def test_teams_says_how_many_sit_at_a_table(load, teams, added):
    rows = "".join(f"2024-03-01,{each}\n" for each in ("Ada & Ben,9", "Cy & Dev,4", "Eve & Finn,7", "Gus & Hal,5"))
    assert load("Date,Team,Score\n" + rows, "--teams", teams).stdout.startswith(added)


def test_a_refusal_gives_its_cause_once_and_a_layout_that_would_work(load):
    cause, heading, *table, last = load(IN_ONE_CELL).stderr.splitlines()
    assert "one cell" in cause
    assert (heading, last) == ("A layout like this would work:", "scorekeeper: nothing was imported")
    assert 1 < len(table) < 10


@pytest.mark.parametrize(
    "text",
    [
        "Game,Ada,Ben,\x1b[2Jwhere\x9b\u202e\n1,900,400,hall\n",
        "Game,Ada,Ben\n1,900,400\n2,\x1b]0;title\x07,400\n",
        "Date,Ada,Ben,\x1b[2Jwhere\n3/4/2024,900,400,hall\n",
    ],
)
def test_a_cell_sends_no_control_character_to_the_terminal(load, text):
    done = load(text)
    assert (done.stdout + done.stderr).replace("\n", " ").isprintable()


def test_it_names_old_names_and_deleted_games(load, club, owner):
    load(TWO_GAMES)
    club.games.filter(date="2024-03-08").update(deleted=True)
    rename(owner, "Ben", "Benjamin")
    told = load(TWO_GAMES + A_THIRD_GAME).stdout
    assert "Ben is taken as Benjamin" in told
    assert "1 game deleted in the club" in told


def test_a_missing_file_is_named():
    done = commands.call("import", "lost.csv", "--club", "Thursday")
    assert (done.returncode, "lost.csv" in done.stderr) == (2, True)


def test_a_database_that_fails_half_way_gives_its_cause_and_leaves_no_club(load, monkeypatch):
    def full(*_):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(Tally.objects, "bulk_create", full)
    done = load(TWO_GAMES)
    assert (done.returncode, Club.objects.count(), rows_held()) == (2, 0, NOTHING)
    assert "disk is full" in done.stderr


def test_while_another_import_runs_the_status_is_1(load, club):
    club.imports.create(name="other.csv", state="writing")
    done = load(TWO_GAMES)
    assert (done.returncode, club.games.count()) == (1, 0)
    assert "Another import is under way" in done.stderr


def test_a_name_that_two_clubs_share_is_refused(load, club):
    made_up.club("thursday")
    for done in (load(TWO_GAMES), commands.call("export", "out.csv", "--club", "Thursday")):
        assert (done.returncode, club.id in done.stderr) == (2, True)


@pytest.mark.parametrize("file", ["out.csv", "out.XLSX", "out.json"])
def test_each_kind_of_export_imports_again(load, file):
    load(TWO_GAMES)
    assert commands.call("export", file, "--club", "thursday").returncode == 0
    assert "Would add 2 games" in commands.call("import", file, "--club", "Copy", "--dry-run").stdout
    assert Club.objects.count() == 1
    assert commands.call("import", file, "--club", "Copy").returncode == 0
    assert points(Club.objects.get(name="Copy")) == POINTS


@pytest.mark.parametrize(
    ("file", "name", "cause"),
    [("out.pdf", "Thursday", ".xlsx"), ("out.csv", "Friday", "no club called"), ("no/out.csv", "Thursday", "out.csv")],
)
def test_a_wrong_export_gives_status_2_and_leaves_no_file(club, tmp_path, file, name, cause):
    done = commands.call("export", file, "--club", name)
    assert (done.returncode, cause in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.slow
def test_the_real_command_imports_into_an_empty_data_folder(tmp_path):
    (sheet := tmp_path / "old.csv").write_text(TWO_GAMES)
    assert run("import", sheet, "--club", "Thursday", data=tmp_path / "data").returncode == 0
    table = json.loads(run("standings", "--club", "Thursday", "--json", data=tmp_path / "data").stdout)
    assert {row["player"]: row["points"] for row in table} == POINTS


def test_noughts_are_asked_about_and_answered_by_a_flag(load):
    sheet = "Game,Ada,Ben,Cy\n1,5200,4100,0\n2,3000,0,4500"
    assert offered(load(sheet)) == [["--zeros", "absent"], ["--zeros", "played"]]
    assert load(sheet, "--zeros", "absent").returncode == 0
    assert Club.objects.get().players.get(name="Cy").seats.count() == 1
