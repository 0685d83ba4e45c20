import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from scorekeeper.hosting import drafts
from scorekeeper.hosting.backups import files
from tests.hosting.backups.servers import BACKUP, EXPORT, FROM_THE_FUTURE, ask, changed_backup
from tests.real_server import Visitor, environment, real_server

NAMES = "SELECT name FROM scorekeeper_club"
KILLED_WHILE_WRITING = "import os; os.fsync = lambda _: os._exit(9); from scorekeeper.cli import main; main()"


def test_a_backup_holds_what_is_committed_while_a_write_is_under_way(used, tmp_path):
    with closing(sqlite3.connect(used.file)) as writer:
        writer.execute("UPDATE scorekeeper_club SET name = 'Still in the log'")
        writer.commit()
        writer.execute("UPDATE scorekeeper_club SET name = 'Not committed'")
        used.do("backup", tmp_path / "copy")
    assert sorted(each.name for each in tmp_path.iterdir()) == ["copy", used.data.name]
    assert ask(tmp_path / "copy", NAMES) == [("Still in the log",)]
    assert os.name != "posix" or (tmp_path / "copy").stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_a_running_server_is_backed_up_and_is_restored_with_its_links_only_once_it_has_stopped(used, tmp_path):
    with real_server(used.data) as server:
        used.do("backup", tmp_path / "copy")
        assert "Scorekeeper is running" in used.refusal("restore", BACKUP)
        link, port = server.links["owner"], server.port
        assert "Friday" in Visitor().get(link).text
        assert used.kept("before-restore") == []
        # A server that was killed leaves no lock behind.
        server.process.kill()
    for backup, name in ((BACKUP, "Thursday"), (tmp_path / "copy", "Friday")):
        used.do("restore", backup)
        with real_server(used.data, port=port):
            assert name in Visitor().get(link).text


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\share\x.backup"), "file:////nas/share/x.backup"),
        (PureWindowsPath(r"C:\My scores\#1?.backup"), "file:///C:/My%20scores/%231%3F.backup"),
        (PurePosixPath("/srv/Zoë 100%.backup"), "file:///srv/Zo%C3%AB%20100%25.backup"),
    ],
)
def test_sqlite_is_never_given_a_host_name(path, uri):
    assert files.uri(path) == uri


@pytest.mark.skipif(os.name != "posix", reason="only here is //folder a local path")
def test_a_backup_is_read_by_a_path_that_starts_as_a_shares_does(used):
    used.do("restore", f"/{BACKUP}")
    assert ask(used.file, NAMES) == [("Thursday",)]


@pytest.mark.slow
@pytest.mark.parametrize("word", ["backup", "restore", "export"])
def test_what_a_killed_command_leaves_is_cleared_by_the_next(used, tmp_path, word):
    (folder := tmp_path / "mine").mkdir()
    words = {"backup": [folder / "copy"], "restore": [BACKUP], "export": [folder / "out.csv", "--club", "Friday"]}[word]
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, word, *words], env=environment(used.data))
    assert (killed.returncode, len(list(tmp_path.rglob("*.unfinished"))) > 0) == (9, True)
    used.do(word, *words)
    assert list(tmp_path.rglob(".*")) == []


def test_a_draft_stays_while_its_process_runs_or_for_a_day_if_that_cannot_be_told(tmp_path):
    others = [".scorekeeper-00000000-999999999-ab.unfinished", ".k3j2h1g0.unfinished", ".restoring-k3j2h1g0"]
    for name in (*others, ".my notes.unfinished"):
        (tmp_path / name).touch()
    with drafts.scratch_in(tmp_path) as mine:
        drafts.clear_abandoned(tmp_path)
        assert (mine.exists(), len(list(tmp_path.iterdir()))) == (True, 5)
    for path in tmp_path.iterdir():
        os.utime(path, (0, time.time() - 25 * 60 * 60))
    drafts.clear_abandoned(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [".my notes.unfinished"]


def test_a_backup_goes_neither_over_the_database_nor_where_it_cannot(used, tmp_path):
    assert "own database" in used.refusal("backup", used.file)
    assert "not a file" in used.refusal("backup", tmp_path)
    assert "nowhere" in used.refusal("backup", tmp_path / "nowhere" / "copy")


def test_an_unused_folder_does_not_overwrite_a_good_backup(empty, tmp_path):
    good = changed_backup(tmp_path / "good")
    assert "nothing to back up" in empty.refusal("backup", good)
    assert good.read_bytes() == BACKUP.read_bytes()


def test_restore_keeps_what_it_replaces_and_says_where(used):
    said = used.do("restore", BACKUP)
    (kept,) = used.kept("before-restore")
    assert str(kept) in said
    assert (ask(used.file, NAMES), ask(kept, NAMES)) == ([("Thursday",)], [("Friday",)])


@pytest.mark.parametrize("damage", [lambda whole: b"not a database" * 99, lambda whole: whole[:5000]])
def test_restore_replaces_a_damaged_database_and_keeps_it(used, damage):
    used.file.write_bytes(damaged := damage(used.file.read_bytes()))
    used.do("restore", BACKUP)
    assert ask(used.file, NAMES) == [("Thursday",)]
    assert used.kept("before-restore")[0].read_bytes() == damaged


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.write_bytes(EXPORT.read_bytes()), "goes in with `scorekeeper import`"),
        (lambda path: ask(path, "CREATE TABLE recipes (name)"), "not a Scorekeeper backup"),
        (lambda path: path.write_bytes(BACKUP.read_bytes()[:100_000]), "can't be used"),
        (lambda path: changed_backup(path, "DELETE FROM scorekeeper_player"), "can't be used"),
        (lambda path: changed_backup(path, "DROP TABLE scorekeeper_roundnote"), "can't be used"),
        (lambda path: changed_backup(path, FROM_THE_FUTURE), "newer release"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(used, tmp_path, spoil, said):
    spoil(tmp_path / "bad")
    before = used.file.read_bytes()
    assert said in used.refusal("restore", tmp_path / "bad")
    assert (used.file.read_bytes(), used.kept("*")) == (before, [])


def test_a_database_from_a_newer_release_is_refused_untouched(used, tmp_path):
    ask(used.file, FROM_THE_FUTURE)
    before = used.file.read_bytes()
    for words in (["links"], ["backup", tmp_path / "copy"], ["restore", BACKUP]):
        assert "newer release" in used.refusal(*words)
    assert (used.file.read_bytes(), used.kept("*")) == (before, [])
