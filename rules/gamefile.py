"""The game file: a profile, the sides and their rounds."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules import limits, lineup
from rules.game import Game, Side
from rules.presets import DEFAULT, preset, read_profile
from rules.profile import Profile
from rules.reading import FORMAT, AnyFormat, Fault, GameNote, Line, Unreadable, Value, read, within
from rules.tally import Tally, misfits


class _Side(lineup.Lineup):
    name: Line = ""


class _File(Value):
    format: AnyFormat = FORMAT
    profile: object = DEFAULT
    sides: Annotated[tuple[_Side, ...], Field(min_length=2, max_length=limits.SIDES)]
    rounds: Annotated[tuple[tuple[Tally | None, ...], ...], Field(max_length=limits.ROUNDS)] = ()
    ended: Literal["finished", "abandoned"] | None = None
    note: GameNote = ""


def read_game(data: object) -> Game:
    """Reads a game file's parsed JSON. Raises Unreadable."""
    file = read(_File, data)
    try:
        profile = read_profile(file.profile) if isinstance(file.profile, dict) else preset(file.profile)
    except Unreadable as error:
        raise Unreadable(*within(("profile",), error.faults)) from None
    if faults := list(_faults(file, profile)):
        raise Unreadable(*faults)
    sides = tuple(Side(side.players, side.name, side.shared) for side in file.sides)
    return Game(profile, sides, file.rounds, file.ended, file.note)


def _faults(file: _File, profile: Profile) -> Iterator[Fault]:
    yield from within(("sides",), lineup.faults(file.sides))
    for index, entries in enumerate(file.rounds):
        if len(entries) != len(file.sides):
            yield Fault(("rounds", index), f"needs a tally for each of the {len(file.sides)} sides, not {len(entries)}")
        for side, tally in enumerate(entries):
            if tally is not None:
                yield from within(("rounds", index, side), misfits(profile, tally))
            elif index < len(file.rounds) - 1:
                yield Fault(("rounds", index, side), "only the last round can hold null; write {} for no points")
