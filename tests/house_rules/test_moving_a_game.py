"""A table finds mid-game that the rules are wrong."""

import pytest
from django.urls import reverse

from scorekeeper.services import profiles
from tests import made_up
from tests.house_rules.editing import CLEAN_POINTS, differences, edit
from tests.made_up import CAUGHT, CAUGHT_SCORE, WENT_OUT, WENT_OUT_SCORE
from tests.pages import visit
from tests.table import scoring
from tests.table.scoring import alerts, board, enter, totals

AS_PLAYED = [WENT_OUT_SCORE, CAUGHT_SCORE]
WITH_CLEAN_AT_700 = [WENT_OUT_SCORE + 2 * 200, CAUGHT_SCORE + 200]


@pytest.fixture
def played(owner, game):
    return made_up.play(game, owner, (WENT_OUT, CAUGHT))


def change_rules(phone, game):
    return board(phone, game).follow("Rules card").follow("Not how you play? Change this game's rules")


def asked_to_move(phone, game):
    return change_rules(phone, game).follow("Edit Classic").fill({CLEAN_POINTS: 700}).press("Save rules")


def test_the_old_and_new_totals_come_first_and_the_game_can_be_left_as_it_is(phone, played):
    page = asked_to_move(phone, played)
    assert differences(page) == [
        f"Ada & Ben {AS_PLAYED[0]:,} → {WITH_CLEAN_AT_700[0]:,}",
        f"Cleo & Dev {AS_PLAYED[1]:,} → {WITH_CLEAN_AT_700[1]:,}",
        "Clean book 500 → 700",
    ]
    assert "new games under these rules use the latest version" in page.text
    page.follow("Leave this game as it is")
    assert totals(phone, played) == AS_PLAYED


def test_only_that_game_moves_and_its_history_says_so_once(phone, owner, played):
    other = made_up.play(made_up.game(owner), owner, (WENT_OUT, CAUGHT))
    page = asked_to_move(phone, played)
    for _ in range(2):
        page.press("Move this game")
    assert (totals(phone, played), totals(phone, other)) == (WITH_CLEAN_AT_700, AS_PLAYED)
    told = visit(phone, reverse("game-history", args=[played.id])).text
    assert told.count("moved the game from Classic, version 1 to Classic, version 2") == 1


def test_a_game_can_catch_up_with_rules_that_were_edited_elsewhere(phone, profile, played):
    edit(phone, profile, {CLEAN_POINTS: 700})
    change_rules(phone, played).follow("Use the latest: Classic, version 2").press("Move this game")
    assert totals(phone, played) == WITH_CLEAN_AT_700


def test_a_move_that_would_drop_counted_books_says_so_and_asks(phone, played):
    page = change_rules(phone, played).press("Eleven cards")
    assert page.texts(".notice.error li") == ["Wild books: 1", f"Red threes laid: {2 + 1}"]
    page = page.press("Move this game")
    assert "Tick the box" in alerts(page)
    assert totals(phone, played) == AS_PLAYED
    page.fill({"may_drop": True}).press("Move this game")
    assert totals(phone, played) == [WENT_OUT_SCORE - 1500 - 2 * 100, CAUGHT_SCORE - 100]


def test_a_count_saved_while_looking_brings_the_totals_up_again(phone, owner, played):
    page = asked_to_move(phone, played)
    made_up.count(played, owner, 2, 0, 1000)
    page = page.press("Move this game")
    assert "The game changed while you were looking" in alerts(page)
    assert differences(page)[0] == f"Ada & Ben {AS_PLAYED[0] + 1000:,} → {WITH_CLEAN_AT_700[0] + 1000:,}"


def test_going_out_short_of_books_offers_to_change_the_rules(phone, game):
    short = scoring.WENT_OUT | {"books-wild": 0}
    page = enter(phone, game, short).follow("Not how you play? Change this game's rules").follow("Edit Classic")
    page.fill({"Wild books needed": 0}).press("Save rules").press("Move this game")
    assert "Save anyway" not in enter(phone, game, short).buttons
    assert totals(phone, game) == [WENT_OUT_SCORE - 1500, 0]


def test_a_game_cannot_move_to_another_clubs_rules(phone, game):
    foreign = profiles.version_for("eleven", made_up.club("Sunday"))
    assert visit(phone, reverse("move-game", args=[game.id, foreign.id])).status == 404
