import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.gamefile import read_game, read_games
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
        ({"date": "3/4/2026"}, 'date: must be a day from 1950 to 2199, written as "2026-12-26"'),
        ({"date": 1798243200}, "date: must be a day"),
        ({"date": "0026-12-26"}, "date: must be a day"),
        ({"named_at": "2026-12-26T19:30"}, "named_at: must be a time"),
        ({"id": ""}, "id: can't be empty"),
        ({"first_dealer": 3}, "first_dealer: must be from 0 to 2 with 3 players"),
    ],
)
def test_an_unreadable_game_is_refused_with_its_place(changes, says):
    assert says in refusal(read_game, FILE | changes)


def test_a_game_with_an_id_may_lack_a_count_in_any_round():
    assert read_game(FILE | {"id": "ours", "rounds": [[{}, None], [{}, {}]]}).rounds[0] == (Tally(), None)


def test_a_file_may_hold_several_games_and_name_their_club():
    file = read_games(
        {"format": 2, "from": "Thursday", "games": [FILE | {"date": "2026-12-26"}, FILE | {"date": None}]}
    )
    assert (file.club, [each.about.date for each in file.games]) == ("Thursday", [date(2026, 12, 26), None])


def test_only_one_game_is_scored_at_a_time():
    assert read_game({"games": [FILE]}) == read_game(FILE)
    assert "games: holds 2 games" in refusal(read_game, {"games": [FILE, FILE]})


@pytest.mark.parametrize(
    ("games", "says"),
    [
        ([], "games: needs at least 1"),
        ([FILE, 7], "games[1]: must be an object"),
        ([FILE, FILE | {"rounds": [[{}]]}], "games[1].rounds[0]: needs a tally"),
        ([FILE, *[FILE | {"id": "ours"}] * 2], "games[2].id: games[1] has this id too"),
        ([FILE] * 201, "games: can have at most 200 entries"),
        ([FILE | {"rounds": [[{}, {}]] * 50}] * 21, "games: can have at most 2,000 tallies"),
    ],
)
def test_a_file_of_several_games_is_refused_with_its_place(games, says):
    assert says in refusal(read_games, {"games": games})
