"""Input past a limit is refused by name, in little memory."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.transfer.sheets.oversized import FILES
from tests.transfer.sheets.reading import games

pytestmark = pytest.mark.slow

UNDER_A_CAP = """
import json, pathlib, sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20, 512 * 2**20))
import django
django.setup()
from tests.transfer.sheets.reading import faults
print(json.dumps({file.name: faults(file.read_bytes()) for file in pathlib.Path(sys.argv[1]).iterdir()}))
"""


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oversized")
    for name, (make, _) in FILES.items():
        (folder / name).write_bytes(make())
    done = subprocess.run(
        [sys.executable, "-c", UNDER_A_CAP, folder],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", FILES)
def test_input_past_a_limit_is_refused_by_name_under_a_cap_on_memory(refusals, name):
    [fault] = refusals[name]
    assert FILES[name][1] in fault


def test_a_game_that_is_at_every_limit_is_taken():
    teams = ["A" * 60, "B & C & D & E", *(f"P{at}x" for at in range(6))]
    rows = [["Round", *teams], *([str(at), *["999999", "-999999"] * 4] for at in range(1, 51))]
    [game] = games("\n".join(map(",".join, rows)))
    assert game == {team: [points] * 50 for team, points in zip(teams, [999_999, -999_999] * 4, strict=True)}
