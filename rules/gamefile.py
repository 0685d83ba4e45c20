"""The game file: a profile, the sides and their rounds. One that a pad saved may hold several games."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, PlainValidator

from rules import limits, lineup
from rules.game import Game, Side
from rules.presets import DEFAULT, preset, read_profile
from rules.profile import Profile
from rules.reading import FORMAT, AnyFormat, Count, Fault, Flag, GameNote, Line, Name, Unreadable, Value, read, within
from rules.tally import Tally, misfits

_YEARS = f"from {limits.YEARS[0]} to {limits.YEARS[-1]}"


def _day(text: object) -> datetime.date:
    with suppress(ValueError):
        if isinstance(text, str) and (day := datetime.date.fromisoformat(text)).year in limits.YEARS:
            return day
    raise ValueError(f'must be a day {_YEARS}, written as "2026-12-26"')


def _moment(text: object) -> datetime.datetime:
    with suppress(ValueError):
        if isinstance(text, str) and (at := datetime.datetime.fromisoformat(text)).tzinfo and at.year in limits.YEARS:
            return at
    raise ValueError(f'must be a time {_YEARS} with its zone, written as "2026-12-26T19:30:00Z"')


class About(Value):
    """What a club wants to know of a game, and scoring does not."""

    id: Name | None = None
    date: Annotated[datetime.date, PlainValidator(_day)] | None = None
    first_dealer: Count = 0
    friendly: Flag = False
    named_at: Annotated[datetime.datetime, PlainValidator(_moment)] | None = None
    """When the players went by these names."""
    others: tuple[Name, ...] = ()
    """The ids of games that this one is known not to be."""


@dataclass(frozen=True)
class SavedGame:
    game: Game
    about: About


@dataclass(frozen=True)
class GameFile:
    games: tuple[SavedGame, ...]
    club: str = ""
    """The name of the one that they were played in, if the file says."""


class _Side(lineup.Lineup):
    name: Line = ""


class _Heading(Value):
    format: AnyFormat = FORMAT
    club: Annotated[Line, Field(alias="from")] = ""


class _One(_Heading, About):
    profile: object = DEFAULT
    sides: Annotated[tuple[_Side, ...], Field(min_length=2, max_length=limits.SIDES)]
    rounds: Annotated[tuple[tuple[Tally | None, ...], ...], Field(max_length=limits.ROUNDS)] = ()
    ended: Literal["finished", "abandoned"] | None = None
    note: GameNote = ""


class _Several(_Heading):
    games: Annotated[tuple[object, ...], Field(min_length=1, max_length=limits.GAMES_IN_A_FILE)]


def read_game(data: object) -> Game:
    """Reads the parsed JSON of a file with one game. Raises Unreadable."""
    first, *more = read_games(data).games
    if more:
        raise Unreadable(Fault(("games",), f"holds {len(more) + 1} games, and only one can be scored at a time"))
    return first.game


def read_games(data: object) -> GameFile:
    """Reads the parsed JSON of a file with one game or several. Raises Unreadable."""
    if not (isinstance(data, dict) and "games" in data):
        one = read(_One, data)
        return GameFile((_saved(one),), one.club)
    file = read(_Several, data)
    games: list[SavedGame] = []
    for at, each in enumerate(file.games):
        try:
            saved = _saved(read(_One, each))
        except Unreadable as error:
            raise Unreadable(*within(("games", at), error.faults)) from None
        if saved.about.id and saved.about.id in (ids := [earlier.about.id for earlier in games]):
            raise Unreadable(Fault(("games", at, "id"), f"games[{ids.index(saved.about.id)}] has this id too"))
        games.append(saved)
    if sum(len(entries) for each in games for entries in each.game.rounds) > limits.TALLIES_IN_A_FILE:
        raise Unreadable(Fault(("games",), f"can have at most {limits.TALLIES_IN_A_FILE:,} tallies in all"))
    return GameFile(tuple(games), file.club)


def _saved(file: _One) -> SavedGame:
    try:
        profile = read_profile(file.profile) if isinstance(file.profile, dict) else preset(file.profile)
    except Unreadable as error:
        raise Unreadable(*within(("profile",), error.faults)) from None
    if faults := list(_faults(file, profile)):
        raise Unreadable(*faults)
    sides = tuple(Side(side.players, side.name, side.shared) for side in file.sides)
    return SavedGame(Game(profile, sides, file.rounds, file.ended, file.note), file)


def _faults(file: _One, profile: Profile) -> Iterator[Fault]:
    yield from within(("sides",), lineup.faults(file.sides))
    if file.first_dealer >= (players := sum(len(side.players) for side in file.sides)):
        yield Fault(("first_dealer",), f"must be from 0 to {players - 1} with {players} players")
    for index, entries in enumerate(file.rounds):
        if len(entries) != len(file.sides):
            yield Fault(("rounds", index), f"needs a tally for each of the {len(file.sides)} sides, not {len(entries)}")
        for side, tally in enumerate(entries):
            if tally is not None:
                yield from within(("rounds", index, side), misfits(profile, tally))
            # With an id, the club may have the count that is missing here.
            elif index < len(file.rounds) - 1 and not file.id:
                yield Fault(("rounds", index, side), "only the last round can hold null; write {} for no points")
