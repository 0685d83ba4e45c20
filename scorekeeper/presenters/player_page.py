"""One player's season, or their whole time."""

from dataclasses import dataclass
from functools import cached_property

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.dateformat import format as format_date

from rules.standings import Played, Team
from rules.words import number
from scorekeeper.presenters import charts, pairs
from scorekeeper.presenters.league_table import COLUMNS, RECENT, won_of
from scorekeeper.queries.standings import Line, Standings
from scorekeeper.transfer import standings as written

_FORM_GAMES, _BEST_PAIRS = 10, 3


@dataclass(frozen=True)
class Career:
    standings: Standings
    line: Line

    @cached_property
    def _own(self) -> list[tuple[Played, Team]]:
        return [(game, team) for game in self.standings.games if (team := game.team_of(self.line.player.id))]

    @property
    def place(self) -> str:
        standing = self.line.standing
        if standing.rank is None:
            return ""
        return f"Joint {ordinal(standing.rank)}" if standing.shared else str(ordinal(standing.rank))

    @property
    def figure(self) -> str:
        return written.figure(self.line.standing, self.standings.ranking)

    @property
    def detail(self) -> str:
        return won_of(self.line.standing.record)

    @property
    def ranked(self) -> int:
        """How many players have a rank."""
        return sum(line.standing.rank is not None for line in self.standings.lines)

    @property
    def recent(self) -> list[str]:
        return [team.outcome for _, team in self._own[-RECENT:]]

    @property
    def recent_games(self) -> list[str]:
        return [game.id for game, _ in self._own[-RECENT:]]

    @property
    def figures(self) -> dict[str, str]:
        record = self.line.standing.record
        return {heading: figure(record) for heading, figure in COLUMNS.items() if heading != "Games"} | {
            "Best game": number(record.best(1)),
            "Rating": number(self.standings.ratings[self.line.player.id]),
        }

    @cached_property
    def partners(self) -> list[pairs.Partners]:
        return pairs.partners(self.standings, self.line.player)[:_BEST_PAIRS]

    @cached_property
    def rivals(self) -> list[pairs.Partners]:
        """The toughest first."""
        every = pairs.rivals(self.standings, self.line.player)
        return [each for each in reversed(every) if each.record.lost][:_BEST_PAIRS]

    @cached_property
    def form(self) -> charts.Chart | None:
        last = self._own[-_FORM_GAMES:]
        if len(last) < 2:
            return None
        style = charts.date_style([game.date for game, _ in last])
        labels = [
            format_date(game.date, style) if game.date else f"Game {at}"
            for at, (game, _) in enumerate(last, len(self._own) - len(last) + 1)
        ]
        return charts.lines([(self.line.player.name, [team.total for _, team in last])], labels)
