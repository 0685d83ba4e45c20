"""Another app's JSON is named as such, once, and a slip in one of our own is still pointed out."""

import json

import pytest

from scorekeeper.models import Club
from scorekeeper.transfer.club.file import write_club
from tests import commands, made_up
from tests.transfer.games.files import PLAIN, ROUNDS, SIDES, choose
from tests.transfer.imports.sheets import upload

BG_STATS = {
    "players": [{"id": 1, "name": "Ann"}],
    "locations": [],
    "games": [{"id": 1, "name": "Hand and Foot"}],
    "plays": [{"playDate": "2025-06-14 19:30:00", "gameRefId": 1, "playerScores": [{"playerRefId": 1, "score": "9"}]}],
}
NAMED = "is another app's export (BG Stats), which Scorekeeper can't read; use a CSV or xlsx score sheet"


@pytest.fixture
def run(db, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def call(data, *options):
        (tmp_path / "old.json").write_text(json.dumps(data), encoding="utf-8")
        return commands.call("import", "old.json", "--club", "Friday", *options)

    return call


def test_the_command_names_bg_stats(run):
    done = run(BG_STATS)
    assert (done.returncode, done.stderr) == (2, f"scorekeeper: old.json: it {NAMED}\n")
    assert not Club.objects.exists()


def test_both_pages_name_bg_stats(club):
    phone = made_up.phone(club, "owner")
    for page in (upload(phone, club, json.dumps(BG_STATS), "plays.bgsplay"), choose(phone, club, BG_STATS)):
        assert page.text.count(NAMED) == 1


@pytest.mark.parametrize(
    "data",
    [
        {"games": [{"id": 1, "scores": [5, 6]}] * 60},
        {"club": "Elms", "members": ["Ann"], "results": []},
        {"profile": {"user": "ann"}, "matches": []},
        {"name": "a-package", "version": "1.0"},
        [{"player": "Ann", "score": 5}],
        7,
    ],
)
def test_other_json_is_refused_once_with_no_apps_name(run, data):
    done = run(data)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "another app's export, which Scorekeeper can't read; use a CSV or xlsx score sheet" in done.stderr


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (PLAIN | {"plays": []}, "plays: is not a key"),
        ({"games": [{"teams": SIDES, "rounds": ROUNDS}]}, "games[0].teams: is not a key"),
        ({"format": 1, "profile": "classic", "side": SIDES}, "side: is not a key"),
        ({"format": 9, "club": {}}, "format"),
    ],
)
def test_a_slip_in_one_of_ours_is_pointed_out(run, data, says):
    said = run(data).stderr
    assert (says in said, "another app" in said) == (True, False)


@pytest.mark.parametrize("flag", [("--scores", "each"), ("--teams", "all"), ("--zeros", "absent"), ("--map", "side=A")])
def test_a_sheets_flags_are_refused_with_json(run, club, flag):
    for data, what in ((PLAIN, "a game file"), (json.loads(write_club(club)), "a club export")):
        done = run(data, *flag)
        assert (done.returncode, done.stderr) == (2, f"scorekeeper: {flag[0]} is for sheets, and this is {what}\n")
