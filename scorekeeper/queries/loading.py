"""One game, read whole and scored by the rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import get_args

from django.db.models import QuerySet

import rules.game
from rules import seating
from rules.profile import Profile
from rules.tally import Tally
from scorekeeper import models

_GAMES_AT_ONCE = 500


@dataclass
class LoadedGame:
    game: models.Game
    sides: list[models.Side]
    players: list[list[models.Player]]
    tallies: dict[tuple[int, int], models.Tally]
    """By round number and side."""

    @property
    def profile(self) -> Profile:
        return self.game.version.rules

    @cached_property
    def scorecard(self) -> rules.game.Game:
        """The game as the rules know it."""
        counts = {place: Tally.model_validate(row.counts) for place, row in self.tallies.items()}
        last = max((number for number, _ in counts), default=0)
        endings: dict[str, rules.game.Ending] = {each: each for each in get_args(rules.game.Ending)}
        return rules.game.Game(
            self.profile,
            tuple(rules.game.Side(tuple(map(str, self.players[side.position])), side.name) for side in self.sides),
            tuple(tuple(counts.get((number, side.position)) for side in self.sides) for number in range(1, last + 1)),
            endings.get(self.game.ended),
        )

    @cached_property
    def result(self) -> rules.game.Result:
        return rules.game.play(self.scorecard)

    @cached_property
    def names(self) -> list[str]:
        return [str(side) for side in self.scorecard.sides]

    @property
    def title(self) -> str:
        return " against ".join(self.names) if len(self.names) == 2 else ", ".join(self.names)

    @property
    def has_partners(self) -> bool:
        return any(len(players) > 1 for players in self.players)

    def dealer(self, round_number: int) -> models.Player:
        return seating.dealer(self.players, self.game.first_dealer, round_number)

    def side_of(self, player_id: str | None) -> int | None:
        return next((at for at, side in enumerate(self.players) if any(each.id == player_id for each in side)), None)


def load(game: models.Game) -> LoadedGame:
    return load_all([game])[0]


def load_all(games: Iterable[models.Game]) -> list[LoadedGame]:
    """Two queries, however many games. Each game's version should come with it."""
    rows = list(games)
    ids = [row.id for row in rows]
    seats: dict[str, list[models.Seat]] = defaultdict(list)
    seated = models.Seat.objects.filter(game__in=ids).select_related("side", "player")
    for seat in seated.order_by("side__position", "position"):
        seats[seat.game_id].append(seat)
    tallies: dict[str, list[models.Tally]] = defaultdict(list)
    for tally in models.Tally.objects.filter(game__in=ids):
        tallies[tally.game_id].append(tally)
    return [_loaded(row, seats[row.id], tallies[row.id]) for row in rows]


def load_in_batches(games: QuerySet[models.Game], ids: Iterable[str]) -> Iterator[LoadedGame]:
    """For more games than should be in memory at once. Each batch comes in the queryset's order."""
    waiting = iter(ids)
    while some := list(islice(waiting, _GAMES_AT_ONCE)):
        yield from load_all(games.filter(pk__in=some))


def _loaded(row: models.Game, seats: Sequence[models.Seat], tallies: Sequence[models.Tally]) -> LoadedGame:
    sides = {seat.side_id: seat.side for seat in seats}
    return LoadedGame(
        row,
        list(sides.values()),
        [[seat.player for seat in seats if seat.side_id == side] for side in sides],
        {(tally.round, sides[tally.side_id].position): tally for tally in tallies},
    )


def notes(loaded: LoadedGame, round_number: int) -> list[models.RoundNote]:
    """One for each side, blank where nothing was noted."""
    found = {note.side_id: note for note in models.RoundNote.objects.filter(round=round_number, side__in=loaded.sides)}
    return [found.get(side.id) or models.RoundNote(side=side, round=round_number) for side in loaded.sides]
