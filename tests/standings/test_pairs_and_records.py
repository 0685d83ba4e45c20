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


def pairs(shown):
    names, figures = shown.texts(".pairs tbody th"), shown.texts(".pairs .main b")
    return [f"{name} {figure}" for name, figure in zip(names, figures, strict=True)]


def records(phone, club):
    return page(phone, club, "records").texts(".records section")


def test_a_partnership_leads_to_the_games_played_together(phone, club, evening):
    shown = page(phone, club).follow("Partners")
    assert shown.texts(".pairs tr") == [
        "Players Games Wins % Average Margin Won–lost",
        f"Ada & Ben 2 100% {(900 + 700) // 2} +{(800 + 400) // 2} 2–0 average 800",
        "Ben & Dev 1 100% 600 +400 1–0 average 600",
        "Ada & Cleo 1 0% 200 −400 0–1 average 200",
        f"Cleo & Dev 2 0% {(100 + 300) // 2} −{(800 + 400) // 2} 0–2 average 200",
    ]
    assert games_on(shown.follow("Ada & Ben")) == addresses(evening[1], evening[0])


def test_head_to_head_lists_each_pair_once_and_leads_to_the_games_on_opposite_sides(phone, club, evening):
    shown = page(phone, club).follow("Rivals")
    assert pairs(shown) == [
        "Ben against Cleo 3–0",
        "Ada against Cleo 2–0",
        "Ben against Dev 2–0",
        "Ben against Ada 1–0",
        "Dev against Cleo 1–0",
        "Ada against Dev 2–1",
    ]
    assert games_on(shown.follow("Ben against Ada")) == addresses(evening[2])


def test_level_rivals_are_listed_once(phone, owner, club):
    finish(owner, {"Ben": 500, "Ada": 500})
    assert pairs(page(phone, club, "head-to-head")) == ["Ada against Ben 0–0–1"]


def test_a_players_page_has_her_record_partners_opponents_form_and_games(phone, club, evening):
    shown = page(phone, club).follow("2 Ada")
    assert shown.texts(".hero") == ["2nd of 4 67% won 2 of 3"]
    assert f"Won 2 Lost 1 Tied 0 Wins % 67% Points {900 + 700 + 200:,} Average {1800 // 3}" in shown.text
    assert f"Margin +{(800 + 400 - 400) / 3:.0f} Best game 900" in shown.text
    partners, toughest = pairs(shown)[:2], pairs(shown)[2:]
    assert partners == ["Ben 2–0", "Cleo 0–1"]
    assert toughest == ["Ben 0–1", "Dev 2–1"]
    every = pairs(shown.follow("All rivals"))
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
        f"Best game {CAUGHT_SCORE + 5000:,} points Ada 1 Jan 2024",
        "Best round 5,000 points Ada 1 Jan 2024",
        f"Most books in a round {2 + 3 + 1} books Ben 1 Jan 2024",
        f"Most times out {1 + 1} times Ben",
        f"Biggest comeback {WENT_OUT_SCORE - CAUGHT_SCORE:,} points Ada 1 Jan 2024",
        "Longest winning streak 1 win Ada",
        f"Most red threes caught in a game {2 + 2} red threes Ben 1 Jan 2024",
    ]
    shown = page(phone, club, "records")
    assert shown.follow("Ada 1 Jan 2024").path == game.get_absolute_url()
    assert games_on(shown.follow("Ben")) == addresses(game)


def test_a_round_left_half_counted_sets_no_record(phone, owner, club):
    league.end(made_up.play(made_up.game(owner, ("Ada", "Ben"), day=None), owner, (900, 100), (WENT_OUT,)), owner)
    assert records(phone, club) == [
        "Best game 900 points Ada",
        "Best round 900 points Ada",
        "Longest winning streak 1 win Ada",
    ]


def test_the_total_of_a_whole_game_is_not_a_best_round(phone, owner, club):
    Game.objects.filter(pk=finish(owner, {"Ada": 9000, "Ben": 100}, None).pk).update(totals_only=True)
    assert records(phone, club) == ["Best game 9,000 points Ada", "Longest winning streak 1 win Ada"]
