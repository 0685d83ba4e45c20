"""Undoing the loading of a game file."""

import json
from datetime import date

import pytest

from rules.presets import CLASSIC
from tests import commands, made_up
from tests.pages import visit
from tests.transfer.games.files import FIRST, PLAIN, ROUNDS, SIDES, TOTALS, choose, load, on_the_pad, saved, totals
from tests.transfer.games.test_once import send_from_the_phone
from tests.transfer.undo.undoing import all_but_history, its_page, pages_work, undo

WITH_EVE = [SIDES[0] | {"substitutes": [{"player": "Eve", "for": "Ben", "from_round": 3}]}, SIDES[1]]
TITLE = "Ada & Ben against Cleo & Dev"


def test_its_games_players_rules_and_season_go_and_it_loads_again(owner, tmp_path):
    away = on_the_pad(profile=CLASSIC.as_json() | {"name": "Lake", "going_out": 5}, sides=WITH_EVE, note="Rain")
    (tmp_path / "away.json").write_text(json.dumps(saved(away, PLAIN)))
    before = all_but_history(owner.club)
    for _ in range(2):
        commands.call("import", str(tmp_path / "away.json"), "--club", "Thursday", "--season", "Away")
        assert (totals(owner.club), owner.club.players.count()) == ([TOTALS] * 2, 5)
        page = its_page(owner, "games")
        assert page.texts("details li")[:4] == [
            "2 games",
            "5 players: Ada, Ben, Cleo, Dev and Eve",
            "1 season: Away",
            "The house rules that it brought: Lake",
        ]
        assert "go too" not in page.text
        page.press("Take its games out")
        assert (all_but_history(owner.club), owner.club.arrivals.count()) == (before, 0)
    assert pages_work(owner.club)


def test_a_scorers_file_is_listed_by_its_name_once_though_it_was_asked_about(owner, club):
    asked = choose(made_up.phone(club), club, saved(on_the_pad(), club="Lake"), "lake.json")
    assert "an owner can undo this" in asked.press("Load into Thursday").text
    asked.press("Load into Thursday")
    assert list(club.imports.values_list("name", "size")) == [("lake.json", 1)]


def test_rounds_that_it_added_to_a_game_are_taken_back_and_come_again(owner):
    game = made_up.play(made_up.game(owner), owner, (900, 400))
    file = on_the_pad(game.id, rounds=[[None, None], *ROUNDS[1:3]], sides=WITH_EVE, note="Rain", ended="finished")
    for _ in range(2):
        assert load(owner, file) == ["4 new counts."]
        assert (totals(owner.club), owner.club.games.get().note) == ([(900 + 200 + 300, 400 + 50 + 50)], "Rain")
        assert undo(owner, "games") == 0
        game.refresh_from_db()
        assert (totals(owner.club), game.note, game.ended) == ([(900, 400)], "", "")
        assert len(all_but_history(owner.club)["players"]) == 4
    assert pages_work(owner.club)


def test_a_count_that_was_changed_since_stays_and_the_page_says_so(owner):
    game = made_up.play(made_up.game(owner), owner, (900, 400))
    load(owner, on_the_pad(game.id, rounds=[[None, None], ROUNDS[1]]))
    made_up.count(game, owner, 2, 1, 55)
    page = its_page(owner, "games")
    assert f"What will go 1 count that it added to {TITLE}" in page.text
    assert "1 count in it, changed since or sent by a phone too" in page.text
    page.press("Take it all back")
    assert totals(owner.club) == [(900, 400 + 55)]


@pytest.mark.parametrize("had_the_game", [False, True])
@pytest.mark.parametrize("phone_sends", ["before the undo", "after it"])
def test_a_phone_that_sends_the_same_game_does_not_lose_it(owner, had_the_game, phone_sends):
    if had_the_game:
        load(owner, on_the_pad(rounds=[]))
    load(owner, on_the_pad(rounds=ROUNDS[:1]))
    if phone_sends == "before the undo":
        send_from_the_phone(owner)
    undo(owner, "games")
    if phone_sends == "after it":
        assert send_from_the_phone(owner).held == []
    assert totals(owner.club) == [FIRST]


def test_two_files_of_one_game_are_undone_one_after_the_other(owner):
    load(owner, on_the_pad(rounds=ROUNDS[:1]))
    load(owner, on_the_pad())
    undo(owner, "games")
    assert totals(owner.club) == [FIRST]
    undo(owner, "games")
    assert totals(owner.club) == []


def test_a_question_that_it_raised_goes(owner):
    game = made_up.game(owner, day=date(2024, 12, 26))
    load(owner, on_the_pad())
    assert "The questions that it raised" in its_page(owner, "games").text
    undo(owner, "games")
    game.refresh_from_db()
    assert (game.has_question, owner.club.arrivals.count()) == (False, 0)


@pytest.mark.parametrize(("answer", "after_it"), [("yes", [TOTALS]), ("no:", [(0, 0), TOTALS])])
def test_what_an_answer_let_in_goes_too(owner, answer, after_it):
    game = made_up.game(owner, day=date(2024, 12, 26))
    load(owner, on_the_pad())
    board = visit(made_up.phone(owner.club), game.get_absolute_url())
    board.press(next(each for each in board.buttons if each.lower().startswith(answer)))
    assert totals(owner.club) == after_it
    undo(owner, "games")
    assert totals(owner.club) == [(0, 0)]
