import os
import subprocess
import sys

import pytest

from tests import commands
from tests.real_server import SCOREKEEPER, run


def test_help_lists_the_commands():
    done = commands.call("--help")
    assert done.returncode == 0
    assert {"serve", "score", "opening", "links"} <= set(done.stdout.split())


@pytest.mark.parametrize(("words", "says"), [(["shuffle"], "shuffle"), (["--port", "65536"], "not a port")])
def test_a_wrong_call_exits_2(words, says):
    done = commands.call(*words)
    assert done.returncode == 2
    assert says in done.stderr


def test_score_and_opening_start_no_django_and_make_no_data_folder(game_file, tmp_path):
    for words in (["score", game_file()], ["opening", "K K K 2"]):
        done = run(*words, data=tmp_path / "data", env={"PYTHONPROFILEIMPORTTIME": "1"})
        imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
        assert (done.returncode, "rules" in imported, "django" in imported) == (0, True, False)
    assert not (tmp_path / "data").exists()


def test_a_failure_is_one_line_and_no_traceback(tmp_path):
    done = run("score", tmp_path / "missing.json", data=tmp_path)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.startswith(f"scorekeeper: {tmp_path / 'missing.json'}: ")


def test_a_terminal_that_cannot_show_a_name_still_gets_the_scores(game_file, tmp_path):
    file = game_file([{"total": 1935}, {}], sides=[{"players": ["Zoë"]}, {"players": ["小明"]}])
    done = run("score", file, data=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, "")
    assert "1,935" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe in another way")
def test_a_reader_that_has_gone_gets_no_traceback(game_file):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        done = subprocess.run([*SCOREKEEPER, "score", game_file()], stdout=closed, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")
