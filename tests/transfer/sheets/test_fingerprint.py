"""Fingerprints are stored. If their recipe changed, every old sheet would be imported a second time."""

from hashlib import sha256

from tests.transfer.sheets.reading import read


def half(text):
    return sha256(text.encode()).hexdigest()[:24]


def test_a_dated_game_is_known_by_its_date_number_and_players_and_then_by_its_scores():
    [game] = read("Date,Game,Round,Zoë & BEN,Ada\n2026-11-06,Game 02,1,900,-50\n,,2,100,700").games
    assert game.fingerprint == half("('2026-11-06', '2', [['ada'], ['ben', 'zoë']])") + half(
        "('2026-11-06', [(['ada'], (-50, 700)), (['ben', 'zoë'], (900, 100))])"
    )


def test_the_first_rounds_scores_stand_in_for_a_missing_date():
    [game] = read("Round,Ben,Ada\n1,900,-50\n2,100,700").games
    assert game.fingerprint == half("([-50, 900], '', [['ada'], ['ben']])") + half(
        "([-50, 900], [(['ada'], (-50, 700)), (['ben'], (900, 100))])"
    )
