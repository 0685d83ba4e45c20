"""`scorekeeper import`, given a game file."""

import json

import pytest

from scorekeeper.models import Club, Game
from tests import commands
from tests.transfer.games.files import PLAIN, ROUNDS, TOTALS, on_the_pad, saved, totals


@pytest.fixture
def run(db, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def call(data, *options, padding=0):
        (tmp_path / "games.txt").write_text(json.dumps(data) + " " * padding, encoding="utf-8")
        return commands.call("import", "games.txt", "--club", "Thursday", *options)

    return call


def test_it_says_what_became_of_each_game(run, club):
    run(on_the_pad(rounds=ROUNDS[:3]))
    done = run(saved(on_the_pad(), PLAIN | {"sides": [{"players": ["Ada"]}, {"players": ["Eve"]}]}, club="Lake"))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "Added 1 game to Thursday.",
        "  Ada & Ben against Cleo & Dev, 2024-12-26: 2 new counts.",
        "  Ada against Eve, no date: Added.",
        "  new players: Eve",
        "  the file was saved from Lake",
    ]


def test_a_new_name_starts_a_club_and_a_season_that_friendlies_stay_out_of(run):
    done = run(saved(PLAIN, on_the_pad(friendly=True)), "--season", "Away")
    assert "Thursday is a new club" in done.stdout
    assert "Away is a new season" in done.stdout
    assert totals(Club.objects.get()) == [TOTALS] * 2
    assert set(Game.objects.values_list("friendly", "season__name")) == {(False, "Away"), (True, None)}


def test_a_dry_run_writes_nothing(run):
    done = run(PLAIN, "--dry-run", "--season", "Away")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "Would add 1 game to Thursday.")
    assert "Would be added." in done.stdout
    assert not Club.objects.exists()


def test_one_unreadable_game_keeps_the_whole_file_out(run):
    done = run(saved(PLAIN, PLAIN | {"rounds": [[{"meldd": 5}, {}]]}))
    assert (done.returncode, Club.objects.count()) == (2, 0)
    assert "games.txt: games[1].rounds[0][0].meldd: is not a key" in done.stderr


def test_a_game_file_has_its_own_limit_and_no_columns(run):
    assert "limit of 1 MB" in run(PLAIN, padding=2**20).stderr
    assert "--map is for sheets" in run(PLAIN, "--map", "side=A").stderr
    assert not Club.objects.exists()
