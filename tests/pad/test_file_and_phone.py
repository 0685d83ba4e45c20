"""A count may come both in the pad's file and from the pad. It is one count, and the club's correction outlasts it."""

import pytest

from tests import made_up
from tests.pad.phones import NINES, answer, question
from tests.table.scoring import totals
from tests.transfer.games.files import choose, on_the_pad, saved


def load(phone, club, away, first):
    tally = {"total": first} if isinstance(first, int) else first[0]
    choose(phone, club, saved(on_the_pad(away.id, rounds=[[tally, {"total": 400}]])))
    return club.games.get()


def test_the_phone_raises_no_question_over_a_count_from_its_file_that_was_corrected(pad, phone, owner, club):
    away = pad.start().play((NINES, 400))
    made_up.count(game := load(phone, club, away, NINES), owner, 1, 0, 710)
    assert away.send()["held"] == []
    assert (totals(phone, game), question(phone, game)) == ([710, 400], "")


def test_the_file_raises_no_question_over_a_count_from_its_phone_that_was_corrected(pad, phone, owner, club):
    away = pad.start().play((NINES, 400))
    away.send()
    made_up.count(club.games.get(), owner, 1, 0, 710)
    game = load(phone, club, away, NINES)
    assert (totals(phone, game), question(phone, game)) == ([710, 400], "")


def test_nor_is_it_asked_about_once_the_game_has_been_finished_early(pad, phone, owner, club):
    away = pad.start().play((695, 400))
    made_up.count(game := load(phone, club, away, 695), owner, 1, 0, 710)
    phone.post(f"{game.get_absolute_url()}end/", {"how": "finished", "revision": game.revision})
    assert (away.send()["held"], club.games.get().ended, totals(phone, game)) == ([], "finished", [710, 400])


def test_the_counts_that_the_phone_had_corrected_before_its_file_raise_none_either(pad, phone, owner, club):
    away = pad.start().play((695, 400))
    away.count(1, 0, 700)
    made_up.count(game := load(phone, club, away, 700), owner, 1, 0, 710)
    assert (away.send()["held"], totals(phone, game)) == ([], [710, 400])


def test_an_old_file_raises_no_question_over_what_the_phone_has_corrected(pad, phone, club):
    away = pad.start().play((695, 400))
    away.count(1, 0, 700)
    away.send()
    game = load(phone, club, away, 695)
    assert (totals(phone, game), question(phone, game)) == ([700, 400], "")


def test_the_other_teams_equal_score_is_not_the_same_count(pad, phone, owner, game):
    away = pad.carry_on(game)
    away.count(1, 0, 695)
    away.count(1, 1, 695)
    away.post(away.waiting[:1])
    made_up.count(game, owner, 1, 1, 710)
    away.send()
    assert "Ada counted 695 for Cleo & Dev" in question(phone, game)


@pytest.mark.parametrize("in_the_file", [None, 695, 700])
@pytest.mark.parametrize("one_by_one", [False, True])
def test_a_phone_that_goes_back_to_its_first_count_ends_there(pad, phone, club, in_the_file, one_by_one):
    away = pad.start().play((695, 400))
    if in_the_file:
        load(phone, club, away, in_the_file)
    for score in (700, 695):
        if one_by_one:
            away.send()
        away.count(1, 0, score)
    assert (away.send()["held"], totals(phone, club.games.get())) == ([], [695, 400])


def test_going_back_to_a_count_that_nobody_was_asked_about_is_still_a_question(pad, phone, owner, game):
    away = pad.carry_on(game)
    made_up.count(game, owner, 1, 0, 710)
    for score in (695, 700, 695):
        away.count(1, 0, score)
        away.send()
    answer(phone, game, "Use the sent count")
    assert totals(phone, game) == [695, 0]


def test_going_back_to_a_first_count_while_the_club_corrects_the_second_is_a_question(pad, phone, owner, game):
    away = pad.carry_on(game).play((695,))
    away.count(1, 0, 700)
    away.send()
    away.count(1, 0, 695)
    made_up.count(game, owner, 1, 0, 710)
    away.send()
    assert "Ada counted 695" in question(phone, game)
