"""One game, read whole and scored by the rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import get_args

import rules.game
from rules import seating, substitutes
from rules.profile import Profile
from rules.tally import Tally
from scorekeeper import models

_GAMES_AT_ONCE = 200


@dataclass
class LoadedGame:
    game: models.Game
    sides: list[models.Side]
    players: list[list[models.Player]]
    """Those who started."""
    tallies: dict[tuple[int, int], models.Tally]
    """By round number and side."""
    shared: list[tuple[models.Seat, substitutes.Seat[models.Player]]] = field(default_factory=list)
    """The seats that change hands, each with its row."""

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
            tuple(map(self._side, self.sides)),
            tuple(tuple(counts.get((number, side.position)) for side in self.sides) for number in range(1, last + 1)),
            endings.get(self.game.ended),
            self.game.note,
        )

    def _side(self, side: models.Side) -> rules.game.Side:
        players = self.players[side.position]
        shared = tuple(seat.renamed(str) for _, seat in self.shared if seat.starter in players)
        return rules.game.Side(tuple(map(str, players)), side.name, shared)

    @cached_property
    def result(self) -> rules.game.Result:
        return rules.game.play(self.scorecard)

    @cached_property
    def names(self) -> list[str]:
        """Without reading the tallies, unless a seat changes hands."""
        return [str(side.within(self.length) if side.shared else side) for side in map(self._side, self.sides)]

    @cached_property
    def length(self) -> int:
        """A whole game's total stands for all of its rounds."""
        return len(self.profile.rounds) if self.game.totals_only else rules.game.length(self.profile, self.result)

    @property
    def substitute_rounds(self) -> range:
        if self.game.totals_only:
            return range(substitutes.EARLIEST, self.length + 1)
        return rules.game.substitute_rounds(self.profile, self.result)

    @cached_property
    def seats(self) -> list[list[substitutes.Seat[models.Player]]]:
        shared = {seat.starter: seat for _, seat in self.shared}
        return [[shared.get(player) or substitutes.Seat(player) for player in side] for side in self.players]

    def players_in(self, round_number: int) -> list[list[models.Player]]:
        if not self.shared:
            return self.players
        return [[seat.in_round(round_number) for seat in side] for side in self.seats]

    @property
    def players_now(self) -> list[list[models.Player]]:
        """Those at the table in the open round, or at the end."""
        return self.players_in(self.result.open_round or self.length) if self.shared else self.players

    @property
    def title(self) -> str:
        return " against ".join(self.names) if len(self.names) == 2 else ", ".join(self.names)

    @property
    def has_partners(self) -> bool:
        return any(len(players) > 1 for players in self.players)

    @property
    def counts_for(self) -> list[list[models.Player]]:
        """Whom each seat's result goes to."""
        return [[seat.counts_for(self.length) for seat in side] for side in self.seats] if self.shared else self.players

    def dealer(self, round_number: int) -> models.Player:
        return seating.dealer(self.players_in(round_number), self.game.first_dealer, round_number)

    def place_of(self, starter_id: str) -> tuple[int, int] | None:
        """The side, and the seat in it."""
        places = {each.id: (side, at) for side, own in enumerate(self.players) for at, each in enumerate(own)}
        return places.get(starter_id)

    def side_of(self, player_id: str | None) -> int | None:
        """A player who has left, or is yet to sit down, is still on their side."""
        sides = ([player.id for seat in side for player in seat.players] for side in self.seats)
        return next((at for at, side in enumerate(sides) if player_id in side), None)


def load(game: models.Game) -> LoadedGame:
    return load_all([game])[0]


def load_all(games: Iterable[models.Game]) -> list[LoadedGame]:
    """Two queries, however many games, and a third if any has a substitute. Each game's version should come with it."""
    rows = list(games)
    ids = [row.id for row in rows]
    seats: dict[str, list[models.Seat]] = defaultdict(list)
    seated = models.Seat.objects.filter(game__in=ids).select_related("side", "player")
    for seat in seated.order_by("side__position", "position"):
        seats[seat.game_id].append(seat)
    tallies: dict[str, list[models.Tally]] = defaultdict(list)
    for tally in models.Tally.objects.filter(game__in=ids):
        tallies[tally.game_id].append(tally)
    shared = shared_seats([game for game, own in seats.items() if any(seat.shared for seat in own)])
    return [_loaded(row, seats[row.id], tallies[row.id], shared) for row in rows]


def shared_seats(games: Sequence[str]) -> dict[int, substitutes.Seat[models.Player]]:
    """Those of these games that change hands, by the id of their row."""
    if not games:
        return {}
    turns: dict[int, list[models.Turn]] = defaultdict(list)
    for turn in models.Turn.objects.filter(seat__game__in=games).select_related("player").order_by("from_round"):
        turns[turn.seat_id].append(turn)
    return {
        seat: substitutes.Seat(
            first.player,
            tuple((turn.from_round, turn.player) for turn in later),
            next((turn.player for turn in (first, *later) if turn.chosen), None),
        )
        for seat, (first, *later) in turns.items()
    }


def load_in_batches(ids: Iterable[str]) -> Iterator[LoadedGame]:
    """For more games than should be in memory at once. By id alone, or SQLite would walk the club's for each batch."""
    waiting = iter(ids)
    while some := list(islice(waiting, _GAMES_AT_ONCE)):
        found = models.Game.objects.prefetch_related("version").in_bulk(some)
        yield from load_all(found[key] for key in some if key in found)


def _loaded(
    row: models.Game,
    seats: Sequence[models.Seat],
    tallies: Sequence[models.Tally],
    shared: Mapping[int, substitutes.Seat[models.Player]],
) -> LoadedGame:
    def starter(seat: models.Seat) -> models.Player:
        return shared[seat.id].starter if seat.id in shared else seat.player

    sides = {seat.side_id: seat.side for seat in seats}
    return LoadedGame(
        row,
        list(sides.values()),
        [[starter(seat) for seat in seats if seat.side_id == side] for side in sides],
        {(tally.round, sides[tally.side_id].position): tally for tally in tallies},
        [(seat, shared[seat.id]) for seat in seats if seat.id in shared],
    )


def notes(loaded: LoadedGame, round_number: int) -> list[models.RoundNote]:
    """One for each side, blank where nothing was noted."""
    found = {note.side_id: note for note in models.RoundNote.objects.filter(round=round_number, side__in=loaded.sides)}
    return [found.get(side.id) or models.RoundNote(side=side, round=round_number) for side in loaded.sides]
