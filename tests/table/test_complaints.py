"""Faults that other scorekeepers have, each kept out of this one."""

from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from rules.tally import Tally
from scorekeeper.services import profiles
from tests import made_up
from tests.pages import visit
from tests.table.scoring import (
    WENT_OUT,
    alerts,
    board,
    count_page,
    enter,
    just,
    new_game_page,
    save,
    shown,
    totals,
    type_in,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(club):
    return made_up.phone(club)


def test_fifteen_on_the_table_is_refused_against_an_opening_of_fifty(phone, game):
    assert "opens at 50, and you have 15 on the table" in alerts(enter(phone, game, {"melded": 15}))
    assert not game.tallies.exists()


def test_both_teams_cannot_go_out_with_no_books(phone, game):
    out = {"melded": 100, "went_out": True}
    page = enter(phone, game, out)
    assert "Going out needs" in alerts(page)
    page = save(page.press("Save anyway"), out)
    assert "Only one team goes out" in alerts(page)
    assert "Save anyway" not in page.buttons
    assert game.tallies.count() == 1


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ({"melded": 0, "left": "1050"}, -1050),
        ({"melded": 0, "left": "1,050"}, -1050),
        ({"melded": "600+15"}, 615),
        ({"melded": " 615 "}, 615),
    ],
)
def test_numbers_are_read_as_they_were_meant(phone, game, typed, score):
    enter(phone, game, typed)
    assert totals(phone, game)[0] == score


def test_letters_are_refused_and_kept_with_the_rest_of_the_count(phone, game):
    page = enter(phone, game, WENT_OUT | {"melded": "6l5"})
    assert "“6l5” is not a number" in alerts(page)
    assert [shown(page, name) for name in ("melded", "left", "books-dirty", "went_out")] == ["6l5", "35", "3", "on"]
    assert not game.tallies.exists()


def test_a_reload_keeps_the_game_and_the_half_counted_round(phone, game):
    page = type_in(enter(phone, game, WENT_OUT), {"books-dirty": 2}).press("Ada & Ben ✓ saved").reload()
    assert shown(page, "melded") == "615"
    assert shown(page.press("Cleo & Dev"), "books-dirty") == "2"
    assert "Ada & Ben 4,280" in visit(phone, "/").text


def test_a_correction_opens_filled_in_and_one_more_dirty_book_adds_300(owner, phone, game):
    made_up.play(game, owner, (Tally(books={"clean": 1, "dirty": 1}, melded=400), 0))
    page = board(phone, game).follow("1,200").follow("Correct this score: Ada & Ben")
    assert [shown(page, name) for name in ("books-clean", "books-dirty", "melded")] == ["1", "1", "400"]
    save(page, {"books-dirty": 2})
    assert totals(phone, game)[0] == 1200 + 300


def test_a_new_round_starts_empty(phone, game):
    page = save(enter(phone, game, WENT_OUT), {"melded": 100}).follow("Score round 2")
    assert [shown(page, name) for name in WENT_OUT] == ["0", "0", "0", "0", "", "", None]


def test_a_double_tap_saves_once(phone, game):
    page = type_in(enter(phone, game, WENT_OUT), {"melded": 100})
    assert save(page).url == save(page).url
    assert (game.tallies.count(), game.events.filter(kind="counted").count()) == (2, 2)


def test_the_game_ends_after_four_rounds_and_takes_no_fifth(owner, phone, game):
    made_up.play(game, owner, *[(200, 100)] * 3)
    _, url, pairs = type_in(count_page(phone, game, 4), {"melded": 200}).request("Save, next team")
    made_up.play(game, owner, *[(200, 100)] * 4)
    assert count_page(phone, game, 5).texts("h1") == ["Final score"]
    assert b"The game is over" in phone.post(url.replace("/rounds/4/", "/rounds/5/"), dict(pairs)).content
    assert totals(phone, game) == [4 * 200, 4 * 100]


@pytest.mark.parametrize("name", ["D’Arcy", "O'Neil", 'Al "Ace"', "Zoë", "李明", "نور", "👵 Nana", "a\\b, c", "0"])
def test_any_name_works(club, phone, name):
    page = new_game_page(phone, club, ([name], ["Ben"])).press("Start game").follow("Score round 1")
    page = save(save(page, {"melded": 200}), {"melded": 100})
    assert page.texts(".teams h2") == [name, "Ben"]
    assert f"{name} 200" in page.follow("Games").text


def test_4500_beats_900(owner, phone, game):
    made_up.play(game, owner, (900, 4500), *[(0, 0)] * 3)
    assert f"Cleo & Dev win by {4500 - 900:,}" in board(phone, game).text


def test_eight_players_each_have_a_total_outside_the_table_of_rounds(owner, phone):
    game = made_up.play(made_up.game(owner, list("ABCDEFGH")), owner, range(100, 900, 100))
    assert board(phone, game).texts(".teams [data-total]") == [str(total) for total in range(100, 900, 100)]


def test_sending_start_game_again_leaves_one_game_even_once_it_is_scored(club, phone):
    form = new_game_page(phone, club)
    save(form.press("Start game").follow("Score round 1"), {"melded": 200})
    assert form.press("Start game").texts("[data-total]") == ["200", "0"]
    assert club.games.count() == 1


def test_going_back_and_starting_the_same_table_leaves_one_game(club, phone):
    assert len({new_game_page(phone, club).press("Start game").path for _ in range(2)}) == 1
    assert club.games.count() == 1


def test_a_missed_entry_reads_not_entered_and_the_round_stays_open(phone, game):
    enter(phone, game, {"melded": 0})
    page = board(phone, game)
    assert page.texts("tr.open td") == ["Ada & Ben 0", "Cleo & Dev not entered"]
    assert page.texts("h1") == ["Round 1 of 4"]


def test_a_total_of_minus_620_needs_only_digit_keys_and_stays_minus_when_corrected(phone, game):
    enter(phone, game, just("620") | {"total_sign": "− Below zero"})
    assert totals(phone, game)[0] == -620
    enter(phone, game, {"total": "625"})
    assert totals(phone, game)[0] == -625


def test_the_second_device_to_count_one_team_sees_both_entries(club, phone, game):
    second = count_page(made_up.phone(club), game)
    enter(phone, game, {"books-clean": 1, "melded": 70})
    page = save(second, {"books-dirty": 1, "melded": 90})
    assert page.texts(".versus .total") == [f"Total {500 + 70}", f"Total {300 + 90}"]
    assert totals(phone, game)[0] == 500 + 70


def test_new_club_rules_move_only_the_next_game(owner, phone, game):
    made_up.play(game, owner, (Tally(red_caught=1), 0), *[(0, 0)] * 3)
    old = game.version.rules
    new = old.model_copy(update={"threes": old.threes.model_copy(update={"red_caught": -500})})
    profiles.save(profile=game.version.profile, values=new, drawn_from=1, reason="", by=owner)
    page = board(phone, game).press("Play again").follow("Score round 1")
    page = save(save(page, {"melded": 0, "red_caught": 1}), {"melded": 0})
    assert (totals(phone, game)[0], page.texts("[data-total]")[0]) == (-100, "−500")


@pytest.mark.parametrize(("known", "typed"), [("Ann", "ann "), ("Zoë", "ZOE\u0308"), ("D'Arcy", "d’arcy")])
def test_a_known_player_typed_another_way_is_the_same_player(owner, club, phone, known, typed):
    made_up.game(owner, ([known], ["Ben"]))
    page = new_game_page(phone, club, ([typed], ["Cleo"])).press("Start game")
    assert page.texts(".teams h2") == [known, "Cleo"]
    assert club.players.count() == 3


def test_a_game_at_nine_in_the_evening_keeps_its_local_date(db, monkeypatch):
    nine_pm_in_chicago = datetime(2024, 3, 2, 3, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: nine_pm_in_chicago)
    club = made_up.club(time_zone="America/Chicago").club
    page = new_game_page(made_up.phone(club), club).press("Start game")
    assert club.games.get().date == date(2024, 3, 1)
    found = page.follow("Games").follow("Find").fill({"Player, date or note": "today"}).press("Find")
    assert "Friday 1 March" in found.text
