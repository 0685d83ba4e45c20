"""Entering a game from paper."""

from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.services import paper
from tests import made_up
from tests.table.scoring import alerts, board, new_game_page, save, totals

pytestmark = pytest.mark.slow

SAVE = "Save the scores"
ROUND_1 = {"r1-t1": 900, "r1-t2": 400}


@pytest.fixture
def phone(club):
    return made_up.phone(club)


def from_paper(phone, club, day="2021-03-14", teams=("Ada Ben", "Cleo Dev"), **choices):
    page = new_game_page(phone, club, teams, link="Enter a game from paper")
    return page.fill({"Date": day} | choices).press("Enter the scores")


def boxes(*rounds):
    return {f"r{at}-t{team}": text for at, texts in enumerate(rounds, 1) for team, text in enumerate(texts, 1)}


def test_a_whole_game_is_typed_on_one_page_and_keeps_its_date(club, phone):
    typed = boxes(("1000+215", "800"), ("900-35", "1,100"), ("−400", "0"), ("600", "700"))
    page = from_paper(phone, club).fill(typed).press(SAVE)
    assert page.texts("[data-total]") == [f"{1215 + 865 - 400 + 600:,}", f"{800 + 1100 + 0 + 700:,}"]
    assert "Final score Sun 14 Mar 2021" in page.text
    assert club.games.get().date == date(2021, 3, 14)


def test_it_can_go_round_by_round_and_starts_at_the_first_column_on_anyones_phone(club, game):
    page = from_paper(made_up.phone(club, player="Dev"), club)
    page = page.press("Go round by round instead, with books and cards")
    for total in (100, 200, 300, 400, 500, 600, 700, 800):
        page = save(page, {"total": total})
    assert page.texts("[data-total]") == [f"{100 + 300 + 500 + 700:,}", f"{200 + 400 + 600 + 800:,}"]


def test_the_rest_can_be_entered_later(club, phone):
    page = from_paper(phone, club).fill(ROUND_1).press(SAVE).follow("Enter the rest from paper")
    assert page.texts(".boxes b") == ["✓ 900", "✓ 400"]
    page.fill({"Round 2, Ada & Ben": 50}).press(SAVE)
    assert totals(phone, club.games.get()) == [900 + 50, 400]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"r2-t1": "9oo"}, "“9oo” is not a number"),
        ({"r2-t1": "1000000"}, "must be from −999,999 to 999,999"),
        ({"r3-t1": "500"}, "Round 2 is not complete, so round 3 can't be scored"),
    ],
)
def test_one_bad_box_saves_nothing_and_everything_comes_back_as_typed(club, phone, typed, cause):
    page = from_paper(phone, club).fill(ROUND_1 | typed).press(SAVE)
    assert cause in alerts(page)
    assert [page.value(name) for name in ROUND_1 | typed] == ["900", "400", *typed.values()]
    assert not club.games.get().tallies.exists()


def test_a_double_tap_saves_each_score_once(club, phone):
    page = from_paper(phone, club).fill(boxes(*[(900, 400)] * 4))
    assert page.press(SAVE).texts("[data-total]") == page.press(SAVE).texts("[data-total]") == ["3,600", "1,600"]
    assert club.events.filter(kind="counted").count() == 8


def test_a_score_that_another_phone_saved_meanwhile_is_not_overwritten(club, phone, owner):
    page = from_paper(phone, club).fill(ROUND_1)
    made_up.count(game := club.games.get(), owner, 1, 1, 450)
    page = page.press(SAVE)
    assert "Another phone has just saved a different score" in alerts(page)
    assert totals(phone, game) == [0, 450]
    page.fill({"r1-t2": ""}).press(SAVE)
    assert totals(phone, game) == [900, 450]


def test_a_game_to_a_score_takes_more_than_four_rounds_and_refuses_one_past_its_end(club, phone):
    page = from_paper(phone, club, house_rules="ten-thousand").fill(boxes(*[(2000, 100)] * 6)).press(SAVE)
    assert "The game is over, so round 6 can't be scored" in alerts(page)
    assert page.fill({"r6-t1": "", "r6-t2": ""}).press(SAVE).texts("[data-total]") == ["10,000", "500"]


def test_the_next_game_from_the_pile_keeps_the_date_and_players_who_play_alone(club, phone):
    from_paper(phone, club, teams=("Ada", "Ben", "Cleo")).fill(boxes(*[(1, 2, 3)] * 4)).press(SAVE)
    page = board(phone, club.games.get()).follow("Enter another from paper")
    assert [page.value(name) for name in ("date", "seat-1-1", "seat-3-1")] == ["2021-03-14", "Ada", "Cleo"]


def test_a_paper_game_may_have_no_date(club, phone):
    from_paper(phone, club, "")
    assert club.games.get().date is None


def test_a_paper_game_cannot_be_from_the_future(club, phone):
    assert "Check the year" in alerts(from_paper(phone, club, club.today() + timedelta(days=2)))
    assert not club.games.exists()


def test_entering_the_same_game_twice_is_pointed_out_and_a_rematch_is_not(club, phone):
    def told(last):
        page = from_paper(phone, club).fill(boxes(*[(900, 400)] * 3, (900, last))).press(SAVE)
        return "already has a game on this day" in page.text

    assert [told(400), told(500), told(400)] == [False, False, True]


def test_a_long_paper_game_takes_no_more_queries_than_a_short_one_but_for_its_inserts(owner):
    def queries_for(rounds):
        game = made_up.game(owner, [f"{name}{rounds}" for name in "ABCDEFGH"], "ten-thousand")
        typed = {(number, side): 5 + side for number in range(1, rounds + 1) for side in range(8)}
        with CaptureQueriesContext(connection) as made:
            paper.save(game=game, totals=typed, revision=game.revision, teams_at=game.revision, by=owner)
        assert [side.total for side in made_up.loaded(game).sides] == [(5 + side) * rounds for side in range(8)]
        counted = game.events.filter(kind="counted").order_by("id")
        assert list(counted.values_list("revision", flat=True)) == list(range(2, 8 * rounds + 2))
        assert sorted(game.tallies.values_list("revision", flat=True)) == list(range(2, 8 * rounds + 2))
        return sum(not each["sql"].startswith("INSERT") for each in made)

    assert queries_for(50) == queries_for(2)
