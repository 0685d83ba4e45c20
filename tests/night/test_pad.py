"""A night's table on a phone that has no connection."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.presenters.pad import nights as pad_nights
from scorekeeper.services import games
from scorekeeper.services.nights import attendance, draws
from scorekeeper.services.pad import placing
from tests import made_up
from tests.night import nights
from tests.night.test_slips import SAVE, UNPLAYED, fill, grid, stored, swap_across, type_in
from tests.pad.phones import TOTALS, WHOLE_GAME, Pad, answer, history, kept, question, refusal
from tests.table.scoring import board

APART = "Keep them as a game of their own, outside the night"
BELONG = "They belong to this table"
# 790 + 810 + 700 + 920 = 3,220, and 900 + 1,000 + 850 + 1,050 = 3,800.
FOUR = (790, 900), (810, 1000), (700, 850), (920, 1050)


@pytest.fixture
def night(owner):
    return nights.night(owner, 8, games=2, minutes=50)


@pytest.fixture
def tables(night, owner):
    return nights.draw(night, owner)


@pytest.fixture
def pad(club, tables):
    return Pad(made_up.phone(club, player="Ada"), club)


@pytest.fixture
def away(pad, tables):
    return pad.carry_on(tables[0])


def teams_of(game):
    return [" ".join(player.name for player in side) for side in made_up.loaded(game).players]


def test_a_phone_keeps_each_table_with_its_number_and_clock(pad, night):
    places = [each["night"] for each in pad.club["games"]]
    assert sorted((each["id"], each["number"], each["table"]) for each in places) == [(night.id, 1, n) for n in (1, 2)]
    assert places[0]["clock"]["ends"] == int(night.started_at.timestamp()) + 50 * 60
    assert pad.club["nights"] == [night.id]


def test_its_players_tables_and_the_present_games_come_before_the_rest(club, owner, monkeypatch):
    monkeypatch.setattr(pad_nights, "_TABLES", 3 + 3)
    usual = made_up.game(owner, ("Uma", "Vic"))
    nights.draw(night := nights.night(owner, 16, games=3), owner, every=True)
    draws.begin(night=night, number=2, by=owner)
    held = {each["id"] for each in kept(made_up.phone(club, player="Ada"))["clubs"][0]["games"]}
    wanted = [usual, *night.games.filter(number=2), *night.games.filter(seats__player__name="Ada")]
    assert held == {each.id for each in wanted}


def test_a_coming_night_is_kept_in_as_many_queries_however_large(db):
    def asked(people):
        by = made_up.club(f"Of {people}")
        night = nights.night(by, people, day=by.club.today() + timedelta(days=3), games=3)
        nights.draw(night, by, every=True)
        phone = made_up.phone(by.club, player="Ada")
        with CaptureQueriesContext(connection) as queries:
            assert len(kept(phone)["clubs"][0]["games"]) == 3 * people // 4
        return len(queries)

    assert asked(8) == asked(16)


def test_rounds_that_add_up_to_the_slip_take_its_place_unasked(away, phone, tables):
    type_in(phone, tables[0], *TOTALS)
    assert away.play(*WHOLE_GAME).send()["held"] == []
    assert (stored(tables[0]), tables[0].tallies.count()) == (("finished", False, TOTALS), 4 * 2)
    assert question(phone, tables[0]) == ""


def test_a_game_that_stopped_short_stays_finished_when_its_rounds_replace_the_slip(away, phone, tables):
    type_in(phone, tables[0], 900 + 200, 400 + 20)
    assert len(away.play((900, 400)).send()["held"]) == 2
    assert stored(tables[0]) == ("finished", True, [1100, 420])
    away.count(2, 0, 200)
    away.count(2, 1, 20)
    assert (away.send()["held"], stored(tables[0])) == ([], ("finished", False, [1100, 420]))


@pytest.mark.parametrize(
    ("button", "stands"), [("Keep the slip", (True, [5000, 4000])), ("Use the phone's rounds", (False, TOTALS))]
)
def test_rounds_that_differ_from_the_slip_are_asked_about_once(away, phone, tables, button, stands):
    type_in(phone, game := tables[0], 5000, 4000)
    assert len(away.play(*WHOLE_GAME).send()["held"]) == 4 * 2
    assert stored(game) == ("finished", True, [5000, 4000])
    assert "5,000" in question(phone, game) and f"{TOTALS[0]:,}" in question(phone, game)
    answer(phone, game, button)
    assert (away.send()["held"], question(phone, game), stored(game)) == ([], "", ("finished", *stands))
    assert "400" in history(phone, game)


def test_a_slip_that_was_corrected_while_the_question_showed_is_not_replaced(away, phone, tables):
    type_in(phone, tables[0], 5000, 4000)
    away.play(*WHOLE_GAME).send()
    page = board(phone, tables[0])
    type_in(phone, tables[0], 5000, 4100)
    assert "changed while you were looking" in refusal(page.press("Use the phone's rounds"))
    assert stored(tables[0])[2] == [5000, 4100]


def test_the_rounds_that_a_slip_replaced_come_back_with_the_phones_later_ones(away, phone, night, tables):
    page = fill(grid(phone, night), game := tables[0], 100 + 200 + 300 + 400, 10 + 20 + 30 + 40)
    away.play((100, 10), (200, 20)).send()
    page.press(SAVE).fill({f"{game.id}-use": "Use what I typed instead"}).press(SAVE)
    for number, side, points in ((3, 0, 300), (3, 1, 30), (4, 0, 400), (4, 1, 40)):
        away.count(number, side, points)
    assert (away.send()["held"], stored(game)) == ([], ("finished", False, [1000, 100]))


def test_counts_for_a_table_that_has_other_people_now_can_be_a_game_of_their_own(away, phone, night, tables, owner):
    played = teams_of(game := tables[0])
    swap_across(night, tables, owner)
    assert len(away.play((900, 400)).send()["held"]) == 2
    assert ("before this table's seats were changed" in question(phone, game), stored(game)) == (True, UNPLAYED)
    answer(phone, game, APART)
    own = owner.club.games.get(night=None)
    assert (teams_of(own), stored(own)[2], stored(game)) == (played, [900, 400], UNPLAYED)
    assert (away.send()["held"], question(phone, game)) == ([], "")


def test_the_people_who_sit_there_now_still_score_their_own_table(away, pad, phone, night, tables, owner):
    swap_across(night, tables, owner)
    away.play((900, 400), (200, 20))
    for some in (away.waiting[:2], away.waiting):
        away.post(some)
        answer(phone, tables[0], APART)
    assert pad.carry_on(tables[0]).play((1, 2)).send()["held"] == []
    assert (stored(owner.club.games.get(night=None))[2], stored(tables[0])[2]) == ([900 + 200, 400 + 20], [1, 2])


def stand_in(game, by, *seats):
    """Someone who came after the draw takes each (side, seat)."""
    for (side, seat), name in zip(seats, ("Xena", "Yuri", "Zack"), strict=False):
        attendance.add(night=game.night, names=[name], by=by)
        swap(game, by, made_up.loaded(game).players[side][seat], by.club.players.get(name=name))


def swap(game, by, one, other):
    draws.swap(night=game.night, number=1, one=one, other=other, seen=nights.loaded(game.night).stamp(1), by=by)


def give(phone, game, side):
    assert "Whose count is it?" in question(phone, game)
    answer(phone, game, f"Give it to {made_up.loaded(game).names[side]}")


def cards(phone, game):
    """The scores in the question, the slip's first."""
    return board(phone, game).texts("[data-question] .card .split b")


def test_counts_go_to_the_new_seats_only_when_they_are_said_to_belong_there(away, phone, night, tables, owner):
    swap_across(night, tables, owner)
    away.play((900, 400)).send()
    assert stored(tables[0]) == UNPLAYED
    answer(phone, game := tables[0], BELONG)
    assert (stored(game)[2], question(phone, game)) == ([900, 400], "")


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("button", "stands"), [("Keep the slip", (True, [3220, 3850])), ("Use the phone's rounds", (False, [3220, 3800]))]
)
def test_a_stand_ins_team_is_set_beside_the_slip_whole(away, phone, tables, owner, side, button, stands):
    stand_in(game := tables[0], owner, (side, 0))
    type_in(phone, game, 3220, 3850)
    away.play(*FOUR).send()
    assert stored(game) == ("finished", True, [3220, 3850])
    answer(phone, game, BELONG)
    assert cards(phone, game) == ["3,220", "3,850", "3,220", "3,800"]
    assert "not be finished" not in question(phone, game)
    answer(phone, game, button)
    assert (away.send()["held"], question(phone, game), stored(game)) == ([], "", ("finished", *stands))


@pytest.mark.parametrize("slip", [None, (3220, 3800)])
def test_a_stand_in_takes_one_answer_when_no_slip_disagrees(away, phone, tables, owner, slip):
    stand_in(game := tables[0], owner, (0, 1))
    if slip:
        type_in(phone, game, *slip)
    assert (len(away.play(*FOUR).send()["held"]), stored(game)[1]) == (4 * 2, bool(slip))
    answer(phone, game, BELONG)
    assert (question(phone, game), stored(game)) == ("", ("finished", False, [3220, 3800]))


@pytest.mark.parametrize(("side", "totals"), [(0, [3220, 3800]), (1, [3800, 3220])])
def test_partners_who_were_parted_are_asked_about_once(away, phone, tables, owner, side, totals):
    (_, one), (other, _) = made_up.loaded(game := tables[0]).players
    swap(game, owner, one, other)
    away.play(*FOUR).send()
    answer(phone, game, BELONG)
    assert ("also holds for 3 more counts" in question(phone, game), stored(game)) == (True, UNPLAYED)
    give(phone, game, side)
    assert (question(phone, game), stored(game)) == ("", ("finished", False, totals))


def test_a_team_that_is_left_out_is_left_out_whole_and_has_no_total(away, phone, tables, owner):
    stand_in(game := tables[0], owner, (0, 0), (1, 0))
    type_in(phone, game, 3220, 3850)
    away.play(*FOUR).send()
    answer(phone, game, BELONG)
    answer(phone, game, "Leave them all out")
    give(phone, game, 1)
    assert cards(phone, game) == ["3,220", "3,850", "no counts", "3,800"]


def test_a_slip_is_not_replaced_while_later_counts_have_no_side(away, phone, tables, owner):
    stand_in(game := tables[0], owner, (0, 0))
    type_in(phone, game, 3220, 3850)
    away.post(away.play(*FOUR).waiting[:2])
    answer(phone, game, BELONG)
    page = board(phone, game)
    away.send()
    assert "changed while you were looking" in refusal(page.press("Use the phone's rounds"))
    answer(phone, game, BELONG)
    assert cards(phone, game) == ["3,220", "3,850", "3,220", "3,800"]


@pytest.mark.parametrize("slip", [False, True])
@pytest.mark.parametrize(("changed", "asked"), [((1,), ()), ((1, 2), (1,)), ((0, 1, 2), (0, 1))])
def test_at_three_sides_only_the_teams_in_doubt_are_asked_about(club, phone, owner, changed, asked, slip):
    (game,) = nights.draw(nights.night(owner, 3, games=1), owner)
    away = Pad(made_up.phone(club, player="Ada"), club).carry_on(game)
    stand_in(game, owner, *((side, 0) for side in changed))
    if slip:
        type_in(phone, game, 3220, 3850, 1000)
    away.play(*((*two, third) for two, third in zip(FOUR, (100, 200, 300, 400), strict=True))).send()
    answer(phone, game, BELONG)
    for side in asked:
        give(phone, game, side)
    if slip:
        assert cards(phone, game) == ["3,220", "3,850", "1,000", "3,220", "3,800", "1,000"]
        answer(phone, game, "Use the phone's rounds")
    assert (question(phone, game), stored(game)) == ("", ("finished", False, [3220, 3800, 1000]))


def test_a_team_is_where_most_of_its_players_are():
    before = {frozenset("abc"), frozenset("def")}
    now = [frozenset("dey"), frozenset("abx")]
    assert placing.sides(before, now, {}) == {frozenset("abc"): 1, frozenset("def"): 0}


def test_counts_for_a_removed_table_are_kept_with_it_and_not_with_its_successor(away, pad, phone, night, tables, owner):
    draws.take_back(night=night, number=1, seen=nights.loaded(night).stamp(1), by=owner)
    again = nights.draw(night, owner)
    assert away.play((900, 400)).send() == {"outcome": "deleted"}
    assert ([stored(each) for each in again], tables[0].arrivals.filter(held=True).count()) == ([UNPLAYED] * 2, 2)
    assert "sent scores for table 1 in game 1 after that table was removed" in grid(phone, night).text
    pad.refresh()
    assert set(pad.club["removed"]) == {each.id for each in tables}
    games.delete(game=tables[0], deleted=False, by=owner)
    answer(phone, tables[0], "Add it")
    assert stored(tables[0])[2] == [900, 400]


@pytest.mark.parametrize("slip", [None, TOTALS, (5000, 4000)])
def test_a_game_that_the_same_teams_started_on_the_pad_meets_their_table(pad, phone, club, tables, slip):
    game = tables[0]
    started = pad.start(teams_of(game), date=str(club.today()), others=[each.id for each in tables])
    if slip:
        type_in(phone, game, *slip)
    started.play(*WHOLE_GAME).send()
    answer(phone, game, "Yes: count it once")
    if slip == (5000, 4000):
        answer(phone, game, "Use the phone's rounds")
    assert (started.send()["held"], club.games.count(), stored(game)) == ([], 2, ("finished", False, TOTALS))


def test_a_game_that_is_said_to_be_another_leaves_the_table_alone(pad, phone, club, tables):
    pad.start(teams_of(tables[0]), date=str(club.today())).play((900, 400)).send()
    answer(phone, tables[0], "No: it is another game")
    assert (stored(club.games.get(night=None))[2], stored(tables[0])) == ([900, 400], UNPLAYED)
