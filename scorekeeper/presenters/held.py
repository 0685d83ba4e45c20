"""The question that a phone's held change puts on a scoreboard."""

from dataclasses import dataclass

from rules.scoring import Breakdown, breakdown, differing
from scorekeeper.models import Arrival
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.pad import changes, people
from scorekeeper.services.pad.changes import Count, Start
from scorekeeper.services.pad.weighing import Weighed, weigh


@dataclass(frozen=True)
class SecondGame:
    arrival: Arrival
    teams: list[tuple[str, int]]
    """Each with its total."""
    rounds: int


@dataclass(frozen=True)
class HeldCount:
    arrival: Arrival
    count: Count
    weighed: Weighed
    name: str
    sent: Breakdown
    saved: Breakdown | None
    more: int

    @property
    def differ(self) -> set[str]:
        return differing(self.sent, self.saved) if self.saved else set()


def of(loaded: LoadedGame) -> dict[str, SecondGame | HeldCount]:
    """The first question, under its template's name for it."""
    rows = list(loaded.game.arrivals.filter(held=True).order_by("id")) if loaded.game.has_question else []
    if not rows:
        return {}
    own = [(row, changes.of(row)) for row in rows if row.sent_as == rows[0].sent_as]
    counts = [(row, change) for row, change in own if isinstance(change, Count)]
    for row, start in own:
        if isinstance(start, Start):
            return {"second_game": _second_game(loaded, row, [count for _, count in counts])}
    weighed = [(row, count, weigh(loaded, count, row.answers)) for row, count in counts]
    # A count that only waits for an earlier round is asked about last.
    row, count, found = min(weighed, key=lambda each: each[2].question == "not open")
    named = " & ".join(person.name for person in count.players)
    saved = None if found.side is None else loaded.scorecard.entries(count.round)[found.side]
    lines = breakdown(loaded.profile, found.tally, count.round)
    theirs = breakdown(loaded.profile, saved, count.round) if saved else None
    name = named if found.side is None else loaded.names[found.side]
    return {"held": HeldCount(row, count, found, name, lines, theirs, len(rows) - 1)}


def _second_game(loaded: LoadedGame, row: Arrival, counts: list[Count]) -> SecondGame:
    scores = {(count.round, people.side_of(loaded, count)): count.score for count in counts}
    teams = [
        (name, sum(score for (_, at), score in scores.items() if at == side)) for side, name in enumerate(loaded.names)
    ]
    return SecondGame(row, teams, max((count.round for count in counts), default=0))
