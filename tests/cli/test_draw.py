import json

import pytest

from tests import commands
from tests.real_server import run

SEVEN = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus"]
MANY = [f"Player {number}" for number in range(40)]


def test_seven_people_make_a_table_of_four_and_one_of_three():
    done = commands.call("draw", "--json", "--games", 2, *SEVEN)
    answer = json.loads(done.stdout)
    assert (done.returncode, list(answer), len(answer["games"])) == (0, ["games"], 2)
    for game in answer["games"]:
        tables = game.pop("tables")
        assert [[len(side) for side in table] for table in tables] == [[2, 2], [1, 1, 1]]
        assert sorted(name for table in tables for side in table for name in side) == SEVEN
        assert game == {"resting": []}


def test_the_plain_output_shows_the_same_draw_and_its_seed():
    words = ["draw", "--rest", "--seed", 4, *SEVEN]
    (game,) = json.loads(commands.call(*words, "--json").stdout)["games"]
    (((a, b), (c, d)),), (e, f, g) = game["tables"], game["resting"]
    assert commands.call(*words).stdout.splitlines() == [
        "Game 1",
        f"  Table 1  {a} & {b}  v  {c} & {d}",
        f"  Resting  {e}, {f} and {g}",
        "",
        "To get this draw again, give --seed 4.",
    ]


def test_without_a_seed_draws_differ_and_each_can_be_had_again():
    printed = {commands.call("draw", *MANY).stdout for _ in range(3)}
    assert len(printed) > 1
    for each in printed:
        assert commands.call("draw", "--seed", each.split()[-1].rstrip("."), *MANY).stdout == each


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["Ada", "Ben", "Ada"], "Ada is named more than once"),
        (["Mary Ann", " mary  ANN"], "Mary Ann is named more than once"),
        (["Zoë", "Zoe\u0308"], "Zoë is named more than once"),
        (["Ada", "A\u200bda"], "Ada is named more than once"),
        (["O'Neil", "O’Neil"], "O'Neil is named more than once"),
        (["Ada", "\u200b"], "name 2: must have 1 to 60 characters"),
        (["Ada", " "], "name 2: must have 1 to 60 characters"),
        (["Ada", "B" * 61], "name 2: must have 1 to 60 characters"),
        (["Ada"], "2 to 200 players"),
        (range(201), "2 to 200 players"),
        (["--games", 0, *SEVEN], "1 to 20 games"),
        (["--games", 21, *SEVEN], "1 to 20 games"),
        (["--seed", "x", *SEVEN], "--seed"),
    ],
)
def test_a_wrong_call_exits_2_and_says_why(words, says):
    done = commands.call("draw", "--json", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert says in done.stderr


@pytest.mark.slow
def test_a_seed_gives_the_same_draw_in_any_process_with_no_django_and_no_data_folder(tmp_path):
    words = ["draw", "--games", "3", "--seed", "1", *MANY[:33]]
    expected = commands.call(*words).stdout
    for hashing in ("1", "2"):
        done = run(*words, data=tmp_path / "data", env={"PYTHONPROFILEIMPORTTIME": "1", "PYTHONHASHSEED": hashing})
        assert (done.returncode, done.stdout, "django" in done.stderr) == (0, expected, False)
    assert not (tmp_path / "data").exists()
