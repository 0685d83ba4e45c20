"""One game's tables, and where a player is."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.urls import reverse

from rules import draw
from rules.words import listed
from scorekeeper.events.nights import Wished
from scorekeeper.models import Night, Player
from scorekeeper.queries import draws, nights
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.nights import LoadedNight


@dataclass(frozen=True)
class Place:
    """Where a player is in one of the night's games."""

    number: int
    loaded: LoadedGame | None
    """None if they sit it out."""
    partners: str = ""
    is_current: bool = True
    """The room as a whole is at that game."""
    unfinished: LoadedGame | None = None
    """An earlier game of theirs that is still being scored."""


def place_of(loaded: LoadedNight, player_id: str | None) -> Place | None:
    if (place := _next_place(loaded, player_id)) is None:
        return None
    earlier = (each for each in loaded.every_table if each.game.number < place.number and each.result.open_round)
    own = (each for each in earlier if each.tallies and each.side_of(player_id) is not None)
    return replace(place, unfinished=next(own, None))


def _next_place(loaded: LoadedNight, player_id: str | None) -> Place | None:
    """In the present game, or in the next if theirs is over and that is drawn already."""
    for number in (each for each in loaded.games if each >= min(loaded.night.started, loaded.current)):
        # One quick table may have gone on by itself, while others are still scoring this game.
        if number < loaded.current and not any(map(nights.has_begun, loaded.still_playing(number))):
            continue
        table = next((each for player, each in loaded.seated(number).items() if player.id == player_id), None)
        if table and table.result.open_round:
            side = table.players_now[table.side_of(player_id) or 0]
            partners = listed(player.name for player in side if player.id != player_id)
            return Place(number, table, partners, number == loaded.current)
        if loaded.still_playing(number) and any(player.id == player_id for player in loaded.resting(number)):
            return Place(number, None)
    return None


@dataclass(frozen=True)
class Unfinished:
    """The tables at which one game has not ended."""

    number: int
    tables: list[str]
    is_every_table: bool

    def __str__(self) -> str:
        return f"tables {listed(self.tables)}" if self.tables[1:] else f"table {self.tables[0]}"


def unfinished(loaded: LoadedNight, numbers: Iterable[int]) -> list[Unfinished]:
    """For those of these games that have any."""
    found = {number: [str(each.game.table) for each in loaded.still_playing(number)] for number in numbers}
    return [Unfinished(number, own, len(own) == len(loaded.tables(number))) for number, own in found.items() if own]


def still_playing(loaded: LoadedNight, number: int) -> str:
    """Empty if no table is."""
    match unfinished(loaded, [number]):
        case [Unfinished(tables=[only])]:
            return f"Table {only} is still playing"
        case [Unfinished(is_every_table=True)]:
            return "No table has finished yet"
        case [Unfinished(tables=several)]:
            return f"Tables {listed(several)} are still playing"
    return ""


@dataclass(frozen=True)
class Comings:
    """How the room differs from a game's draw."""

    came: list[Player]
    left: list[Player]

    def __bool__(self) -> bool:
        return bool(self.came or self.left)

    def __str__(self) -> str:
        said = (
            (self.came, "{} has come since the draw.", "{} have come since the draw."),
            (self.left, "{} has a seat but is not here.", "{} have seats but are not here."),
        )
        return " ".join((many if who[1:] else one).format(listed(map(str, who))) for who, one, many in said if who)


def comings(loaded: LoadedNight, number: int) -> Comings:
    seated, here = loaded.seated(number), loaded.here
    drawn = {*seated, *loaded.resting(number)}
    return Comings([each for each in here if each not in drawn], [each for each in seated if each not in here])


def late(loaded: LoadedNight) -> dict[str, object] | None:
    """Who has come or gone since the present game was drawn, while it can still be drawn again."""
    if nights.is_dealt(loaded.night, number := loaded.started):
        return None
    begun = any(nights.has_begun(each) for each in loaded.every_table if each.game.number >= number)
    if not loaded.still_playing(number) or begun or not (found := comings(loaded, number)):
        return None
    return {"comings": found, "number": number, "seen": loaded.stamp(number)}


def unseated(loaded: LoadedNight) -> Comings | None:
    """Who came too late for the game that is being played, until the next is drawn."""
    if (number := loaded.started) != loaded.drawn or not loaded.still_playing(number):
        return None
    return Comings(comings(loaded, number).came, [])


def behind(loaded: LoadedNight) -> list[Unfinished]:
    """The earlier games that still lack scores."""
    return unfinished(loaded, range(1, loaded.current))


def address(night: Night, number: int) -> str:
    """The present game has the night's own address, which moves on with the night."""
    return reverse("night", args=[night.id], query=None if number == night.started else {"game": number})


def unmet(loaded: LoadedNight, number: int) -> list[Wished]:
    wishes = {draws.value_of(wish): wish for wish in draws.wishes(loaded.night.club)}
    before = [loaded.seating(each) for each in loaded.games if each < number]
    return [Wished.of(wishes[each]) for each in draw.broken(list(wishes), loaded.seating(number), before)]
