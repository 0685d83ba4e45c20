"""Counting a round on its page."""

import pytest

from tests import made_up
from tests.made_up import CAUGHT_SCORE, WENT_OUT_SCORE
from tests.table.scoring import CAUGHT, WENT_OUT, alerts, board, count_page, enter, just, save, shown, totals, type_in


def test_the_reference_round_is_scored_from_the_scoreboard_and_ends_there(phone, game):
    page = type_in(board(phone, game).follow("Score round 1"), WENT_OUT).press("Save, next team")
    page = type_in(page, CAUGHT).press("Save round")
    assert page.texts("[data-total]") == ["4,280", "1,420"]
    assert "Round 2 of 4" in page.text


def test_switching_teams_keeps_what_was_typed_and_saves_nothing(phone, game):
    page = type_in(count_page(phone, game), {"books-clean": 2}).press("Cleo & Dev")
    page = type_in(page, {"books-dirty": 1, "melded": "12x"}).press("Ada & Ben")
    assert shown(page, "books-clean") == "2"
    assert shown(page.press("Cleo & Dev"), "melded") == "12x"
    assert not game.tallies.exists()


def test_books_noted_for_the_other_team_outlast_a_save(phone, game):
    page = type_in(count_page(phone, game, team=2), {"books-dirty": 2}).press("Ada & Ben")
    save(save(page, WENT_OUT), {"melded": 340})
    assert totals(phone, game) == [WENT_OUT_SCORE, 2 * 300 + 340]


def test_a_phone_that_knows_its_player_opens_on_that_team(club, game):
    page = count_page(made_up.phone(club, player="Dev"), game, team="")
    assert page.texts("h1") == page.texts("[data-tab][aria-pressed=true]") == ["Cleo & Dev"]


def test_a_form_with_no_cards_typed_is_not_taken_for_a_round_of_zero(phone, game):
    assert "or 0 if you never opened" in alerts(enter(phone, game, {}))
    assert not game.tallies.exists()


def test_more_than_five_books_are_typed_and_come_back_for_correction(phone, game):
    enter(phone, game, {"books-dirty": "more", "more-books-dirty": 7, "melded": 700})
    assert totals(phone, game)[0] == 7 * 300 + 700
    assert shown(count_page(phone, game), "more-books-dirty") == "7"


def test_more_books_with_no_number_asks_how_many(phone, game):
    assert "How many?" in alerts(enter(phone, game, {"books-dirty": "more", "melded": 700}))


def test_only_the_lines_that_apply_are_shown(owner, phone, game):
    classic = count_page(phone, game).text
    eleven = count_page(phone, made_up.game(owner, house_rules="eleven")).text
    lines = ["Wild books", "Red threes laid", "Exact cut"]
    assert [line in classic for line in lines] == [True, True, False]
    assert [line in eleven for line in lines] == [False, False, True]


@pytest.mark.parametrize(("sign", "change"), [("minus", -50), ("plus", 50)])
def test_an_adjustment_is_a_penalty_or_a_bonus_and_shows_its_reason(phone, game, sign, change):
    enter(phone, game, {"melded": 200, "adjustment": 50, "adjustment_sign": sign, "reason": "Misdeal"})
    assert "Adjustment: Misdeal" in board(phone, game).follow(str(200 + change)).text


def test_a_rounds_score_opens_its_base_and_count(phone, game):
    enter(phone, game, WENT_OUT)
    text = board(phone, game).follow("out 4,280").text
    assert f"Base (bonuses) {2 * 500 + 3 * 300 + 1500 + 2 * 100 + 100:,}" in text
    assert f"Count (cards) {615 - 35}" in text


def test_a_round_may_end_with_nobody_out(phone, game):
    page = save(enter(phone, game, CAUGHT), {"melded": 120, "left": 200})
    assert "Round 2 of 4" in page.text
    assert totals(phone, game) == [CAUGHT_SCORE, 120 - 200]


def test_a_bare_total_is_shown_as_total_only(phone, game):
    enter(phone, game, just("1200+35"))
    assert "1,235 total only" in board(phone, game).text


def test_a_later_round_waits_for_the_open_one(phone, game):
    page = count_page(phone, game, 2)
    assert (page.path, page.texts("h1")) == (game.get_absolute_url(), ["Round 1 of 4"])


ONE_OF_EACH = {f"books-{kind}": 1 for kind in ("clean", "dirty", "wild", "sevens", "fives")}
TWO_AND_TWO = {"books-clean": 2, "books-dirty": 2}


@pytest.mark.parametrize(
    ("house_rules", "typed", "bonuses"),
    [
        ("classic", TWO_AND_TWO | {"books-wild": 1, "red_laid": 1}, 1000 + 600 + 1500 + 100 + 100 - 100 - 2 * 5),
        ("eleven", TWO_AND_TWO | {"extras-exact_cut": 1}, 1000 + 600 + 300 + 100 - 300 - 2 * 5),
        ("seven-hundred", TWO_AND_TWO, 1400 + 600 + 100 - 100 - 2 * 5),
        ("kitchen-table", TWO_AND_TWO | {"extras-exact_cut": 2}, 1000 + 600 + 2 * 100 + 100 - 500 - 2 * 5),
        (
            "hand-knee-foot",
            ONE_OF_EACH | {"red_laid": "more", "more-red_laid": 7},
            500 + 300 + 2500 + 5000 + 3000 + 7 * 100 + 300 + 200 - 500 - 2 * 100,
        ),
        ("ten-thousand", TWO_AND_TWO, 1000 + 600 + 100 - 500),
    ],
)
def test_each_built_in_profile_prices_a_round_its_own_way(owner, phone, house_rules, typed, bonuses):
    game = made_up.game(owner, house_rules=house_rules)
    threes = {"red_caught": 1} | ({} if house_rules == "ten-thousand" else {"black_caught": 2})
    enter(phone, game, typed | threes | {"melded": 600, "left": 40, "went_out": True})
    assert totals(phone, game)[0] == bonuses + 600 - 40
