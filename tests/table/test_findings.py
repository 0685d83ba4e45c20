"""Errors stop a save, and doubts are said once."""

import pytest

from tests import made_up
from tests.made_up import WENT_OUT_SCORE
from tests.table.scoring import WENT_OUT, alerts, board, count_page, enter, save, shown, totals, type_in

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("round_number", "minimum"), [(1, 50), (2, 90), (3, 120), (4, 150)])
def test_each_round_refuses_five_under_its_minimum_and_takes_the_minimum(owner, phone, game, round_number, minimum):
    made_up.play(game, owner, *[(0, 0)] * (round_number - 1))
    page = enter(phone, game, {"melded": minimum - 5}, round_number)
    assert f"Round {round_number} opens at {minimum}, and you have {minimum - 5} on the table." in alerts(page)
    assert "Save anyway" not in page.buttons
    assert (shown(page, "melded"), totals(phone, game)) == (str(minimum - 5), [0, 0])
    save(page, {"melded": minimum})
    assert totals(phone, game) == [minimum, 0]


@pytest.mark.parametrize(
    "typed", [{"melded": "20+25"}, {"melded": 45, "red_laid": 3}, {"melded": 45, "books-clean": 1}]
)
def test_sums_red_threes_and_book_bonuses_do_not_get_round_the_minimum(phone, game, typed):
    assert "opens at 50, and you have 45" in alerts(enter(phone, game, typed))


def test_a_correction_is_held_to_the_minimum(phone, game):
    enter(phone, game, {"melded": 200})
    assert "opens at 50" in alerts(enter(phone, game, {"melded": 20}))
    assert totals(phone, game)[0] == 200


def test_save_anyway_does_not_carry_an_edited_count_past_the_minimum(phone, game):
    page = type_in(enter(phone, game, {"melded": 612}), {"melded": 12}).press("Save anyway")
    assert "opens at 50" in alerts(page)
    assert not game.tallies.exists()


def test_under_openings_by_score_each_team_has_its_own_minimum(owner, phone):
    game = made_up.play(made_up.game(owner, house_rules="ten-thousand"), owner, (2500, 2495))
    assert "opens at 90" in alerts(enter(phone, game, {"melded": 60}, 2, team=1))
    enter(phone, game, {"melded": 60}, 2, team=2)
    assert totals(phone, game) == [2500, 2495 + 60]


def test_a_team_that_never_opened_keeps_its_red_threes_and_pays_for_its_cards(phone, game):
    enter(phone, game, {"melded": 0, "red_laid": 1, "left": 245})
    assert totals(phone, game)[0] == 100 - 245


@pytest.mark.parametrize("claim", [{"books-clean": 1}, {"went_out": True}])
def test_a_book_or_going_out_needs_cards_on_the_table(phone, game, claim):
    page = enter(phone, game, {"melded": 0} | claim)
    assert "but 0 on the table" in alerts(page)
    assert "Save anyway" not in page.buttons


def test_going_out_can_be_moved_to_the_second_team(phone, game):
    page = save(enter(phone, game, WENT_OUT), WENT_OUT)
    assert "Ada & Ben went out in round 1" in alerts(page)
    page.press("It was Cleo & Dev: move it here")
    assert totals(phone, game) == [WENT_OUT_SCORE - 100, WENT_OUT_SCORE]


def test_the_second_team_can_save_without_going_out(phone, game):
    save(enter(phone, game, WENT_OUT), WENT_OUT).press("It wasn't Cleo & Dev: save without it")
    assert totals(phone, game) == [WENT_OUT_SCORE, WENT_OUT_SCORE - 100]


def test_going_out_moves_only_once_its_doubt_is_accepted(phone, game):
    page = save(enter(phone, game, WENT_OUT), {"melded": 200, "went_out": True}).press(
        "It was Cleo & Dev: move it here"
    )
    assert totals(phone, game) == [WENT_OUT_SCORE, 0]
    page.press("Save anyway")
    assert totals(phone, game) == [WENT_OUT_SCORE - 100, 200 + 100]


@pytest.mark.parametrize(
    ("code", "typed", "said", "score"),
    [
        ("books_short", {"melded": 200, "went_out": True}, "Going out needs", 200 + 100),
        ("too_few_points", {"melded": 60, "books-clean": 2}, f"at least {2 * 7 * 5}", 60 + 2 * 500),
        ("too_many_cards", {"melded": 60, "red_caught": 11}, "11 red threes", 60 - 11 * 100),
        ("odd_points", {"melded": 612}, "can't add up to 612", 612),
        ("cards_left", WENT_OUT, "still hold 35", WENT_OUT_SCORE),
    ],
)
def test_a_doubt_holds_the_save_until_save_anyway_and_is_recorded(owner, phone, code, typed, said, score):
    game = made_up.game(owner, ("Ada", "Ben"))
    page = enter(phone, game, typed)
    assert said in alerts(page)
    assert not game.tallies.exists()
    page.press("Save anyway")
    assert game.tallies.values_list("score", "doubts").get() == (score, [code])


def test_an_accepted_doubt_is_not_said_again_at_a_correction(phone, game):
    enter(phone, game, {"melded": 612}).press("Save anyway")
    assert alerts(enter(phone, game, {"red_laid": 1})) == ""
    page = board(phone, game)
    assert "add up" not in page.text
    assert "doubted, and saved anyway" in page.follow(f"? {612 + 100}").text


def test_save_anyway_does_not_cover_a_doubt_that_was_never_shown(phone, game):
    page = type_in(enter(phone, game, {"melded": 612}), {"left": 13}).press("Save anyway")
    assert "can't add up to 13" in alerts(page)


def test_a_doubt_about_the_whole_table_is_not_said_to_each_team(phone, game):
    page = enter(phone, game, {"melded": 60, "red_caught": 11}).press("Save anyway")
    assert "Round 2 of 4" in save(page, {"melded": 60}).text


def test_the_save_button_does_not_accept_a_doubt(phone, game):
    page = save(save(count_page(phone, game), {"melded": 612}))
    assert "Save anyway" in page.buttons
    assert not game.tallies.exists()
