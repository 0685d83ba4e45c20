import json

import pytest


@pytest.fixture
def game_file(tmp_path):
    def write(*rounds, **more):
        file = tmp_path / "game.json"
        sides = [{"players": ["Ada", "Ben"]}, {"players": ["Cleo", "Dev"]}]
        file.write_text(json.dumps({"format": 1, "profile": "classic", "sides": sides, "rounds": rounds} | more))
        return file

    return write
