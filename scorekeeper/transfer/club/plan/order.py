"""The places of a file's new games in a club's order of play."""

from collections import defaultdict
from datetime import date

from scorekeeper.models import Club, Game
from scorekeeper.transfer.club import schema


def later_by(games: list[schema.Game], club: Club) -> dict[date | None, int]:
    """On a day when a place in the order of play is taken, the new games follow the club's own."""
    taken: dict[date | None, set[int]] = defaultdict(set)
    for day, order in Game.objects.filter(club=club.id).values_list("date", "order"):
        taken[day].add(order)
    return {day: max(taken[day]) + 1 for day in {game.date for game in games if game.order in taken[game.date]}}
