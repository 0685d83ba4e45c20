"""Every later release must pass these. The files in `fixtures/format-2` are made up, and are never written again."""

import json
from types import SimpleNamespace

from rules.gamefile import read_game
from rules.substitutes import Seat
from scorekeeper.events.base import typed
from tests.hosting.backups.servers import FORMAT_1

EXPORT, GAME = (FORMAT_1.with_name("format-2") / name for name in ("club.json", "game.json"))
# A clean book of kings, a dirty one of aces, three jacks with a two, two red threes, and 8, 8 and 4 left.
BY_MELDS = (500 + 7 * 10) + (300 + 7 * 20) + (3 * 10 + 20) + 2 * 100 - (2 * 10 + 5)
WINNERS, LOSERS = BY_MELDS + 3 * 400, 300 + 3 * 100


def must_hold_it_whole(server):
    assert server.export() == json.loads(EXPORT.read_bytes())
    lines = json.loads(server.do("standings", "--club", "Thursday", "--json"))
    # Eve played three of Ben's rounds. Finn played one of Dev's, and the table chose Finn.
    credited = {"Ada": WINNERS, "Eve": WINNERS, "Cleo": LOSERS, "Finn": LOSERS}
    assert {line["player"]: line["points"] for line in lines} == credited


def test_an_export_of_format_2_opens_whole(empty):
    empty.do("import", EXPORT, "--club", "Thursday")
    must_hold_it_whole(empty)


def test_it_opens_whole_on_postgresql_and_comes_through_a_backup(on_postgresql, empty, tmp_path):
    on_postgresql.do("import", EXPORT, "--club", "Thursday")
    must_hold_it_whole(on_postgresql)
    on_postgresql.do("backup", tmp_path / "club.backup")
    empty.do("restore", tmp_path / "club.backup")
    must_hold_it_whole(empty)


def test_a_game_file_of_format_2_opens_whole(empty):
    assert json.loads(empty.do("score", GAME, "--json"))["totals"] == [WINNERS, LOSERS]
    game = read_game(json.loads(GAME.read_bytes()))
    assert game.sides[0].shared == (Seat("Ben", ((2, "Eve"),), "Ben"),)
    assert game.note == "A made-up game. Ben left after round 1."


def test_every_stored_event_is_written_again_in_the_same_form():
    for each in json.loads(EXPORT.read_bytes())["history"]:
        columns = typed(SimpleNamespace(**each)).columns()
        assert {"round": None} | columns == {name: each[name] for name in ("kind", "round", "before", "after")}
