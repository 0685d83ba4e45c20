import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path

import pytest

from scorekeeper.hosting import datafolder
from scorekeeper.hosting.backups import automatic
from tests.hosting.backups.servers import ask
from tests.real_server import PATIENCE, Visitor, environment, real_server, run

pytestmark = pytest.mark.slow

MONDAY = date(2026, 3, 2)
MIGRATIONS = "SELECT name FROM django_migrations ORDER BY id"


@pytest.fixture
def here(used, monkeypatch):
    monkeypatch.setenv(datafolder.VARIABLE, str(used.data))
    return used


@pytest.fixture
def outdated(empty):
    """A server whose database has had only the first migration."""
    manage = [sys.executable, Path(__file__).parents[3] / "manage.py", "migrate", "scorekeeper", "0001"]
    subprocess.run(manage, env=environment(empty.data), check=True, capture_output=True, timeout=PATIENCE)
    return empty


def change(server):
    ask(
        server.file,
        "INSERT INTO scorekeeper_event (public_id, club_id, kind, who, at, before, after, request_key, fingerprint) "
        "SELECT hex(randomblob(6)), id, 'noted', '', '2026-03-02', '{}', '{}', '', '' FROM scorekeeper_club",
    )


def days(server):
    return [date.fromisoformat(each.stem.removeprefix("daily-")) for each in server.kept("daily")]


def test_only_a_day_with_a_change_gets_a_backup(here):
    for day in range(4):
        if day == 2:
            change(here)
        automatic.daily(here.file, MONDAY + timedelta(day))
    assert days(here) == [MONDAY, MONDAY + timedelta(2)]


def test_a_day_s_backup_follows_that_day_s_changes(here):
    for _ in range(2):
        change(here)
        automatic.daily(here.file, MONDAY)
    events = "SELECT COUNT(*) FROM scorekeeper_event"
    assert ask(*here.kept("daily"), events) == ask(here.file, events)


def test_the_oldest_backups_go_and_other_files_stay(here, monkeypatch):
    monkeypatch.setattr(automatic, "DAYS_KEPT", 3)
    for _ in range(automatic.MIGRATIONS_KEPT + 1):
        automatic.before_migration(here.file)
    (mine := here.data / "backups" / "mine.sqlite3").touch()
    for day in range(5):
        change(here)
        automatic.daily(here.file, MONDAY + timedelta(day))
    assert days(here) == [MONDAY + timedelta(day) for day in (2, 3, 4)]
    assert len(here.kept("before-upgrade")) == automatic.MIGRATIONS_KEPT and mine.exists()


def test_a_server_that_starts_makes_the_day_s_backup(used):
    with real_server(used.data):
        deadline = time.monotonic() + PATIENCE
        while not used.kept("daily") and time.monotonic() < deadline:
            time.sleep(0.05)
    assert ask(*used.kept("daily"), "SELECT name FROM scorekeeper_club") == [("Friday",)]


def test_a_backup_that_cannot_be_written_never_stops_the_server(outdated):
    (outdated.data / "backups").write_text("in the way")
    with real_server(outdated.data) as server:
        assert Visitor().get(f"{server.url}/healthz").status == 200
        assert "The automatic backup was not made" in server.output


def test_two_that_start_at_once_back_up_once_and_migrate_once(outdated):
    with ThreadPoolExecutor() as pool:
        done = list(pool.map(lambda word: run(word, data=outdated.data), ["links", "links"]))
    assert [(each.returncode, each.stderr) for each in done] == [(0, "")] * 2
    applied = ask(outdated.file, MIGRATIONS)
    assert len(applied) == len(set(applied)) > 1
    assert ask(*outdated.kept("before-upgrade"), MIGRATIONS) == [("0001_initial",)]


def test_backup_leaves_an_older_database_as_it_is_and_restore_upgrades_the_copy(outdated, used, tmp_path):
    outdated.do("backup", tmp_path / "old")
    used.do("restore", tmp_path / "old")
    assert ask(outdated.file, MIGRATIONS) == ask(tmp_path / "old", MIGRATIONS) == [("0001_initial",)]
    assert len(ask(used.file, MIGRATIONS)) > 1
