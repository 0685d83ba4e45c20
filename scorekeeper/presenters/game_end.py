"""The end of a game: who won, and how."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.dateformat import format as format_date

from rules.words import listed, number
from scorekeeper.presenters import charts
from scorekeeper.queries.loading import LoadedGame


@dataclass(frozen=True)
class GameEnd:
    """For a finished game."""

    loaded: LoadedGame

    @property
    def headline(self) -> str:
        winners = self.loaded.result.winners
        names = listed(self.loaded.names[side] for side in winners)
        if len(winners) > 1:
            return f"{names} share the win"
        return f"{names} wins" if len(self.loaded.players[winners[0]]) == 1 else f"{names} win"

    @property
    def margin(self) -> str:
        """Follows the headline."""
        return f"by {number(lead)}" if (lead := self.loaded.result.lead) else ""

    @cached_property
    def _totals(self) -> dict[int, tuple[int, ...]]:
        """After each round that counted."""
        return {each.number: each.totals for each in self.loaded.result.rounds if each.counted}

    @property
    def story(self) -> str:
        if len(self.loaded.result.winners) > 1 or len(self._totals) < 2:
            return ""
        (side,) = self.loaded.result.winners
        behind = {after: max(totals) - totals[side] for after, totals in self._totals.items()}
        worst = max(behind, key=behind.__getitem__)
        return f"from {number(behind[worst])} behind after round {worst}" if behind[worst] else "never behind"

    @cached_property
    def race(self) -> charts.Race | None:
        if len(self._totals) < 2:
            return None
        series = [
            (name, [0, *(totals[side] for totals in self._totals.values())])
            for side, name in enumerate(self.loaded.names)
        ]
        return charts.race(series, ["", *map(str, self._totals)])

    def as_message(self, club: str, changes: list[str]) -> str:
        """Plain lines, for a text message or a group chat."""
        game, totals = self.loaded.game, self.loaded.result.totals
        when = f"{club}, {format_date(game.date, 'D j M Y')}" if game.date else club
        result = ", ".join(filter(None, [f"{self.headline} {self.margin}".strip(), self.story]))
        best_first = sorted(zip(self.loaded.names, totals, strict=True), key=lambda each: -each[1])
        scores = [f"{name}: {number(total)}" for name, total in best_first]
        return "\n".join(filter(None, [when, f"{result}.", *scores, game.note, *changes]))
