"""Partnerships, head to head, the records and a player's own page."""

import pytest

from rules.tally import Tally
from scorekeeper.models import Game
from tests import made_up
from tests.made_up import CAUGHT, CAUGHT_SCORE, WENT_OUT, WENT_OUT_SCORE
from tests.pages import visit
from tests.standings import league
from tests.standings.league import JANUARY, addresses, finish, games_on, page


@pytest.fixture
def evening(owner):
    return [
        finish(owner, {"Ada Ben": 900, "Cleo Dev": 100}),
        finish(owner, {"Cleo Dev": 300, "Ben Ada": 700}),
        finish(owner, {"Ada Cleo": 200, "Ben Dev": 600}),
    ]


def records(phone, club):
    return page(phone, club, "records").texts(".records section")


def test_a_partnership_leads_to_the_games_played_together(phone, club, evening):
    shown = page(phone, club).follow("Partners")
    listed = shown.texts(".rows li")
    assert listed == [
        f"Ada & Ben average {(900 + 700) // 2} 2–0",
        "Ben & Dev average 600 1–0",
        "Ada & Cleo average 200 0–1",
        f"Cleo & Dev average {(100 + 300) // 2} 0–2",
    ]
    assert games_on(shown.follow(listed[0])) == addresses(evening[1], evening[0])


def test_head_to_head_lists_each_pair_once_and_leads_to_the_games_on_opposite_sides(phone, club, evening):
    shown = page(phone, club).follow("Rivals")
    assert shown.texts(".rows li") == [
        "Ben against Cleo 3–0",
        "Ada against Cleo 2–0",
        "Ben against Dev 2–0",
        "Ben against Ada 1–0",
        "Dev against Cleo 1–0",
        "Ada against Dev 2–1",
    ]
    assert games_on(shown.follow("Ben against Ada 1–0")) == addresses(evening[2])


def test_level_rivals_are_listed_once(phone, owner, club):
    finish(owner, {"Ben": 500, "Ada": 500})
    assert page(phone, club, "head-to-head").texts(".rows li") == ["Ada against Ben 0–0–1"]


def test_a_players_page_has_her_record_partners_opponents_form_and_games(phone, club, evening):
    shown = page(phone, club).follow("2 Ada")
    assert f"Rank 2 Won, lost, tied 2, 1, 0 Points {900 + 700 + 200:,} Average {1800 // 3}" in shown.text
    partners, toughest = shown.texts(".rows li")[:2], shown.texts(".rows li")[2:]
    assert partners == ["Ben average 800 2–0", "Cleo average 200 0–1"]
    assert toughest == ["Ben Ada was ahead in 0 of 1 0–1", "Dev Ada was ahead in 2 of 3 2–1"]
    every = shown.follow("Against each opponent").texts(".rows li")
    assert every == ["Ada against Cleo 2–0", "Ada against Dev 2–1", "Ada against Ben 0–1"]
    assert shown.texts("details li") == ["1 Jan: Ada 900", "1 Jan: Ada 700", "1 Jan: Ada 200"]
    assert games_on(shown) == addresses(*reversed(evening))


def test_a_player_with_no_finished_game_has_a_page(phone, club, game):
    assert "has not finished a game yet" in visit(phone, club.players.first().get_absolute_url()).text


def test_each_record_is_shown_and_leads_to_its_game(phone, owner, club):
    unlucky = Tally(red_caught=2)
    game = made_up.game(owner, ("Ada", "Ben"), day=JANUARY)
    made_up.play(game, owner, (CAUGHT, WENT_OUT), (5000, unlucky), (0, unlucky), (0, Tally(total=0, went_out=True)))
    assert records(phone, club) == [
        f"Best game {CAUGHT_SCORE + 5000:,} Ada, 1 Jan 2024",
        "Best round 5,000 Ada, 1 Jan 2024",
        f"Most books in a round {2 + 3 + 1} Ben, 1 Jan 2024",
        f"Most times out {1 + 1} Ben",
        f"Biggest comeback {WENT_OUT_SCORE - CAUGHT_SCORE:,} Ada, 1 Jan 2024",
        "Longest winning streak 1 Ada",
        f"Most red threes caught in a game {2 + 2} Ben, 1 Jan 2024",
    ]
    shown = page(phone, club, "records")
    assert shown.follow("Ada, 1 Jan 2024").path == game.get_absolute_url()
    assert games_on(shown.follow("Ben")) == addresses(game)


def test_a_round_left_half_counted_sets_no_record(phone, owner, club):
    league.end(made_up.play(made_up.game(owner, ("Ada", "Ben"), day=None), owner, (900, 100), (WENT_OUT,)), owner)
    assert records(phone, club) == ["Best game 900 Ada", "Best round 900 Ada", "Longest winning streak 1 Ada"]


def test_the_total_of_a_whole_game_is_not_a_best_round(phone, owner, club):
    Game.objects.filter(pk=finish(owner, {"Ada": 9000, "Ben": 100}, None).pk).update(totals_only=True)
    assert records(phone, club) == ["Best game 9,000 Ada", "Longest winning streak 1 Ada"]
