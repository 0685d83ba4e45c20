import json

import pytest

from tests import commands


def test_an_opening_that_is_enough_exits_0():
    done = commands.call("opening", "K K K 2")
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{3 * 10 + 20} of 50: opens.\n", "")


def test_one_that_is_short_exits_1_and_says_by_how_much():
    done = commands.call("opening", "--round", 2, "K K K 2")
    assert (done.returncode, done.stdout) == (1, "50 of 90: does not open.\n")
    assert f"{90 - 50} short" in done.stderr


def test_json_gives_the_points_of_an_illegal_meld_too():
    done = commands.call("opening", "--json", "joker K")
    answer = json.loads(done.stdout)
    assert [finding["code"] for finding in answer.pop("findings")] == ["illegal_meld"]
    assert (done.returncode, answer) == (1, {"points": 50 + 10, "needed": 50, "opens": False})


@pytest.mark.parametrize(("score", "needed"), [(-500, 50), (2_500, 90), (9_000, 150)])
def test_the_running_score_picks_the_minimum(score, needed):
    done = commands.call("opening", "--profile", "ten-thousand", "--round", 7, "--score", score, "--json", "A A A")
    assert json.loads(done.stdout)["needed"] == needed


def test_house_rules_can_come_from_a_file(tmp_path):
    file = tmp_path / "ours.json"
    file.write_text('{"extends": "classic", "rounds": [{"opening": 30}]}')
    assert commands.call("opening", "--profile", file, "K K K").stdout == "30 of 30: opens.\n"


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["--round", 5, "K K K"], "Classic has no round 5"),
        (["--round", 0, "K K K"], "Classic has no round 0"),
        (["--round", "two", "K K K"], "--round"),
        (["--profile", "modern", "K K K"], "neither a file nor a built-in profile"),
        (["--profile", "m" * 300, "K K K"], "neither a file nor a built-in profile"),
        (["K K K", "Q Q X"], "meld 2: 'X' is not a card"),
        ([""], "meld 1: a meld needs cards"),
        ([], "MELD"),
    ],
)
def test_a_wrong_call_exits_2_and_says_why(words, says):
    done = commands.call("opening", "--json", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert says in done.stderr
