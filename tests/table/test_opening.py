"""The opening check."""

import pytest

from tests import made_up
from tests.table.scoring import alerts, board, enter


def tap(phone, game, *buttons):
    page = board(phone, game).follow("Can we open?")
    for button in buttons:
        page = page.press(button)
    return page


def test_three_kings_and_a_two_open_round_one(phone, game):
    page = tap(phone, game, *"KKK2")
    assert f"{3 * 10 + 20} of 50" in page.text
    assert "That opens." in page.text


def test_the_same_cards_are_forty_short_in_round_two(owner, phone, game):
    page = tap(phone, made_up.play(game, owner, (0, 0)), *"KKK2")
    assert f"{90 - 50} short." in page.text
    assert "We opened" not in page.buttons


@pytest.mark.parametrize(
    ("buttons", "reason"),
    [(["A", "Joker"], "A meld needs 3 cards"), ("AA22", "Take a wild out"), ("AAAKK", "A meld needs 3 cards")],
)
def test_an_illegal_meld_does_not_open_whatever_it_is_worth(phone, game, buttons, reason):
    page = tap(phone, game, *buttons)
    assert reason in page.text
    assert "We opened" not in page.buttons


def test_naturals_group_themselves_and_a_wild_goes_to_the_chosen_meld(phone, game):
    page = tap(phone, game, *"K5K5K5", "Meld: 3 kings. 30", "2")
    assert page.texts(".meld") == [f"K K K 2★ {3 * 10 + 20}", f"5 5 5 {3 * 5}"]


def test_undo_removes_the_last_card(phone, game):
    assert tap(phone, game, *"KKK2", "Undo").texts(".meld") == ["K K K 30"]


def test_the_other_team_sees_only_opened(club, phone, game):
    tap(phone, game, *"KKK2", "We opened")
    first, second = board(made_up.phone(club, "viewer"), game).texts(".teams .team")
    assert (first, second) == ("Ada & Ben ✓ Opened 0", "Cleo & Dev 0")
    assert game.events.get(kind="noted").after == {"side": 0, "opened": True}


def test_opened_can_be_taken_back(phone, game):
    page = tap(phone, game, *"KKK2", "We opened").follow("Can we open?")
    assert "Cleo & Dev · round 1" in page.text
    page = page.follow("Ada & Ben").press("We haven't opened")
    assert "Opened" not in page.text


def test_the_server_checks_the_cards_again_before_it_notes_opened(phone, game):
    phone.post(tap(phone, game).path, {"opened": "yes", "taps": "K K K"})
    assert "Opened" not in board(phone, game).text


def test_having_opened_does_not_lift_the_minimum_at_the_count(phone, game):
    tap(phone, game, *"KKK2", "We opened")
    assert "opens at 50" in alerts(enter(phone, game, {"melded": 30}))


def test_a_meld_that_is_past_a_book_takes_no_more_naturals(phone, game):
    melds = tap(phone, game, *"KKKKKKK2KKK").texts(".meld")
    assert melds == [f"K K K K K K K 2★ {7 * 10 + 20}", f"K K K {3 * 10}"]
