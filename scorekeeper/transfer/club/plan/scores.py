"""A file's games as the rules score them, for comparing with a club's."""

from collections.abc import Iterable
from datetime import date

import rules.game
from rules.standings import Played, Team
from scorekeeper.transfer.club import schema
from scorekeeper.transfer.club.schema import ClubFile
from scorekeeper.transfer.recognise import Scores
from scorekeeper.transfer.sheets.game import HALF, SheetGame


class Scorer:
    def __init__(self, file: ClubFile) -> None:
        self._rules = {each.id: each.rules for each in file.versions}
        self._names = {each.id: each.name for each in file.players}

    def _scorecard(self, game: schema.Game) -> rules.game.Game:
        counts = [{each.round: each.counts for each in side.tallies} for side in game.sides]
        last = max((number for own in counts for number in own), default=0)
        sides = tuple(rules.game.Side(side.players, shared=side.shared) for side in game.sides)
        rounds = tuple(tuple(own.get(number) for own in counts) for number in range(1, last + 1))
        return rules.game.Game(self._rules[game.version], sides, rounds, game.ended)

    def scores(self, game: schema.Game) -> Scores:
        """With the file's own ids for its players."""
        return Scores.of(game.id, game.date, self._scorecard(game), copied=game.from_paper, whole=game.totals_only)

    def in_a_workbook(self, game: Scores) -> str:
        """The half of a fingerprint that says which game it is. The games export labels each game with its id."""
        sides = tuple(rules.game.Side(tuple(self._names[each] for each in team)) for team in game.teams)
        return SheetGame("", game.id, game.date, sides, tuple(zip(*game.columns, strict=True))).fingerprint[:HALF]

    def played(self, games: Iterable[schema.Game]) -> list[Played]:
        """Those that count toward standings, in the order of play."""
        found = []
        for game in sorted(games, key=lambda game: (game.date or date.min, game.order, game.id)):
            if game.deleted or game.friendly or not (result := rules.game.play(self._scorecard(game))).finished:
                continue
            teams = (
                Team(tuple(team), result.totals[at], result.outcome(at) or "")
                for at, team in enumerate(self.scores(game).teams)
            )
            found.append(Played(game.id, game.date, tuple(teams), game.version))
        return found

    def title(self, game: schema.Game) -> str:
        names = [side.name or " & ".join(self._names[each] for each in side.players) for side in game.sides]
        return " against ".join(names) if len(names) == 2 else ", ".join(names)
