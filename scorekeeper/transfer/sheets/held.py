"""The games that a club holds, reduced to what a sheet can say of them. Their stored scores are read, for speed."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from scorekeeper.models import Club, Game
from scorekeeper.queries import seasons
from scorekeeper.transfer import recognise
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
    keys = dict(club.players.values_list("id", "key"))
    while some := list(islice(waiting, _GAMES_AT_ONCE)):
        scores = {each.id: each for each in recognise.held(Game.objects.filter(pk__in=some)) if each.length}
        games = Game.objects.only("date", "friendly", "note", "season", "after").in_bulk(some)
        for game in (games[game_id] for game_id in some if game_id in games and game_id in scores):
            own, season = scores[game.id].renamed(keys.__getitem__), seasons.of_game(every, game)
            rounds = tuple(zip(*own.columns, strict=True))
            yield Held(game.id, game.date, own.teams, rounds, game.friendly, game.note, season.key if season else "")
