import os
import sqlite3
from contextlib import closing

import pytest

from tests.hosting.backups.servers import BACKUP, EXPORT, FROM_THE_FUTURE, ask, changed_backup
from tests.real_server import Visitor, real_server

NAMES = "SELECT name FROM scorekeeper_club"


def test_a_backup_holds_what_is_committed_while_a_write_is_under_way(used, tmp_path):
    with closing(sqlite3.connect(used.file)) as writer:
        writer.execute("UPDATE scorekeeper_club SET name = 'Still in the log'")
        writer.commit()
        writer.execute("UPDATE scorekeeper_club SET name = 'Not committed'")
        used.do("backup", tmp_path / "copy")
    assert sorted(each.name for each in tmp_path.iterdir()) == ["copy", used.data.name]
    assert ask(tmp_path / "copy", NAMES) == [("Still in the log",)]
    assert os.name != "posix" or (tmp_path / "copy").stat().st_mode & 0o077 == 0


def test_a_running_server_is_backed_up_and_restored_with_its_links(used, tmp_path):
    with real_server(used.data) as server:
        used.do("backup", tmp_path / "copy")
        used.do("restore", BACKUP)
        assert "Thursday" in Visitor().get(server.links["owner"]).text
        used.do("restore", tmp_path / "copy")
        assert "Friday" in Visitor().get(server.links["owner"]).text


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
