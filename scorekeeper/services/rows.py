"""A game's rows. Their scores, totals and results are set here alone, from the tallies, through the rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import rules.tally
from scorekeeper.models import Game, Player, RoundNote, Seat, Side, Tally
from scorekeeper.queries.loading import LoadedGame

BATCH = 1000
"""Rows in one INSERT. PostgreSQL would otherwise get a whole import as one statement."""


def tally_row(round_number: int, counts: rules.tally.Tally, doubts: Iterable[str] = (), revision: int = 0) -> Tally:
    """With no game, side or score yet."""
    return Tally(
        round=round_number, counts=counts.as_json(), went_out=counts.went_out, doubts=list(doubts), revision=revision
    )


def score(loaded: LoadedGame) -> list[Tally | Side]:
    """Brings the game and its rows up to date, without saving them. Returns the tallies and sides that changed."""
    result = loaded.result
    changed: list[Tally | Side] = []
    for (number, position), tally in loaded.tallies.items():
        scored = result.rounds[number - 1]
        if (tally.score, tally.counted) != (now := (scored.scores[position] or 0, scored.counted)):
            tally.score, tally.counted = now
            changed.append(tally)
    for side, total in zip(loaded.sides, result.totals, strict=True):
        if (side.total, side.result) != (total, outcome := result.outcome(side.position) or ""):
            side.total, side.result = total, outcome
            changed.append(side)
    loaded.game.status, loaded.game.half_counted = Game.Status.of(result), result.half_counted
    return changed


@dataclass(frozen=True)
class NewSide:
    name: str
    players: Sequence[Player]
    tallies: Sequence[Tally]
    notes: Sequence[RoundNote] = ()


class NewGames:
    """Whole games, scored before the write lock is taken and then inserted together."""

    def __init__(self) -> None:
        self._games: list[Game] = []
        self._sides: list[Side] = []
        self._seats: list[Seat] = []
        self._tallies: list[Tally] = []
        self._notes: list[RoundNote] = []

    def add(self, game: Game, sides: Sequence[NewSide]) -> None:
        """The game's version should come with it."""
        loaded = LoadedGame(game, [], [list(each.players) for each in sides], {})
        for position, each in enumerate(sides):
            loaded.sides.append(side := Side(game=game, position=position, name=each.name))
            self._seats += [Seat(game=game, side=side, position=at, player=who) for at, who in enumerate(each.players)]
            for tally in each.tallies:
                tally.game, tally.side = game, side
                loaded.tallies[tally.round, position] = tally
            for note in each.notes:
                note.side = side
                self._notes.append(note)
        score(loaded)
        self._games.append(game)
        self._sides += loaded.sides
        self._tallies += loaded.tallies.values()

    def write(self) -> None:
        """Inside a transaction."""
        Game.objects.bulk_create(self._games, BATCH)
        Side.objects.bulk_create(self._sides, BATCH)
        Seat.objects.bulk_create(self._seats, BATCH)
        Tally.objects.bulk_create(self._tallies, BATCH)
        RoundNote.objects.bulk_create(self._notes, BATCH)
