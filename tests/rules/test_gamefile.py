import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.gamefile import read_game
from rules.presets import CLASSIC
from rules.tally import Tally
from tests.rules.strategies import profiles, seeded, tallies
from tests.rules.tables import refusal

FILE = {
    "format": 1,
    "profile": "classic",
    "sides": [{"players": ["Ada", "Ben"]}, {"name": "Sharks", "players": ["Cleo"]}],
}


def test_a_side_goes_by_its_name_or_else_by_its_players():
    game = read_game(FILE)
    assert (game.profile, list(map(str, game.sides))) == (CLASSIC, ["Ada & Ben", "Sharks"])


def test_an_empty_tally_is_nothing_scored_and_null_is_not_entered():
    assert read_game(FILE | {"rounds": [[{}, None]]}).rounds == ((Tally(), None),)


@seeded
@given(st.data(), profiles())
def test_any_profile_and_tally_can_be_written_to_a_game_file(data, profile):
    tally = data.draw(tallies(profile))
    game = read_game(json.loads(json.dumps(FILE | {"profile": profile.as_json(), "rounds": [[tally.as_json(), None]]})))
    assert (game.profile, game.rounds) == (profile, ((tally, None),))


@pytest.mark.parametrize(
    ("tally", "says"),
    [
        ({"meldd": 50}, ".meldd: is not a key"),
        ({"books": {"clean": -1}}, ".books.clean: must be at least 0"),
        ({"books": {"wild": 1}}, ".books.wild: Eleven cards has no 'wild'; its books are: clean, dirty"),
        ({"extras": {"luck": 1}}, ".extras.luck"),
        ({"red_laid": 1}, ".red_laid: red threes are not laid"),
        ({"melded": -50}, ".melded: must be at least 0"),
        ({"melded": "50"}, ".melded: must be a whole number"),
        ({"melded": {"Z": 1}}, ".melded: 'Z' is not a card"),
        ({"left": {"3": 1}}, ".left: threes have no card value"),
        ({"went_out": "yes"}, ".went_out: must be true or false"),
        ({"total": 500, "melded": 50}, ": a total stands alone"),
    ],
)
def test_an_unreadable_tally_is_refused_with_its_place(tally, says):
    assert f"rounds[0][1]{says}" in refusal(read_game, FILE | {"profile": "eleven", "rounds": [[{}, tally]]})


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"format": 3}, "format: "),
        ({"profile": "modern"}, "profile: 'modern' is not a built-in profile"),
        ({"profile": {"extends": "classic", "tie": 1}}, "profile.tie: "),
        ({"sides": FILE["sides"][:1]}, "sides: needs at least 2"),
        ({"rounds": [[{}]]}, "rounds[0]: needs a tally for each of the 2 sides"),
        ({"rounds": [[{}, None], [{}, {}]]}, "rounds[0][1]: only the last round can hold null"),
        ({"ended": "yes"}, "ended: must be 'finished' or 'abandoned'"),
    ],
)
def test_an_unreadable_game_is_refused_with_its_place(changes, says):
    assert says in refusal(read_game, FILE | changes)
