"""A game's rows. Scores, totals, results and whom the game counts for are set here alone, through the rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import rules.tally
from rules import substitutes
from scorekeeper.models import Game, Player, RoundNote, Seat, Side, Tally, Turn
from scorekeeper.queries.loading import LoadedGame

BATCH = 1000
"""Rows in one INSERT. PostgreSQL would otherwise get a whole import as one statement."""


def tally_row(round_number: int, counts: rules.tally.Tally, doubts: Iterable[str] = (), revision: int = 0) -> Tally:
    """With no game, side or score yet."""
    return Tally(
        round=round_number, counts=counts.as_json(), went_out=counts.went_out, doubts=list(doubts), revision=revision
    )


def seat_rows(
    game: Game, sides: Sequence[Side], table: Sequence[Sequence[substitutes.Seat[Player]]]
) -> tuple[list[Seat], list[Turn]]:
    """Each seat is its starter's until the game is scored."""
    seats, turns = [], []
    for side, own in zip(sides, table, strict=True):
        for at, seat in enumerate(own):
            row = Seat(game=game, side=side, position=at, player=seat.starter, shared=bool(seat.substitutes))
            seats.append(row)
            if row.shared:
                turns += [Turn(seat=row, player=who, from_round=n, chosen=who == seat.chosen) for n, who in seat.turns]
    return seats, turns


def score(loaded: LoadedGame) -> list[Tally | Side | Seat]:
    """Brings the game and its rows up to date, without saving them. Returns the rows that changed."""
    result = loaded.result
    changed: list[Tally | Side | Seat] = []
    for (number, position), tally in loaded.tallies.items():
        scored = result.rounds[number - 1]
        if (tally.score, tally.counted) != (now := (scored.scores[position] or 0, scored.counted)):
            tally.score, tally.counted = now
            changed.append(tally)
    for side, total in zip(loaded.sides, result.totals, strict=True):
        if (side.total, side.result) != (total, outcome := result.outcome(side.position) or ""):
            side.total, side.result = total, outcome
            changed.append(side)
    for row, seat in loaded.shared:
        if row.player != (player := seat.counts_for(loaded.length)):
            row.player = player
            changed.append(row)
    loaded.game.status, loaded.game.half_counted = Game.Status.of(result), result.half_counted
    return changed


@dataclass(frozen=True)
class NewSide:
    name: str
    players: Sequence[Player]
    tallies: Sequence[Tally]
    notes: Sequence[RoundNote] = ()
    shared: Sequence[substitutes.Seat[Player]] = ()
    """The seats that change hands."""

    @property
    def seats(self) -> list[substitutes.Seat[Player]]:
        shared = {seat.starter.id: seat for seat in self.shared}
        return [shared.get(player.id) or substitutes.Seat(player) for player in self.players]


class NewGames:
    """Whole games, scored before the write lock is taken and then inserted together."""

    def __init__(self) -> None:
        self._games: list[Game] = []
        self._sides: list[Side] = []
        self._seats: list[Seat] = []
        self._turns: list[Turn] = []
        self._tallies: list[Tally] = []
        self._notes: list[RoundNote] = []

    def add(self, game: Game, sides: Sequence[NewSide]) -> None:
        """The game's version should come with it."""
        loaded = LoadedGame(game, [], [list(each.players) for each in sides], {})
        for position, each in enumerate(sides):
            loaded.sides.append(side := Side(game=game, position=position, name=each.name))
            for tally in each.tallies:
                tally.game, tally.side = game, side
                loaded.tallies[tally.round, position] = tally
            for note in each.notes:
                note.side = side
                self._notes.append(note)
        table = [each.seats for each in sides]
        seats, turns = seat_rows(game, loaded.sides, table)
        loaded.shared = [(row, seat) for row, seat in zip(seats, chain(*table), strict=True) if row.shared]
        score(loaded)
        self._seats += seats
        self._turns += turns
        self._games.append(game)
        self._sides += loaded.sides
        self._tallies += loaded.tallies.values()

    def write(self) -> None:
        """Inside a transaction."""
        Game.objects.bulk_create(self._games, BATCH)
        Side.objects.bulk_create(self._sides, BATCH)
        Seat.objects.bulk_create(self._seats, BATCH)
        Turn.objects.bulk_create(self._turns, BATCH)
        Tally.objects.bulk_create(self._tallies, BATCH)
        RoundNote.objects.bulk_create(self._notes, BATCH)
