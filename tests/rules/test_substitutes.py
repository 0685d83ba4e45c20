from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import lineup
from rules.game import Game, Side, length, play, substitute_rounds
from rules.gamefile import read_game
from rules.presets import preset
from rules.reading import Unreadable
from rules.substitutes import Seat, Spell
from rules.tally import Tally
from tests.rules import strategies


def seat(rounds):
    """A letter for each round's player."""
    held = Seat(rounds[0])
    for number, player in enumerate(rounds[1:], 2):
        held = held.taken_by(player, number)
    return held


@pytest.mark.parametrize(
    ("rounds", "player"),
    [("BBBE", "B"), ("BEEE", "E"), ("BBEE", "B"), ("BEEB", "B"), ("BEFF", "F"), ("BEEFF", "E"), ("BEBEB", "B")],
)
def test_the_game_counts_for_whoever_played_more_or_else_sat_down_first(rounds, player):
    assert seat(rounds).counts_for(len(rounds)) == player


def test_only_the_rounds_of_the_game_are_counted():
    assert [seat("BBE").counts_for(rounds) for rounds in (0, 2, 4, 5)] == ["B", "B", "B", "E"]


def test_the_tables_choice_stands_unless_that_player_never_sat_down():
    chosen = replace(seat("BBBE"), chosen="E")
    assert (chosen.counts_for(4), chosen.counts_for(3)) == ("E", "B")
    assert chosen.without(4) == Seat("B")


def test_a_spell_ends_where_the_next_begins():
    assert seat("BEEB").spells(5) == [Spell("B", 1, 1), Spell("E", 2, 3), Spell("B", 4, 5)]
    assert seat("BEEB").without(2) == Seat("B")


@settings(strategies.seeded)
@given(st.text("BEF", min_size=1, max_size=9))
def test_any_seat_agrees_with_a_list_of_who_played_each_round_and_survives_a_file(rounds):
    held = seat(rounds)
    assert "".join(held.in_round(number) for number in range(1, len(rounds) + 1)) == rounds
    assert held.counts_for(len(rounds)) == max(rounds, key=rounds.count)
    shared = (replace(held, chosen=rounds[-1]),) if held.substitutes else ()
    sides = [{"players": [rounds[0]], **lineup.written(shared)}, {"players": ["Z"]}]
    assert read_game({"format": 2, "sides": sides}).sides[0].shared == shared


@pytest.mark.parametrize(
    ("rules", "played", "ended", "rounds", "last_offered"),
    [
        ("classic", 0, None, 4, 4),
        ("classic", 4, None, 4, 4),
        ("classic", 2, "finished", 2, 2),
        ("ten-thousand", 0, None, 1, 2),
        ("ten-thousand", 2, None, 3, 4),
    ],
)
def test_a_games_length_is_what_it_needs_or_what_it_took(rules, played, ended, rounds, last_offered):
    game = Game(preset(rules), (Side(("A",)), Side(("B",))), ((Tally(total=9), Tally(total=1)),) * played, ended)
    assert length(game.profile, play(game)) == rounds
    assert substitute_rounds(game.profile, play(game)) == range(2, last_offered + 1)


def file_with(**more):
    return {"format": 2, "sides": [{"players": ["Ada", "Ben"], **more}, {"players": ["Cleo", "Dev"]}]}


def sub(player, starter, from_round):
    return {"player": player, "for": starter, "from_round": from_round}


def test_a_game_file_holds_substitutes_in_any_order_and_a_note():
    data = file_with(substitutes=[sub("Ben", "Ben", 4), sub("Eve", "Ben", 2)], counts_for=["Eve"])
    game = read_game(data | {"note": " Ben took\na call "})
    assert game.sides[0].shared == (Seat("Ben", ((2, "Eve"), (4, "Ben")), "Eve"),)
    assert (str(game.sides[0]), game.note) == ("Ada & Ben / Eve", "Ben took a call")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (file_with(substitutes=[sub("Eve", "Dev", 2)]), "substitutes[0].for: must be who started in that seat: Ada or"),
        (file_with(substitutes=[sub("Dev", "Ben", 2)]), "substitutes[0].player: Dev has another seat"),
        (file_with(substitutes=[sub("Eve", "Ben", 2), sub("Eve", "Ada", 3)]), "[1].player: Eve has another seat"),
        (file_with(substitutes=[sub("Eve", "Ben", 2), sub("Finn", "Ben", 2)]), "already changes hands in round 2"),
        (file_with(substitutes=[sub("Eve", "Ben", 1)]), "from_round: must be at least 2, not 1"),
        (file_with(substitutes=[{"player": "Eve", "from_round": 2}]), "substitutes[0].for: is missing"),
        (file_with(substitutes=[sub("Eve", "Ben", 2)], counts_for=["Ada"]), "counts_for[0]: "),
        (file_with(substitutes=[sub("Eve", "Ben", 2)], counts_for=["Eve", "Ben"]), "counts_for[1]: "),
        (file_with() | {"note": "x" * 201}, "note: can have at most 200 characters"),
    ],
)
def test_a_game_file_that_makes_no_sense_is_refused_with_the_place(data, said):
    with pytest.raises(Unreadable) as refused:
        read_game(data)
    assert said in str(refused.value)
