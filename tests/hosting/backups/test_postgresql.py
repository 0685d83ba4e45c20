import json

from tests.hosting import postgresql
from tests.hosting.backups.servers import BACKUP, EXPORT, FROM_THE_FUTURE, ask, changed_backup


def test_a_server_moves_from_sqlite_to_postgresql_and_back(on_postgresql, empty, tmp_path):
    on_postgresql.do("restore", BACKUP)
    on_postgresql.do("backup", tmp_path / "copy")
    empty.do("restore", tmp_path / "copy")
    assert empty.export() == json.loads(EXPORT.read_bytes())
    for table in ("link", "member", "import", "side", "tally"):
        rows = f"SELECT * FROM scorekeeper_{table} ORDER BY id"
        assert [row[:2] for row in ask(empty.file, rows)] == [row[:2] for row in ask(BACKUP, rows)] != []


def test_restore_keeps_what_it_replaces_and_new_rows_can_be_added_after(on_postgresql):
    on_postgresql.do("import", EXPORT, "--club", "Friday")
    on_postgresql.do("restore", BACKUP)
    on_postgresql.do("import", EXPORT, "--club", "Saturday")
    assert [club["club"] for club in json.loads(on_postgresql.do("links", "--json"))].count("Friday") == 0
    assert ask(*on_postgresql.kept("before-restore"), "SELECT name FROM scorekeeper_club") == [("Friday",)]


def test_a_restore_that_fails_part_way_changes_nothing(on_postgresql, tmp_path):
    on_postgresql.do("import", EXPORT, "--club", "Friday")
    before = on_postgresql.export("Friday")
    too_long = changed_backup(tmp_path / "bad", f"UPDATE scorekeeper_event SET who = '{'x' * 99}'")
    assert "can't restore" in on_postgresql.refusal("restore", too_long)
    assert on_postgresql.export("Friday") == before


def test_a_database_from_a_newer_release_is_refused(on_postgresql, database):
    on_postgresql.do("links")
    postgresql.ask(database, FROM_THE_FUTURE)
    assert "newer release" in on_postgresql.refusal("restore", BACKUP)
    assert postgresql.ask(database, "SELECT COUNT(*) FROM scorekeeper_club") == [(0,)]


def test_a_wrong_password_is_one_line_that_does_not_repeat_it(on_postgresql, database, tmp_path):
    on_postgresql.env["DATABASE_URL"] = database.replace("@", "-mistyped@")
    for words in (["links"], ["backup", tmp_path / "copy"], ["restore", BACKUP]):
        said = on_postgresql.refusal(*words)
        assert "password authentication failed" in said and "mistyped" not in said
