"""Counts made with the first release's "Add up": those that were stored, and those still waiting on a phone."""

import pytest

from rules.tally import Tally
from tests import made_up
from tests.table.scoring import alerts, count_page, save, send, shown, totals

ROWS = {"melded-joker": 1, "melded-2": 4, "melded-K": 12, "melded-7": 7}
POINTS = 50 + 4 * 20 + 12 * 10 + 7 * 5


@pytest.mark.parametrize("box", ["", POINTS])
def test_waiting_rows_are_saved_with_their_cards(phone, game, box):
    send(count_page(phone, game), ROWS | {"melded": box, "left": 15})
    assert totals(phone, game)[0] == POINTS - 15
    assert game.tallies.get().counts["melded"] == {"joker": 1, "2": 4, "K": 12, "7": 7}


def test_rows_that_were_added_to_typed_points_are_saved_as_the_sum(phone, game):
    send(count_page(phone, game), ROWS | {"melded": f"100+{POINTS}", "left": 0})
    assert totals(phone, game)[0] == 100 + POINTS


def test_waiting_rows_are_held_to_the_minimum(owner, phone, game):
    made_up.play(game, owner, (0, 0))
    assert "opens at 90, and you have 50" in alerts(send(count_page(phone, game, 2), {"melded-joker": 1, "left": 0}))


def test_waiting_rows_that_are_asked_about_come_back_as_points(phone, game):
    page = send(count_page(phone, game), ROWS)
    assert "Cards left is empty" in alerts(page)
    save(page, {"left": 15})
    assert totals(phone, game)[0] == POINTS - 15


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"melded": "85+85", "melded-K": 8, "melded-7": 1}, "85 is here twice"),
        ({"melded": "300", "melded-K": "20."}, "“20.” is not a number of cards"),
        ({"melded": "100", "melded-joker": 3}, "make 150, not 100"),
    ],
)
def test_rows_that_disagree_with_their_box_are_asked_about(phone, game, typed, cause):
    page = send(count_page(phone, game), typed | {"left": 0})
    assert cause in alerts(page)
    assert (shown(page, "melded"), game.tallies.count()) == (typed["melded"], 0)


def test_a_stored_count_opens_as_points_and_a_correction_keeps_its_cards(owner, phone, game):
    made_up.count(game, owner, 1, 0, Tally(melded={"joker": 2, "K": 7}, left={"7": 3}))
    page = count_page(phone, game)
    assert (shown(page, "melded"), shown(page, "left")) == (str(2 * 50 + 7 * 10), str(3 * 5))
    save(page, {"books-clean": 1})
    assert game.tallies.get().counts == {"books": {"clean": 1}, "melded": {"joker": 2, "K": 7}, "left": {"7": 3}}
