"""The club has a different count from the one that a phone sends."""

import pytest

from rules.tally import Tally
from tests import made_up
from tests.pad.phones import DIRTY, NINES, Pad, answer, history, question, refusal
from tests.pages import visit
from tests.table.scoring import board, totals

KEEP, USE = "Keep the saved count", "Use the sent count"


@pytest.fixture
def away(pad, owner, game):
    """Its count of round 1 has been sent, and the club had another."""
    away = pad.carry_on(game).play((NINES,))
    made_up.count(game, owner, 1, 0, Tally(**DIRTY[0]))
    away.send()
    return away


def test_a_conflict_shows_both_counts_and_changes_no_score(away, phone, game):
    saved, sent = board(phone, game).texts("[data-question] .card")
    assert saved.startswith("Already saved") and str(300 + 150 - 35) in saved
    assert sent.startswith("Sent by Ada") and str(7 * 10 + 500 - 5) in sent
    assert (len(away.waiting), totals(phone, game)) == (1, [DIRTY[1], 0])


def test_the_saved_count_can_be_kept_and_the_other_is_in_the_history(away, phone, game):
    answer(phone, game, KEEP)
    assert away.send()["held"] == []
    assert (totals(phone, game), question(phone, game)) == ([DIRTY[1], 0], "")
    assert f"Cleo left out a count of {NINES[1]} for round 1, sent by Ada" in history(phone, game)


def test_the_sent_count_can_be_used_under_its_senders_name(away, phone, game):
    answer(phone, game, USE)
    assert away.send()["held"] == []
    assert (totals(phone, game), question(phone, game)) == ([NINES[1], 0], "")
    assert f"Ada changed round 1 for Ada & Ben: {DIRTY[1]} → {NINES[1]}" in history(phone, game)


def test_the_rest_of_the_game_goes_in_meanwhile(away, phone, game):
    away.count(1, 1, 400)
    away.count(2, 0, 200)
    assert len(away.send()["held"]) == 1
    assert totals(phone, game) == [DIRTY[1] + 200, 400]


def test_the_list_of_games_says_that_there_is_a_question(away, phone, club, game):
    assert "has a question" in visit(phone, club.get_absolute_url()).texts(".badge")
    answer(phone, game, KEEP)
    assert "has a question" not in visit(phone, club.get_absolute_url()).texts(".badge")


def test_the_second_person_to_answer_is_told_so(away, pad, phone, game):
    slower = board(pad.client, game)
    answer(phone, game, KEEP)
    assert refusal(slower.press(USE)) == "That question has been answered already."
    assert totals(phone, game) == [DIRTY[1], 0]


def test_an_answer_never_replaces_a_count_that_was_saved_after_the_question_was_read(away, phone, owner, game):
    page = board(phone, game)
    made_up.count(game, owner, 1, 0, 710)
    page.press(USE)
    assert totals(phone, game) == [710, 0]
    assert "710" in question(phone, game)


def test_the_same_table_counted_another_way_is_no_conflict(pad, phone, owner, game):
    away = pad.carry_on(game).play((NINES,))
    made_up.count(game, owner, 1, 0, Tally(books={"clean": 1}, melded=7 * 10, left=5))
    assert away.send()["held"] == []
    assert game.events.filter(kind="counted").count() == 1


def test_a_correction_of_a_held_count_is_asked_about_in_its_place(away, phone, game):
    corrected = away.count(1, 0, 700)
    assert away.send()["held"] == [corrected["key"]]
    assert totals(phone, game) == [DIRTY[1], 0]
    answer(phone, game, USE)
    assert (totals(phone, game), question(phone, game)) == ([700, 0], "")


def test_a_correction_that_agrees_with_the_club_ends_the_question(away, phone, game):
    away.count(1, 0, DIRTY)
    assert (away.send()["held"], question(phone, game)) == ([], "")


def test_one_phones_count_does_not_sweep_away_anothers(pad, phone, owner, club, game):
    first, second = pad.carry_on(game).play((695,)), Pad(phone, club).carry_on(game).play((700,))
    made_up.count(game, owner, 1, 0, 710)
    first.send()
    second.send()
    assert "Ada counted 695" in question(phone, game)
    assert "Waiting behind it: 1 more count." in question(phone, game)
    answer(phone, game, KEEP)
    assert "Cleo counted 700" in question(phone, game)


def test_a_revision_from_before_a_backup_was_restored_has_seen_nothing(pad, owner, phone, game):
    away = pad.carry_on(game)
    away.count(1, 0, NINES, revision=99)
    made_up.count(game, owner, 1, 0, 400)
    assert (len(away.send()["held"]), totals(phone, game)) == (1, [400, 0])
