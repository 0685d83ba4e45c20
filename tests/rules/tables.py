"""Short ways to write house rules and games."""

import pytest

from rules.game import Game, Side, play
from rules.presets import CLASSIC, read_profile
from rules.reading import Unreadable
from rules.tally import Tally

PAIRS = (Side(("Ada", "Ben")), Side(("Cleo", "Dev")))
ALONE = (Side(("Ada",)), Side(("Ben",)))


def house(**changes):
    return read_profile({"extends": "classic"} | changes)


def game(*rounds, profile=CLASSIC, sides=PAIRS, ended=None):
    """Each entry of a round is a tally, a bare total, or None."""
    entries = tuple(tuple(Tally(total=one) if isinstance(one, int) else one for one in each) for each in rounds)
    return Game(profile, sides, entries, ended)


def played(*rounds, **options):
    return play(game(*rounds, **options))


def refusal(reader, data):
    with pytest.raises(Unreadable) as caught:
        reader(data)
    return str(caught.value)
