"""Partners and rivals, in order."""

from collections.abc import Mapping

from rules.standings import Pair, Record
from scorekeeper.models import Player
from scorekeeper.queries.standings import Standings


def pairs(standings: Standings, records: Mapping[Pair, Record]) -> list[tuple[Player, Player, Record]]:
    """The furthest ahead first, so that 9–3 stands above 1–0."""
    found = [(standings.players[a], standings.players[b], record) for (a, b), record in records.items()]
    found.sort(key=lambda each: (each[0].key, each[1].key))
    return sorted(found, key=lambda each: (each[2].lost - each[2].won, -each[2].win_share, -each[2].average))
