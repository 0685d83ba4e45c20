"""The players' table: its columns, its pages, and each player's recent results."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.core.paginator import Page, Paginator

from rules.standings import Record
from rules.words import counted, listed, number
from scorekeeper.models import Player
from scorekeeper.queries.standings import Line, Standings
from scorekeeper.transfer import standings as written

RECENT = 5
ROWS_A_PAGE, _ORPHANS = 30, 5
# What fits on paper: larger type for a few players, and recent results beside short names.
_HANDFUL, _SHORT_NAME, _LONG_NAME = 14, 12, 17

COLUMNS: dict[str, Callable[[Record], str]] = {
    "Games": lambda record: number(record.games),
    "Won": lambda record: number(record.won),
    "Lost": lambda record: number(record.lost),
    "Tied": lambda record: number(record.tied),
    "Wins %": written.share,
    "Points": lambda record: number(record.points),
    "Average": lambda record: written.rounded(record.average),
    "Margin": written.margin,
}


@dataclass(frozen=True)
class Row:
    line: Line
    recent: list[str]
    cells: list[str]
    figure: str
    by_tie_break: bool
    """Someone with the same figure has another rank."""

    @property
    def detail(self) -> str:
        record = self.line.standing.record
        return f"avg {written.rounded(record.average)}" if self.by_tie_break else won_of(record)

    @property
    def has_long_name(self) -> bool:
        return len(self.line.player.name) > _LONG_NAME


def won_of(record: Record) -> str:
    """A tie is half a win, as it is in the share."""
    return f"won {written.halves(record.wins)} of {number(record.games)}"


def recent_results(standings: Standings) -> dict[str, list[str]]:
    """Each player's last few outcomes, the latest last."""
    found: dict[str, list[str]] = {line.player.id: [] for line in standings.lines}
    wanted = sum(min(line.standing.record.games, RECENT) for line in standings.lines)
    for game in reversed(standings.games):
        for team in game.teams:
            for player in team.players:
                if len(found[player]) < RECENT:
                    found[player].insert(0, team.outcome)
                    wanted -= 1
        if not wanted:
            break
    return found


def _pages(standings: Standings) -> "Paginator[Line]":
    return Paginator(standings.lines, ROWS_A_PAGE, orphans=_ORPHANS)


def page_of(standings: Standings, player: Player) -> int:
    at = next((at for at, line in enumerate(standings.lines) if line.player == player), 0)
    return min(at // ROWS_A_PAGE + 1, _pages(standings).num_pages)


@dataclass(frozen=True)
class Table:
    """It has every row whatever the page, since paper shows them all."""

    standings: Standings
    page_number: str | None = None
    viewer: str | None = None
    """The player whose phone this is."""

    @property
    def heading(self) -> str:
        return written.heading(self.standings.ranking)

    @cached_property
    def headings(self) -> list[str]:
        """Of the columns before the one that ranks."""
        return [each for each in COLUMNS if each != self.heading]

    @cached_property
    def rows(self) -> list[Row]:
        recent = recent_results(self.standings)
        places = {(line.standing.figure, line.standing.rank) for line in self.standings.lines if line.standing.rank}
        ranks_with = Counter(figure for figure, _ in places)
        return [
            Row(
                line,
                recent[line.player.id],
                [COLUMNS[each](line.standing.record) for each in self.headings],
                written.figure(line.standing, self.standings.ranking),
                bool(line.standing.rank) and ranks_with[line.standing.figure] > 1,
            )
            for line in self.standings.lines
        ]

    @cached_property
    def page(self) -> "Page[Line]":
        return _pages(self.standings).get_page(self.page_number)

    @cached_property
    def on_screen(self) -> set[str | None]:
        """A phone's own player is on every page."""
        return {self.viewer, *(line.player.id for line in self.page)}

    @property
    def is_a_handful(self) -> bool:
        return len(self.rows) <= _HANDFUL

    @property
    def has_short_names(self) -> bool:
        return all(len(row.line.player.name) <= _SHORT_NAME for row in self.rows)

    @property
    def mixes(self) -> str:
        return listed(self.standings.mixes)

    @property
    def unranked(self) -> str:
        """On paper a row has no room to say why."""
        if all(line.standing.rank for line in self.standings.lines):
            return ""
        if (minimum := self.standings.ranking.minimum) > 1:
            return f"Guests have no rank, nor has anyone with fewer than {counted(minimum, 'game')}."
        return "Guests have no rank."
