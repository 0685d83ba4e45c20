"""A game's seats, with the players who have had each one."""

from collections.abc import Sequence

from rules import substitutes
from scorekeeper.failure import Refused
from scorekeeper.models import Game, Player, Seat, Turn
from scorekeeper.queries import loading
from scorekeeper.services import rows

Table = Sequence[Sequence[substitutes.Seat[Player]]]


def put(game: Game, table: Table) -> None:
    """Raises Refused. Recording the event then settles whom the game counts for."""
    everyone = [player for side in table for seat in side for player in seat.players]
    if twice := next((player for player in everyone if everyone.count(player) > 1), None):
        raise Refused(f"That would give {twice} two seats in this game, so nothing was changed.")
    game.seats.all().delete()
    seats, turns = rows.seat_rows(game, list(game.sides.all()), table)
    Seat.objects.bulk_create(seats)
    Turn.objects.bulk_create(turns)


def put_starters(game: Game, starters: Sequence[Sequence[Player]]) -> None:
    """Substitutes follow a starter who moves to another seat, and stay with a seat whose name is corrected."""
    before = [seat for side in loading.load(game).seats for seat in side]
    after = [player for side in starters for player in side]
    stayed = {seat.starter: seat for seat in before if seat.starter in after}
    corrected: dict[Player, substitutes.Seat[Player]] = {}
    # A new name takes its own place's seat if that is free, and otherwise any that is.
    for player, seat in zip(after, before, strict=False):
        if player not in stayed and seat.starter not in stayed:
            corrected[player] = seat
    free = (seat for seat in before if seat.starter not in stayed and seat not in corrected.values())

    def seat_of(player: Player) -> substitutes.Seat[Player]:
        seat = stayed.get(player) or corrected.get(player) or next(free, substitutes.Seat(player))
        return seat.renamed(lambda each: player if each == seat.starter else each)

    put(game, [[seat_of(player) for player in side] for side in starters])
