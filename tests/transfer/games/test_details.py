"""A file's note, substitutes and early ending."""

from dataclasses import replace
from datetime import date

import pytest

from rules.substitutes import Seat
from scorekeeper.services import games, substitutes
from scorekeeper.services.pad import answers
from tests import made_up
from tests.transfer.games.files import FIRST, ROUNDS, SIDES, load, on_the_pad

EVE = {"substitutes": [{"player": "Eve", "for": "Ben", "from_round": 2}], "counts_for": ["Eve"]}
WITH_EVE = [SIDES[0] | EVE, SIDES[1]]
EVERYTHING = on_the_pad(sides=WITH_EVE, rounds=ROUNDS[:2], ended="finished", note="Snowed in")
ALL_THERE = ("finished", "Snowed in", (Seat("Ben", ((2, "Eve"),), "Eve"),))


def details(club):
    scorecard = made_up.loaded(club.games.get()).scorecard
    return scorecard.ended, scorecard.note, scorecard.sides[0].shared


def test_they_arrive_with_the_game_and_only_once(owner):
    assert load(owner, EVERYTHING) == ["Added."]
    assert details(owner.club) == ALL_THERE
    assert load(owner, EVERYTHING) == ["Already there."]


def test_a_later_file_brings_those_that_the_game_lacks(owner):
    load(owner, on_the_pad(rounds=ROUNDS[:2]))
    assert load(owner, EVERYTHING) == ["Brought up to date."]
    assert details(owner.club) == ALL_THERE


@pytest.mark.parametrize(("ended", "winners"), [("finished", (0,)), ("abandoned", ())])
def test_half_a_round_is_left_out_of_a_game_that_ended_early(owner, ended, winners):
    load(owner, on_the_pad(rounds=[ROUNDS[0], [None, {"total": 5000}]], ended=ended))
    result = made_up.loaded(owner.club.games.get()).result
    assert (result.totals, result.winners, result.open_round) == (FIRST, winners, None)


def test_what_was_taken_out_in_the_club_is_not_put_back(owner):
    load(owner, EVERYTHING)
    game, ben = owner.club.games.get(), owner.club.players.get(name="Ben")
    games.end(game=game, how="", revision=game.revision, by=owner)
    substitutes.take_back(game=game, seen=substitutes.Seen(ben.id, game.revision), from_round=2, by=owner)
    no_note = replace(games.Details.of(made_up.loaded(game)), note="")
    games.change_details(game=game, details=no_note, revision=game.revision, by=owner)
    assert load(owner, EVERYTHING) == [
        "Already there. The file's note, substitutes and early ending did not fit the game as the club has it."
    ]
    assert details(owner.club) == (None, "", ())


def test_a_game_that_the_club_has_played_on_is_not_ended(owner):
    load(owner, on_the_pad(rounds=ROUNDS[:3]))
    assert "early ending did not fit" in load(owner, on_the_pad(rounds=ROUNDS[:2], ended="finished"))[0]
    assert details(owner.club)[0] is None


def test_the_ending_waits_for_a_count_that_is_held(owner):
    file = on_the_pad(rounds=[[{"melded": 45}, {}]], ended="abandoned")
    assert load(owner, file)[0].endswith("Answer it, then load this file again for its early ending.")
    assert details(owner.club)[0] is None


def test_they_follow_once_the_club_has_said_that_it_is_the_same_game(owner):
    game = made_up.game(owner, day=date(2024, 12, 26))
    assert load(owner, EVERYTHING)[0].endswith("load this file again for its note, substitutes and early ending.")
    assert details(owner.club) == (None, "", ())
    key = game.arrivals.earliest("id").key
    answers.answer(game=game, key=key, question="", said=answers.SAME_GAME, revision=0, by=owner)
    assert load(owner, EVERYTHING) == ["Brought up to date."]
    assert details(owner.club) == ALL_THERE
