"""A game's seats, with the players who have had each one."""

from collections.abc import Iterable, Sequence

from django.db.models import Q

from rules import limits, substitutes
from scorekeeper.failure import Refused
from scorekeeper.models import Game, Player, Seat, Turn
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.seats import at_other_tables, sitting_in
from scorekeeper.services import rows

Table = Sequence[Sequence[substitutes.Seat[Player]]]


def put(game: Game, table: Table) -> None:
    """Raises Refused. Recording the event then settles whom the game counts for."""
    everyone = [player for side in table for seat in side for player in seat.players]
    if twice := next((player for player in everyone if everyone.count(player) > 1), None):
        raise Refused(f"That would give {twice} two seats in this game, so nothing was changed.")
    if clash := seated_elsewhere(game, table, besides=sitting_in(game)):
        player, other = clash
        raise Refused(
            f"{player} is at table {other.table} in this game of the night, so nothing was changed. "
            "To swap two people, use Change seats on the night's Tables page."
        )
    game.seats.all().delete()
    seats, turns = rows.seat_rows(game, list(game.sides.all()), table)
    Seat.objects.bulk_create(seats)
    Turn.objects.bulk_create(turns)


def seated_elsewhere(game: Game, table: Table, besides: Iterable[Player] = ()) -> tuple[Player, Game] | None:
    """At a night, nobody has two tables. Someone whose own game is over, or who has left it, may still stand in."""
    if not game.night_id:
        return None
    seats, had = [seat for side in table for seat in side], set(besides)
    new = [player for seat in seats for player in seat.players if player not in had]
    theirs = at_other_tables(game).filter(Q(seats__player__in=new) | Q(seats__turns__player__in=new))
    for other in loading.load_all(theirs.distinct().select_related("version")):
        starters = {player for side in other.players for player in side} & {seat.starter for seat in seats}
        if taken := next((player for player in new if player in starters | _still_to_play(other)), None):
            return taken, other.game
    return None


def _still_to_play(loaded: LoadedGame) -> set[Player]:
    spells = (spell for side in loaded.seats for seat in side for spell in seat.spells(limits.ROUNDS))
    return {spell.player for spell in spells if loaded.result.open_round and spell.last >= loaded.result.open_round}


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
