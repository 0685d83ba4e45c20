"""Whole games and openings with their right answers, through the command line."""

import json
from pathlib import Path

import pytest

from scorekeeper.cli import main

CASES = [
    case
    for name in ("cases.json", "melds.json")
    for case in json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
]


def arguments(case, file):
    given = case.get("game") or case["profile"]
    file.write_text(json.dumps(given))
    if "game" in case:
        return ["score", str(file), "--json"]
    profile = given if isinstance(given, str) else str(file)
    when = ["--round", str(case.get("round", 1)), "--score", str(case.get("score", 0))]
    return ["opening", "--profile", profile, *when, "--json", *case["melds"]]


def named(cases):
    return pytest.mark.parametrize("case", cases, ids=[case["name"] for case in cases])


@named([case for case in CASES if "says" not in case["expect"]])
def test_a_readable_case_gets_its_answer(case, tmp_path, capsys):
    status = main(arguments(case, tmp_path / "input.json"))
    answer = json.loads(capsys.readouterr().out)
    rounds = answer.get("rounds", [answer])
    found = [finding for each in rounds for finding in each["findings"]]
    answer |= {
        "scores": [each.get("scores") for each in rounds],
        "openings": [each.get("openings") for each in rounds],
        "errors": sorted({finding["code"] for finding in found if finding["level"] == "error"}),
        "clean": not found,
        "exit": status,
    }
    expected = dict(case["expect"])
    assert set(expected.pop("codes", [])) <= {finding["code"] for finding in found}
    assert {key: answer[key] for key in expected} == expected


@named([case for case in CASES if "says" in case["expect"]])
def test_an_unreadable_case_is_refused_by_name(case, tmp_path, capsys):
    file = tmp_path / "input.json"
    assert main(arguments(case, file)) == 2
    assert case["expect"]["says"] in capsys.readouterr().err.replace(str(file), "")
