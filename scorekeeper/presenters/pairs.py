"""Partners and rivals, in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

import rules.standings
from rules.standings import Pair, Played, Record
from scorekeeper.models import Player
from scorekeeper.presenters.league_table import COLUMNS
from scorekeeper.queries.standings import Standings
from scorekeeper.transfer import standings as written


@dataclass(frozen=True)
class Partners:
    relation: ClassVar[str] = "with"
    columns: ClassVar[dict[str, str]] = {each: each for each in ("Games", "Wins %", "Average", "Margin")}
    heading: ClassVar[str] = "Won–lost"

    first: Player
    second: Player
    record: Record

    @property
    def cells(self) -> list[str]:
        return [COLUMNS[each](self.record) for each in self.columns.values()]

    @property
    def detail(self) -> str:
        return f"average {written.rounded(self.record.average)}"


class Rivals(Partners):
    """The record is the first player's."""

    relation = "against"
    columns: ClassVar[dict[str, str]] = {"Games": "Games", "Ahead %": "Wins %", "Margin": "Margin"}
    heading = "Ahead–behind"

    @property
    def detail(self) -> str:
        return f"margin {written.margin(self.record)}"


def partners(standings: Standings, of: Player | None = None) -> list[Partners]:
    """One player's, with that player first, or else everyone's."""
    found = {}
    for pair, record in rules.standings.partnerships(_games(standings, of)).items():
        if of is None or of.id in pair:
            a, b = sorted(pair, key=lambda each: (of is None or each != of.id, standings.players[each].key))
            found[a, b] = record
    return _in_order(standings, found, Partners)


def rivals(standings: Standings, of: Player | None = None) -> list[Partners]:
    """One player's, or else each pair once, with whoever is ahead first."""
    players = standings.players
    found = {
        (a, b): record
        for (a, b), record in rules.standings.head_to_head(_games(standings, of)).items()
        if (a == of.id if of else (record.won, players[b].key) > (record.lost, players[a].key))
    }
    return _in_order(standings, found, Rivals)


def _games(standings: Standings, of: Player | None) -> list[Played]:
    return [game for game in standings.games if game.team_of(of.id)] if of else standings.games


def _in_order(standings: Standings, records: Mapping[Pair, Record], kind: type[Partners]) -> list[Partners]:
    """The furthest ahead first, so that 9–3 stands above 1–0."""
    found = [kind(standings.players[a], standings.players[b], record) for (a, b), record in records.items()]
    found.sort(key=lambda each: (each.first.key, each.second.key))
    return sorted(
        found, key=lambda each: (each.record.lost - each.record.won, -each.record.win_share, -each.record.average)
    )
