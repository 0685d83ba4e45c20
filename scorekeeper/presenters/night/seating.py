"""Everyone by name, with where they sit: for the door, and for the big screen."""

from dataclasses import dataclass
from functools import cached_property

from rules.words import listed
from scorekeeper.models import Player
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.nights import LoadedNight

# In letters, and then in lines.
_SHORT_NAME, _A_LINE = 10, 26
_FEW, _SOME = 16, 32


@dataclass(frozen=True)
class Seat:
    table: int | None
    """None for someone who sits the game out."""
    partners: str = ""


@dataclass(frozen=True)
class Line:
    player: Player
    seats: list[Seat | None]
    """One for each game. None where they were not in its draw."""


def _seats(loaded: LoadedNight, number: int) -> dict[Player, Seat]:
    seats = dict.fromkeys(loaded.resting(number), Seat(None))
    for table in loaded.tables(number):
        for side in table.players_now:
            seats |= {own: Seat(table.game.table, listed(each.name for each in side if each != own)) for own in side}
    return seats


@dataclass(frozen=True)
class SeatingList:
    loaded: LoadedNight
    numbers: list[int]

    @cached_property
    def lines(self) -> list[Line]:
        games = [_seats(self.loaded, number) for number in self.numbers]
        everyone = sorted({player for seats in games for player in seats}, key=lambda player: player.key)
        return [Line(player, [seats.get(player) for seats in games]) for player in everyone]

    @property
    def games(self) -> list[tuple[int, list[LoadedGame], list[Player]]]:
        """Each one's number, its tables and who sits it out."""
        return [(number, self.loaded.tables(number), self.loaded.resting(number)) for number in self.numbers]

    @property
    def crowd(self) -> str:
        """The fewer the people, the larger the type."""
        lines = sum(1 + len(line.player.name) // _A_LINE for line in self.lines)
        return "few" if lines <= _FEW else "some" if lines <= _SOME else "many"

    @property
    def has_long_names(self) -> bool:
        return are_long([line.player for line in self.lines])


def are_long(players: list[Player]) -> bool:
    """Whether the club goes by full names. One long name among short ones just takes two lines."""
    return sum(len(player.name) > _SHORT_NAME for player in players) * 5 > len(players)
