"""A game in a game file is known, whichever way it came to the club."""

import json
from datetime import date

import pytest

from scorekeeper.transfer.club.file import write_club
from tests import commands, made_up
from tests.transfer.club.clubs import add
from tests.transfer.club.test_adding import rename
from tests.transfer.games.files import FIRST, PLAIN, ROUNDS, TOTALS, load, on_the_pad, saved, totals
from tests.transfer.imports.sheets import upload

SCORES = [FIRST, (200, 50), (300, 50), (400, 50)]
DAY = date(2024, 12, 26)


def at_the_table(by, scores=SCORES):
    return made_up.play(made_up.game(by, day=DAY), by, *scores)


@pytest.mark.parametrize("scores", [SCORES, [TOTALS]])
def test_one_that_came_from_a_sheet(owner, tmp_path, scores):
    rows = "".join(f"{DAY},1,{at},{ours},{theirs}\n" for at, (ours, theirs) in enumerate(scores, 1))
    (tmp_path / "old.csv").write_text(f"Date,Game,Round,Ada & Ben,Cleo & Dev\n{rows}")
    commands.call("import", str(tmp_path / "old.csv"), "--club", "Thursday")
    assert load(owner, on_the_pad()) == ["Already there."]
    assert (totals(owner.club), owner.club.imports.count()) == ([TOTALS], 1)


def test_one_that_was_scored_at_the_table_answers_for_one_of_two_alike(owner):
    at_the_table(owner)
    both = saved(on_the_pad(), on_the_pad("rstvwxz23456"))
    assert load(owner, both)[0] == "Already there."
    assert totals(owner.club) == [TOTALS] * 2
    assert load(owner, both) == ["Already there."] * 2


def test_the_preview_says_which_the_club_has(owner):
    at_the_table(owner)
    file = json.dumps(saved(on_the_pad(), PLAIN | {"rounds": ROUNDS[1:2]}))
    page = upload(made_up.phone(owner.club, "owner"), owner.club, file, "games.json")
    assert "The club already has 1 game from this file." in page.text
    assert page.texts(".split .soft") == ["26 Dec 2024 · The club has it", "No date"]


def test_one_with_no_date_is_named(owner):
    at_the_table(owner)
    assert load(owner, PLAIN) == ["Left out, because the club has it with another date."]


def test_a_rematch_is_added_and_so_is_a_game_whose_phone_knew_of_the_clubs(owner):
    game = at_the_table(owner)
    assert load(owner, on_the_pad(rounds=[[{"total": 5}, {"total": 10}]] * 4)) == ["Added."]
    assert load(owner, on_the_pad("rstvwxz23456", others=[game.id])) == ["Added."]


def test_one_with_a_corrected_score_is_asked_about(owner):
    at_the_table(owner, [*SCORES[:3], (400, 55)])
    assert load(owner, on_the_pad())[0].startswith("Not added yet")


def test_an_old_name_is_the_player_who_had_it(owner):
    at_the_table(owner)
    rename(owner, "Ada", "Adelaide")
    rematch = PLAIN | {"rounds": ROUNDS[1:2]}
    assert load(owner, saved(PLAIN | {"date": str(DAY)}, rematch)) == ["Already there.", "Added."]
    rename(owner, "Adelaide", "Addie")
    assert load(owner, rematch) == ["Already there."]
    assert owner.club.players.count() == 4


def test_a_club_export_knows_a_game_that_came_in_a_file(owner):
    at_the_table(friday := made_up.club("Friday"))
    load(owner, on_the_pad())
    assert add(write_club(friday.club), into=owner.club).known == 1
    assert totals(owner.club) == [TOTALS]
