"""What only the first release could store: names that differ by unseen characters."""

import json

import pytest

from tests.hosting.backups.servers import FORMAT_1, ask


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
