"""Finds the games that a club lacks, and their places in its order of play."""

from collections import defaultdict
from datetime import date

from scorekeeper.events.base import Stored
from scorekeeper.events.games import Started
from scorekeeper.models import Club, Event, Game
from scorekeeper.queries.games import SHOWN
from scorekeeper.transfer.club import schema
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.schema import ClubFile


def already_here(file: ClubFile, club: Club, ids: Ids) -> dict[str, str]:
    """The club's id for each game that it has. A copy with another id is known by its start, or its row in a sheet."""
    rows = list(Game.objects.filter(SHOWN, club=club.id).values_list("id", "fingerprint"))
    by_id = {key: key for key, _ in rows}
    starts = Event.objects.filter(club=club.id, kind=Started.kind)
    by_start = {(row.at, _seating(row)): row.game_id for row in starts if row.game_id in by_id}
    started = {
        event.game: by_start.get((event.at, _seating(event)))
        for event in file.history
        if event.game and event.kind == Started.kind
    }
    here = {game.id: found for game in file.games if (found := ids.find(game.id, by_id) or started.get(game.id))}
    # Two rows of a sheet can be alike, so each of the club's games stands for one of the file's.
    matched, alike = set(here.values()), defaultdict(list)
    for key, fingerprint in rows:
        if fingerprint and key not in matched:
            alike[fingerprint].append(key)
    for game in file.games:
        if game.id not in here and alike.get(game.fingerprint):
            here[game.id] = alike[game.fingerprint].pop()
    return here


def _seating(start: Stored) -> tuple[tuple[str, ...], ...]:
    return tuple(side.players for side in Started.read(start).after.sides)


def later_by(games: list[schema.Game], club: Club) -> dict[date | None, int]:
    """On a day when a place in the order of play is taken, the new games follow the club's own."""
    taken: dict[date | None, set[int]] = defaultdict(set)
    for day, order in Game.objects.filter(club=club.id).values_list("date", "order"):
        taken[day].add(order)
    return {day: max(taken[day]) + 1 for day in {game.date for game in games if game.order in taken[game.date]}}
