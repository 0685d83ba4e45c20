"""Seating a substitute, taking that back, and choosing whom the game counts for."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from datetime import datetime

from django.db import transaction

from rules import substitutes
from scorekeeper.events.renames import Renames
from scorekeeper.events.substitutes import Substituted
from scorekeeper.failure import Refused
from scorekeeper.models import Game, Player
from scorekeeper.models.keys import name_key
from scorekeeper.queries import events
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import players, seats
from scorekeeper.services.writes import Sender, Write, lock_club, lock_game, must_not_be_deleted

Seat = substitutes.Seat[Player]


@dataclass(frozen=True)
class Seen:
    """The seat that a form was about, and the game as it was drawn."""

    starter_id: str
    revision: int
    named_at: datetime | None = None
    """When the players went by the names in the form, if that may be a while ago."""


@dataclass(frozen=True)
class Newcomer:
    name: str
    from_round: int
    counts_for: str = ""
    """A name. Empty leaves it to the rounds played."""


def sit_in(*, game: Game, seen: Seen, newcomer: Newcomer, by: Sender) -> None:
    def taken(loaded: LoadedGame, seat: Seat) -> Seat:
        if newcomer.from_round not in loaded.substitute_rounds:
            raise Refused(f"This game has no round {newcomer.from_round} for a substitute. Choose the round again.")
        names = Renames(by.club, seen.named_at)
        name, wanted = names.today(newcomer.name), names.today(newcomer.counts_for)
        players.bring_back(names.gone([name]), by)
        return _counting_for(seat.taken_by(players.find_or_add(by.club, name), newcomer.from_round), wanted)

    _change(game, seen, taken, by, "sit in", *astuple(newcomer))


def take_back(*, game: Game, seen: Seen, from_round: int, by: Sender) -> None:
    _change(game, seen, lambda _, seat: seat.without(from_round), by, "take back", from_round)


def choose(*, game: Game, seen: Seen, counts_for: str, by: Sender) -> None:
    """With no name, the game counts for whoever played more of its rounds."""
    names = Renames(by.club, seen.named_at)
    _change(game, seen, lambda _, seat: _counting_for(seat, names.today(counts_for)), by, "choose", counts_for)


def _counting_for(seat: Seat, name: str) -> Seat:
    player = next((each for each in seat.players if each.key == name_key(name)), None)
    if name and player is None:
        raise Refused("The game can only count for someone who had that seat. Choose again.")
    return replace(seat, chosen=player if seat.substitutes else None)


@transaction.atomic
def _change(game: Game, seen: Seen, change: Callable[[LoadedGame, Seat], Seat], by: Sender, *values: object) -> None:
    lock_club(by.club)
    loaded = lock_game(game)
    write = Write(by, Substituted, game.id, seen.starter_id, *values)
    if write.already_made():
        return
    must_not_be_deleted(loaded.game)
    if (place := loaded.place_of(seen.starter_id)) is None:
        raise Refused("The players of this game have just been changed. Choose the seat again.")
    side, at = place
    before = loaded.seats[side][at]
    if (after := change(loaded, before)) == before:
        return
    event = Substituted.of(side, at, before.renamed(str), after.renamed(str))
    since = events.made_since(loaded.game, Substituted.kind, seen.revision).order_by("-revision")
    for other in since.exclude(request_key=by.key) if by.key else since:
        if event.is_touched_by(Substituted.read(other)):
            raise Refused(f"{other.who} has just changed this seat too. Check it, and save again to use yours.")
    apply(loaded, event)
    write.record(event, loaded.game)


def apply(loaded: LoadedGame, event: Substituted) -> None:
    """Raises Refused."""
    table = [list(side) for side in loaded.seats]
    held = event.after.held.renamed(lambda name: players.find_or_add(loaded.game.club, name))
    table[event.after.side][event.after.seat] = held
    seats.put(loaded.game, table)
