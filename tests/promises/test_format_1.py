"""Every later release must pass these. The files in `fixtures/format-1` are made up, and are never written again."""

import json

from tests.hosting.backups.servers import BACKUP, EXPORT

# Ada & Ben won the one full game, and Ada the three-handed one. Gus beat Hana in the sheet's.
WON = {"Ada": 2, "Ben": 1, "Gus": 1, "Cleo": 0, "Dev": 0, "Zoë": 0, "=1+1": 0, "Hana": 0}


def won(server):
    return {line["player"]: line["won"] for line in json.loads(server.do("standings", "--club", "Thursday", "--json"))}


def test_a_database_of_format_1_opens_whole(empty):
    empty.data.mkdir()
    empty.file.write_bytes(BACKUP.read_bytes())
    assert empty.export() == json.loads(EXPORT.read_bytes())
    assert won(empty) == WON


def test_an_export_of_format_1_opens_whole(empty):
    empty.do("import", EXPORT, "--club", "Thursday")
    assert empty.export() == json.loads(EXPORT.read_bytes())
    assert won(empty) == WON


def test_an_export_made_on_sqlite_gives_the_same_bytes_on_postgresql(on_postgresql):
    on_postgresql.do("import", EXPORT, "--club", "Thursday")
    on_postgresql.export()
    assert (on_postgresql.data / "club.json").read_bytes().splitlines() == EXPORT.read_bytes().splitlines()
