import json
from types import SimpleNamespace

import pytest

from scorekeeper.cli import main


@pytest.fixture
def command(capsys):
    """Runs a command that needs no database, in this process."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stopped:
            status = stopped.code
        printed = capsys.readouterr()
        return SimpleNamespace(status=status, out=printed.out, err=printed.err)

    return run


@pytest.fixture
def game_file(tmp_path):
    def write(*rounds, **more):
        file = tmp_path / "game.json"
        sides = [{"players": ["Ada", "Ben"]}, {"players": ["Cleo", "Dev"]}]
        file.write_text(json.dumps({"format": 1, "profile": "classic", "sides": sides, "rounds": rounds} | more))
        return file

    return write
