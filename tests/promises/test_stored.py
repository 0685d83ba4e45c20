"""Each release's database and club export open whole, with the same results."""

import json
import shutil
from types import SimpleNamespace

from scorekeeper.events.base import typed
from tests.promises import results
from tests.promises.frozen import each_format, frozen


def must_hold_it_whole(server, folder):
    assert server.export() == frozen("club.json", folder)
    lines = json.loads(server.do("standings", "--club", "Thursday", "--json"))
    for key, wanted in results.STANDINGS[folder].items():
        assert {line["player"]: line[key] for line in lines} == wanted


@each_format
def test_a_database_opens_whole(empty, folder):
    empty.data.mkdir()
    shutil.copyfile(folder / "server.backup", empty.file)
    must_hold_it_whole(empty, folder)


@each_format
def test_an_export_opens_whole(empty, folder):
    empty.do("import", folder / "club.json", "--club", "Thursday")
    must_hold_it_whole(empty, folder)


@each_format
def test_a_backup_restores_whole_on_postgresql(on_postgresql, folder):
    on_postgresql.do("restore", folder / "server.backup")
    must_hold_it_whole(on_postgresql, folder)


@each_format
def test_an_export_gives_the_same_bytes_on_postgresql_and_comes_back_through_a_backup(on_postgresql, empty, folder):
    on_postgresql.do("import", folder / "club.json", "--club", "Thursday")
    must_hold_it_whole(on_postgresql, folder)
    assert (on_postgresql.data / "club.json").read_bytes().splitlines() == (
        folder / "club.json"
    ).read_bytes().splitlines()
    on_postgresql.do("backup", on_postgresql.data / "club.backup")
    empty.do("restore", on_postgresql.data / "club.backup")
    must_hold_it_whole(empty, folder)


@each_format
def test_every_stored_event_is_written_again_in_the_same_form(folder):
    stored = [
        each
        for name in ("club", "lookalikes")
        for file in folder.glob(f"{name}.json")
        for each in frozen(file.name, folder)["history"]
    ]
    assert stored
    for each in stored:
        columns = typed(SimpleNamespace(**each)).columns()
        assert {"round": None} | columns == {name: each[name] for name in ("kind", "round", "before", "after")}
