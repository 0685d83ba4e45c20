"""The games that a club holds, reduced to what a sheet can say of them. Their stored scores are read, for speed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from scorekeeper.models import Club, Game, Seat, Tally
from scorekeeper.queries import seasons
from scorekeeper.transfer.sheets.names import Teams

_GAMES_AT_ONCE = 500


class Held(NamedTuple):
    id: str
    date: date | None
    teams: Teams
    """The keys of those whom the game counts for."""
    rounds: tuple[tuple[int, ...], ...]
    friendly: bool
    note: str
    season: str
    """Its name's key."""


def load(club: Club, ids: Iterable[str]) -> Iterator[Held]:
    """In the order given. A game with no score yet is left out."""
    waiting = iter(ids)
    every = seasons.of_club(club)
    while some := list(islice(waiting, _GAMES_AT_ONCE)):
        teams: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
        for game_id, side, key in Seat.objects.filter(game__in=some).values_list("game", "side", "player__key"):
            teams[game_id][side].append(key)
        scores: dict[str, dict[int, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))
        tallies = Tally.objects.filter(game__in=some, counted=True)
        for game_id, number, side, score in tallies.values_list("game", "round", "side", "score"):
            scores[game_id][number][side] = score
        games = Game.objects.only("date", "friendly", "note", "season", "after").in_bulk(some)
        for game in (games[game_id] for game_id in some if game_id in games and game_id in scores):
            sides, own, season = teams[game.id], scores[game.id], seasons.of_game(every, game)
            yield Held(
                game.id,
                game.date,
                tuple(map(frozenset, sides.values())),
                tuple(tuple(own[number].get(side, 0) for side in sides) for number in range(1, max(own) + 1)),
                game.friendly,
                game.note,
                season.key if season else "",
            )
