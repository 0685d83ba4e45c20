"""The game changed at the club while the phone was away."""

import pytest

from rules.presets import CLASSIC
from rules.tally import Tally
from scorekeeper.services import games, moves
from tests import made_up
from tests.pad.phones import NINES, OUT, answer, history, question, refusal
from tests.standings import league
from tests.table.scoring import board, totals
from tests.transfer.club.clubs import change_rules

CLEAN, *OTHER_BOOKS = CLASSIC.as_json()["books"]
RICHER = {"books": [CLEAN | {"points": 700}, *OTHER_BOOKS]}


def move(game, by, **changes):
    moves.move(game=game, version=change_rules(by, **changes), revision=game.revision, may_drop=True, by=by)


@pytest.mark.parametrize(
    ("button", "scores"),
    [
        ("It was Ada & Ben", [OUT[1], OUT[1] - 100]),
        ("It wasn't Ada & Ben", [OUT[1] - 100, OUT[1]]),
        ("Leave it out", [0, OUT[1]]),
    ],
)
def test_when_two_teams_are_out_only_one_keeps_the_bonus(pad, phone, owner, game, button, scores):
    away = pad.carry_on(game).play((OUT,))
    made_up.count(game, owner, 1, 1, Tally(**OUT[0]))
    away.send()
    assert "Only one team goes out in a round, and Cleo & Dev went out in round 1." in question(phone, game)
    answer(phone, game, button)
    assert (totals(phone, game), question(phone, game)) == (scores, "")


def test_the_rounds_behind_a_question_wait_and_go_in_with_its_answer(pad, phone, owner, game):
    away = pad.carry_on(game).play((OUT,), (200, 20))
    made_up.count(game, owner, 1, 1, Tally(**OUT[0]))
    assert len(away.send()["held"]) == 3
    assert "Waiting behind it: 2 more counts." in question(phone, game)
    answer(phone, game, "It was Ada & Ben")
    assert totals(phone, game) == [OUT[1] + 200, OUT[1] - 100 + 20]


def test_going_out_that_was_moved_on_the_pad_is_no_question(pad, phone, owner, game):
    made_up.count(game, owner, 1, 1, Tally(**OUT[0]))
    away = pad.carry_on(game)
    away.count(1, 1, (OUT[0] | {"went_out": False}, OUT[1] - 100))
    away.count(1, 0, OUT)
    assert (away.send()["held"], totals(phone, game)) == ([], [OUT[1], OUT[1] - 100])


def test_new_club_rules_do_not_touch_a_game_that_was_not_moved(pad, phone, owner, game):
    away = pad.carry_on(game).play((NINES,))
    change_rules(owner, **RICHER)
    assert (away.send()["held"], totals(phone, game)) == ([], [7 * 10 + 500 - 5, 0])


def test_a_game_that_moved_to_other_rules_asks_once_for_all_its_counts(pad, phone, owner, game):
    away = pad.carry_on(game).play((NINES, NINES))
    move(game, owner, **RICHER)
    away.send()
    assert f"Ada counted {7 * 10 + 500 - 5}" in question(phone, game)
    assert f"Under the new rules it comes to {7 * 10 + 700 - 5}." in question(phone, game)
    answer(phone, game, "Add it")
    assert (totals(phone, game), question(phone, game)) == ([7 * 10 + 700 - 5] * 2, "")


def test_a_count_that_the_new_rules_score_alike_is_no_question(pad, phone, owner, game):
    away = pad.carry_on(game).play((NINES,))
    move(game, owner, going_out=200)
    assert (away.send()["held"], totals(phone, game)) == ([], [NINES[1], 0])


def test_a_book_that_the_new_rules_lack_is_dropped_only_after_asking(pad, phone, owner, game):
    away = pad.carry_on(game).play((OUT,))
    move(game, owner, books=[CLEAN, OTHER_BOOKS[0]], to_go_out={"clean": 1})
    away.send()
    assert totals(phone, game) == [0, 0]
    answer(phone, game, "Add it")
    assert totals(phone, game) == [OUT[1] - 1500, 0]


def test_a_count_below_a_raised_opening_is_refused_until_someone_adds_it(pad, phone, owner, game):
    away = pad.carry_on(game).play((NINES,))
    move(game, owner, rounds=[{"opening": 90}] * 4)
    away.send()
    assert totals(phone, game) == [0, 0]
    answer(phone, game, "Add it as it is")
    assert totals(phone, game) == [NINES[1], 0]


@pytest.fixture
def after_finish_now(pad, owner, game):
    away = pad.carry_on(made_up.play(game, owner, (900, 400)))
    away.count(2, 0, 100)
    away.count(2, 1, 800)
    league.end(game, owner)
    away.send()
    return away


def test_a_count_after_finish_now_does_not_change_the_winner_unasked(after_finish_now, phone, game):
    assert "The game was ended early before it arrived." in question(phone, game)
    for _ in range(2):
        answer(phone, game, "Leave it out")
    assert (totals(phone, game), question(phone, game)) == ([900, 400], "")
    assert made_up.loaded(game).game.ended == "finished"


def test_adding_a_count_after_finish_now_carries_the_game_on(after_finish_now, phone, game):
    answer(phone, game, "Add it, and carry on playing")
    assert (totals(phone, game), question(phone, game)) == ([900 + 100, 400 + 800], "")
    assert made_up.loaded(game).result.open_round == 3


def test_a_correction_after_finish_now_is_asked_about_and_leaves_the_game_finished(pad, phone, owner, game):
    away = pad.carry_on(made_up.play(game, owner, (900, 400)))
    away.count(1, 1, 950)
    league.end(game, owner)
    away.send()
    assert totals(phone, game) == [900, 400]
    answer(phone, game, "Add it")
    assert (totals(phone, game), made_up.loaded(game).game.ended) == ([900, 950], "finished")


def test_an_answer_to_a_question_that_has_become_another_does_nothing(after_finish_now, phone, owner, game):
    page = board(phone, game)
    league.end(game, owner, how="")
    made_up.count(game, owner, 2, 0, 150)
    assert refusal(page.press("Add it, and carry on playing")).startswith("The game changed while you were looking")
    assert totals(phone, game) == [900 + 150, 400]


def test_a_deleted_game_stays_deleted_and_keeps_the_counts_for_when_it_is_restored(pad, phone, owner, club, game):
    away = pad.carry_on(game).play((900, 400))
    games.delete(game=game, deleted=True, by=owner)
    assert away.send() == {"outcome": "deleted"}
    assert (club.games.get().deleted, game.tallies.count()) == (True, 0)
    owners = made_up.phone(club, "owner")
    assert "It can be added once the game is restored." in question(owners, game)
    assert board(owners, game).texts("[data-question] button") == []
    board(owners, game).press("Restore this game").press("Add it")
    assert (totals(phone, game), question(phone, game)) == ([900, 400], "")


def test_sending_a_deleted_games_start_again_does_not_bring_it_back(pad, owner, club):
    away = pad.start().play((900, 400))
    away.post(away.waiting)
    games.delete(game=club.games.get(), deleted=True, by=owner)
    assert (away.send(), club.games.get().deleted) == ({"outcome": "deleted"}, True)


SHORT = {"books": {"clean": 1}, "melded": 70, "went_out": True}, 500 + 70 + 100


def test_a_doubt_that_the_phone_could_not_raise_shows_on_the_scoreboard(pad, phone, game):
    assert pad.carry_on(game).play((SHORT,)).send()["held"] == []
    assert totals(phone, game) == [500 + 70 + 100, 0]
    assert board(phone, game).texts(".findings p")[0].startswith("Ada & Ben: Going out needs")
    assert "(doubted when it arrived)" in history(phone, game)


def test_a_doubt_that_was_seen_on_the_phone_is_not_raised_again(pad, phone, game):
    away = pad.carry_on(game)
    away.count(1, 0, SHORT, accepted=["books_short"])
    away.send()
    assert board(phone, game).texts(".findings p") == []
    assert "(doubted, and saved anyway)" in history(phone, game)
