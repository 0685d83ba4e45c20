import json

import pytest


def test_an_opening_that_is_enough_exits_0(command):
    done = command("opening", "K K K 2")
    assert (done.status, done.out, done.err) == (0, f"{3 * 10 + 20} of 50: opens.\n", "")


def test_one_that_is_short_exits_1_and_says_by_how_much(command):
    done = command("opening", "--round", 2, "K K K 2")
    assert (done.status, done.out) == (1, "50 of 90: does not open.\n")
    assert f"{90 - 50} short" in done.err


def test_json_gives_the_points_of_an_illegal_meld_too(command):
    done = command("opening", "--json", "joker K")
    answer = json.loads(done.out)
    assert [finding["code"] for finding in answer.pop("findings")] == ["illegal_meld"]
    assert (done.status, answer) == (1, {"points": 50 + 10, "needed": 50, "opens": False})


@pytest.mark.parametrize(("score", "needed"), [(-500, 50), (2_500, 90), (9_000, 150)])
def test_the_running_score_picks_the_minimum(command, score, needed):
    done = command("opening", "--profile", "ten-thousand", "--round", 7, "--score", score, "--json", "A A A")
    assert json.loads(done.out)["needed"] == needed


def test_house_rules_can_come_from_a_file(command, tmp_path):
    file = tmp_path / "ours.json"
    file.write_text('{"extends": "classic", "rounds": [{"opening": 30}]}')
    assert command("opening", "--profile", file, "K K K").out == "30 of 30: opens.\n"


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
def test_a_wrong_call_exits_2_and_says_why(command, words, says):
    done = command("opening", "--json", *words)
    assert (done.status, done.out) == (2, "")
    assert says in done.err
