"""A game file as a club can take it."""

from collections.abc import Iterator

from rules import limits
from rules.gamefile import GameFile, read_games
from rules.reading import Fault, Unreadable, within
from scorekeeper.models.keys import name_key
from scorekeeper.transfer import jsonfile

MOST_FAULTS = 50


def read_file(data: object, size: int) -> GameFile:
    """`data` is the JSON that was parsed from `size` bytes. Raises Unreadable."""
    jsonfile.must_fit(size, limits.FILE_BYTES)
    try:
        file = read_games(data)
    except Unreadable as error:
        raise Unreadable(*error.faults[:MOST_FAULTS]) from None
    if faults := list(_seated_twice(file, several=isinstance(data, dict) and "games" in data)):
        raise Unreadable(*faults[:MOST_FAULTS])
    return file


def _seated_twice(file: GameFile, *, several: bool) -> Iterator[Fault]:
    """Scoring needs no names, but a club knows its players by them."""
    for at, saved in enumerate(file.games):
        seated: set[str] = set()
        for side, each in enumerate(saved.game.sides):
            for name in (player for seat in each.seats for player in seat.players):
                if not (key := name_key(name)) or key in seated:
                    cause = f"{name} has two seats in this game" if key else "a player's name shows nothing"
                    yield from within(("games", at) if several else (), [Fault(("sides", side), cause)])
                seated.add(key)
