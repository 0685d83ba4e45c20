import json

import pytest

from tests import commands

CAUGHT = {"books": {"clean": 1, "dirty": 2}, "red_laid": 1, "melded": 340, "left": 120}


def test_a_game_is_printed_as_a_sheet(game_file):
    done = commands.call("score", game_file([CAUGHT, {"left": 35}], [{"total": 80}, None]))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "Round  Ada & Ben   Cleo & Dev",
        f"1          {500 + 2 * 300 + 100 + 340 - 120:,}          −35",
        "2             80  not entered",
        f"Total      {1420 + 80:,}          −35",
        "Round 2 is still open.",
    ]


def test_figures_line_up_under_accents_and_wide_letters(game_file):
    sides = [{"players": ["Zoe\u0308"]}, {"players": ["小明"]}]
    lines = commands.call("score", game_file([{"total": 5}, {"total": 5}], sides=sides)).stdout.splitlines()
    assert lines[1] == "  ".join(["1".ljust(len("Round")), "5".rjust(3), "5".rjust(2 * 2)])


@pytest.mark.parametrize(
    ("total", "ended", "says"),
    [
        (5, "finished", "Winner: Cleo & Dev"),
        (0, "finished", "Shared win: Ada & Ben and Cleo & Dev"),
        (5, "abandoned", "The game was abandoned."),
    ],
)
def test_the_last_line_says_how_the_game_ended(game_file, total, ended, says):
    assert commands.call("score", game_file([{}, {"total": total}], ended=ended)).stdout.splitlines()[-1] == says


def test_json_is_all_that_is_printed(game_file):
    assert json.loads(commands.call("score", game_file([CAUGHT, None]), "--json").stdout) == {
        "rounds": [{"openings": [50, 50], "scores": [1420, None], "findings": []}],
        "totals": [1420, 0],
        "finished": False,
        "winners": [],
    }


def test_an_error_exits_1_and_still_gives_the_scores(game_file):
    done = commands.call("score", game_file([{}, {"melded": 45}]), "--json")
    (only,) = json.loads(done.stdout)["rounds"]
    (finding,) = only["findings"]
    assert (done.returncode, only["scores"]) == (1, [0, 45])
    assert finding | {"message": ""} == {"side": 1, "level": "error", "code": "below_opening", "message": ""}
    assert f"game.json: round 1, Cleo & Dev: {finding['message']}" in done.stderr


def test_a_doubt_is_said_and_exits_0(game_file):
    done = commands.call("score", game_file([{"melded": 612}, {}]))
    assert (done.returncode, done.stderr) == (0, "")
    assert "Doubt: round 1, Ada & Ben: " in done.stdout


def test_unreadable_input_exits_2_with_its_place_and_no_json(game_file):
    done = commands.call("score", game_file([{}, {"meldd": 50}]), "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "game.json: rounds[0][1].meldd: " in done.stderr


@pytest.mark.parametrize(
    "odd", [None, [[]], "\ud800", "{input}", float("nan"), 1e300, -(10**40), {"\ud800": []}], ids=ascii
)
def test_an_odd_value_anywhere_is_refused_and_never_crashes(game_file, odd):
    changes = [{key: odd} for key in ("format", "profile", "sides")]
    changes += [{"rounds": [[{key: odd}, {}]]} for key in ("books", "melded", "left", "went_out", "red_laid")]
    changes += [{"profile": {"extends": "classic", key: odd}} for key in ("extends", "cards", "deal", "books", "tie")]
    assert [commands.call("score", game_file(**each)).returncode for each in changes] == [2] * len(changes)
