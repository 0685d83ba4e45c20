"""A phone's changes go in, in order and once, however they are sent."""

import random

import pytest

from tests import made_up
from tests.pad.phones import DIRTY, NINES, TOTALS, WHOLE_GAME, Pad, history, question
from tests.table.scoring import board, totals


def test_a_whole_game_arrives_finished_under_the_phones_id(pad, phone, club):
    away = pad.start().play(*WHOLE_GAME)
    reply = away.send()
    game = club.games.get()
    assert (reply["outcome"], reply["held"], reply["at"], game.id) == ("taken", [], away.id, away.id)
    assert (totals(phone, game), game.status) == (TOTALS, "finished")
    assert reply["game"]["scores"] == [[7 * 10 + 500 - 5, 300 + 150 - 35], [200, 20], [300, 30], [400, 40]]


def test_a_parcel_sent_again_changes_nothing(pad, club):
    away = pad.start().play(*WHOLE_GAME)
    first, events = away.post(away.waiting), club.events.count()
    assert away.post(away.waiting) == first
    assert (club.games.count(), club.events.count()) == (1, events)


@pytest.mark.parametrize("cuts", [[(0, 1), (1, 4), (4, 9)], [(0, 5), (2, 7), (0, 9)]], ids=["split", "overlapping"])
def test_a_game_in_several_parcels_is_the_same_game(pad, phone, club, cuts):
    away = pad.start().play(*WHOLE_GAME)
    assert [away.post(away.waiting[first:last])["held"] for first, last in cuts] == [[], [], []]
    assert totals(phone, club.games.get()) == TOTALS
    assert club.events.filter(kind="counted").count() == 4 * 2


def test_a_change_that_is_twice_in_one_parcel_goes_in_once(pad, club):
    away = pad.start().play((NINES,))
    away.post(away.waiting * 2)
    assert [each.kind for each in club.games.get().events.order_by("id")] == ["started", "counted"]


def test_a_parcel_that_arrives_late_does_not_undo_its_own_correction(pad, phone, club):
    away = pad.start().play((695, 100))
    late = list(away.waiting)
    away.count(1, 0, 700)
    away.send()
    assert away.post(late)["held"] == []
    assert totals(phone, club.games.get()) == [700, 100]


def test_round_one_can_be_corrected_after_round_three(pad, phone, club):
    away = pad.start().play(*WHOLE_GAME[:3])
    away.count(1, 0, DIRTY)
    assert away.send()["held"] == []
    assert totals(phone, club.games.get()) == [DIRTY[1] + 200 + 300, DIRTY[1] + 20 + 30]


def test_a_count_that_was_undone_can_be_saved_again(pad, phone, game):
    away = pad.carry_on(game).play((695,))
    away.send()
    board(phone, game).press("Undo")
    assert totals(phone, game) == [0, 0]
    pad.carry_on(game).play((695,)).send()
    assert totals(phone, game) == [695, 0]


def test_a_game_that_began_online_is_carried_on(pad, phone, owner, game):
    away = pad.carry_on(made_up.play(game, owner, (900, 400)))
    away.count(2, 0, 200)
    away.count(1, 1, 450)
    assert away.send()["held"] == []
    assert totals(phone, game) == [900 + 200, 450]


def test_a_round_that_came_early_goes_in_when_another_phone_completes_the_one_before(pad, phone, club, game):
    early, late = pad.carry_on(game), Pad(phone, club).carry_on(game)
    early.count(2, 0, 200)
    assert len(early.send()["held"]) == 1
    assert "It can be added once round 1 is complete." in question(phone, game)
    late.play((100, 10)).send()
    assert (totals(phone, game), question(phone, game)) == ([100 + 200, 10], "")


def test_the_history_names_the_phone(pad, phone, club):
    pad.start().play((NINES,)).send()
    game = club.games.get()
    assert {each.who for each in game.events.all()} == {"Ada"}
    assert f"Ada scored round 1 for Ada & Ben: {7 * 10 + 500 - 5}" in history(phone, game)


def test_an_opening_and_an_exact_cut_are_noted(pad, owner):
    away = pad.carry_on(made_up.game(owner, house_rules="kitchen-table"))
    away.note(1, 0, opened=True)
    away.note(1, 1, exact_cuts=2)
    notes = away.send()["game"]["notes"]
    assert notes == {"1/0": {"opened": True, "exact_cuts": 0}, "1/1": {"opened": False, "exact_cuts": 2}}


def test_a_note_on_a_round_that_has_been_counted_holds_nothing_up(pad, phone, owner, game):
    away = pad.carry_on(game)
    away.note(1, 0, opened=True)
    away.count(1, 1, 400)
    made_up.count(game, owner, 1, 0, 900)
    assert away.send()["held"] == []
    assert totals(phone, game) == [900, 400]


@pytest.mark.parametrize("seed", range(6))
def test_however_a_game_is_split_and_repeated_it_is_the_same_game(pad, club, seed):
    dice, away, latest, saves = random.Random(seed), pad.start(), {}, []
    for place in ((number, side) for number in (1, 2, 3, 4) for side in (0, 1)):
        for each in (place, *dice.sample([*latest, place], dice.randint(0, 1))):
            # Few scores, so that corrections often return to an earlier one.
            latest[each] = dice.choice([score for score in (695, 700, -50) if score != latest.get(each)])
            saves.append(away.count(*each, latest[each])["key"])

    parcels, heard = [], 0
    while heard < len(away.waiting):
        last = dice.randint(heard + 1, min(heard + 6, len(away.waiting)))
        parcels.append(away.waiting[heard:last])
        for parcel in (parcels[-1], *dice.sample(parcels, dice.randint(0, 1))):
            assert away.post(parcel)["held"] == []
        heard = dice.choice([heard, last, last])

    game = club.games.get()
    assert {place: row.score for place, row in made_up.loaded(game).tallies.items()} == latest
    assert [each.request_key for each in game.events.filter(kind="counted").order_by("id")] == saves


def test_another_count_under_a_key_that_was_used_is_no_repeat(pad, phone, club):
    away = pad.start()
    key = away.count(1, 0, 100)["key"]
    away.send()
    again = away.count(1, 0, 150, key=key)
    for _ in range(2):
        away.post([again])
    assert (totals(phone, club.games.get()), club.events.filter(kind="counted").count()) == ([150, 0], 2)
