import json

import pytest
from hypothesis import given

from rules.presets import CLASSIC, read_profile
from tests.rules.strategies import profile_files, profiles, seeded
from tests.rules.tables import house, refusal

WHOLE = CLASSIC.as_json()
CLEAN = WHOLE["books"][0]
EXTRA = {"key": "cut", "name": "Cut", "points": 100, "per": "side"}


def milestone(*count):
    return {"name": "Many", "count": list(count), "at_least": 2, "points": 100}


@seeded
@given(profiles())
def test_a_profile_survives_a_round_trip(profile):
    assert read_profile(json.loads(json.dumps(profile.as_json()))) == profile


@seeded
@given(profile_files())
def test_a_profile_is_written_with_every_key_that_it_can_be_given(file):
    assert read_profile(file).as_json().keys() == file.keys()


def test_a_key_given_beside_extends_replaces_that_whole_value():
    profile = house(to_go_out={"clean": 1})
    assert profile.as_json() == WHOLE | {"to_go_out": {"clean": 1}}
    assert "threes.red_laid: is missing" in refusal(read_profile, {"extends": "classic", "threes": {"red_caught": -5}})


def test_a_round_may_have_its_own_quota_and_bonus_even_of_nothing():
    profile = house(rounds=[{"opening": 50, "to_go_out": {}, "going_out": 0}, {"opening": 90}])
    assert (profile.quota(1), profile.going_out_bonus(1)) == ({}, 0)
    assert (profile.quota(2), profile.going_out_bonus(2)) == ({"clean": 2, "dirty": 2, "wild": 1}, 100)


def test_the_last_round_repeats_in_a_game_to_a_target():
    assert house(play_to=20_000).opening(9, 0) == 150


def test_a_whole_number_may_be_written_with_a_decimal_point():
    assert house(going_out=200.0).going_out == 200


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"going_outt": 100}, "going_outt: is not a key"),
        ({"extends": "modern"}, "extends: 'modern' is not a built-in profile"),
        ({"name": "  "}, "name: can't be empty"),
        ({"name": "a\x00b"}, "name: holds a character that is not text"),
        ({"going_out": "100"}, "going_out: must be a whole number"),
        ({"going_out": True}, "going_out: must be a whole number, not true"),
        ({"going_out": 99.5}, "going_out: must be a whole number"),
        ({"tie": "coin"}, "tie: must be 'shared' or 'extra_round'"),
        ({"rounds": []}, "rounds: needs at least 1"),
        ({"deal": {"decks": 0, "piles": [11]}}, "deal.decks: must be at least 1"),
        ({"cards": {"joker": 50}}, "cards: gives no value for 4, 5"),
        ({"cards": WHOLE["cards"] | {"3": 5}}, "cards: threes have no card value"),
        ({"cards": WHOLE["cards"] | {"king": 5}}, "cards: names one rank twice"),
        ({"threes": WHOLE["threes"] | {"red_caught": 500}}, "so write -500"),
        ({"books": [CLEAN | {"of": "2"}]}, "books[0].of: must be"),
        ({"books": [CLEAN]}, "to_go_out.dirty: going out needs a book"),
        ({"rounds": [{"opening": 50, "to_go_out": {"sevens": 1}}]}, "rounds[0].to_go_out.sevens"),
        ({"extras": [EXTRA | {"key": "clean"}]}, "extras[0].key: 'clean' already names something else"),
        ({"extras": [EXTRA | {"key": "red_laid"}]}, "extras[0].key"),
        ({"melds": WHOLE["melds"] | {"max_wilds": 0}}, "melds.max_wilds: allows no wilds"),
        ({"opening_by_score": [{"from": 5, "opening": 50}] * 2}, "opening_by_score[1].from: must be above"),
        ({"milestones": [milestone("sevens")]}, "milestones[0].count: counts 'sevens'"),
        ({"milestones": [milestone("clean", "clean")]}, "counts one thing twice"),
        ({"extends": "eleven", "milestones": [milestone("red_laid")]}, "don't lay them"),
    ],
)
def test_a_wrong_profile_is_refused_by_name(changes, says):
    assert says in refusal(read_profile, {"extends": "classic"} | changes)


def test_every_fault_is_named_at_once():
    said = refusal(read_profile, WHOLE | {"name": "", "going_out": None})
    assert [line.partition(":")[0] for line in said.splitlines()] == ["name", "going_out"]


def test_a_later_format_is_the_only_cause_given():
    (line,) = refusal(read_profile, WHOLE | {"format": 2, "new_rule": 1}).splitlines()
    assert line.startswith("format: this Scorekeeper reads format 1, not 2")
