"""Every later release must pass these. The files in `fixtures/format-1` are made up, and are never written again."""

import json
from types import SimpleNamespace

import pytest

from scorekeeper.events.base import typed
from tests.hosting.backups.servers import BACKUP, EXPORT, FORMAT_1, ask
from tests.promises.frozen import frozen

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


def points(server):
    lines = json.loads(server.do("standings", "--club", "Lookalikes", "--json"))
    return {line["player"]: line["points"] for line in lines}


@pytest.mark.parametrize("words", [("restore", "joined.backup"), ("import", "lookalikes.json", "--club", "Lookalikes")])
def test_names_that_differed_only_by_unseen_characters_stay_apart_and_can_be_told_apart(empty, words):
    empty.do(words[0], FORMAT_1 / words[1], *words[2:])
    assert points(empty) == {"Ada (2)": 4 * 400, "Ada": 4 * 300, "Ben\uffff": 4 * 200, "Unnamed (2)": 4 * 100}
    club = empty.export("Lookalikes")
    assert sorted(season["name"] for season in club["seasons"]) == ["Winter", "Winter (2)"]
    assert sorted(each["versions"][-1]["rules"]["name"] for each in club["profiles"]) == ["Classic", "Classic (2)"]
    assert "Added 0 games, 0 players and 0 seasons" in empty.do(
        "import", FORMAT_1 / "lookalikes.json", "--club", "Lookalikes"
    )
    assert ask(empty.file, "SELECT key FROM scorekeeper_player WHERE name = 'Ben\uffff'") == [("ben",)]


def test_every_stored_event_is_written_again_in_the_same_form():
    stored = [each for name in ("club.json", "lookalikes.json") for each in frozen(name)["history"]]
    for each in stored:
        columns = typed(SimpleNamespace(**each)).columns()
        assert {"round": None} | columns == {name: each[name] for name in ("kind", "round", "before", "after")}
