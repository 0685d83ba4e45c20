"""The end of a round, to be read aloud at the table."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from rules.game import ScoredRound
from rules.words import listed, number
from scorekeeper.events.counts import Counted
from scorekeeper.presenters.history import Told
from scorekeeper.queries.loading import LoadedGame

# Long enough for a phone that was asleep during the count to be picked up.
STILL_NEWS = timedelta(minutes=3)


@dataclass(frozen=True)
class Score:
    name: str
    points: int | None
    total: int
    went_out: bool


@dataclass(frozen=True)
class RoundEnd:
    number: int
    lead: str
    scores: list[Score]
    nobody_out: bool
    """Said aloud, since it may be a tick that was forgotten. A bare total doesn't tell."""


def round_end(loaded: LoadedGame, last: Told | None) -> RoundEnd | None:
    """Only while the count that completed the round is the last change, so never over a correction or an undo."""
    if last is None or not isinstance(count := last.typed, Counted) or None not in count.before.values():
        return None
    if last.event.undoes_id or timezone.now() - last.event.at > STILL_NEWS or loaded.game.from_paper:
        return None
    if loaded.result.open_round != count.round + 1 or loaded.result.half_counted:
        return None
    scored = loaded.result.rounds[count.round - 1]
    entries = loaded.scorecard.entries(count.round)
    scores = [
        Score(loaded.names[side], scored.scores[side], scored.totals[side], bool(tally and tally.went_out))
        for side, tally in enumerate(entries)
    ]
    nobody_out = all(tally and tally.total is None and not tally.went_out for tally in entries)
    return RoundEnd(count.round, _lead(loaded, scored), scores, nobody_out)


def _lead(loaded: LoadedGame, scored: ScoredRound) -> str:
    leaders = loaded.result.leaders
    if len(leaders) == len(loaded.sides):
        return f"All level at {number(max(scored.totals))}"
    if len(leaders) > 1:
        return f"{listed(loaded.names[side] for side in leaders)} share the lead"
    (side,) = leaders
    before = list(loaded.result.totals_before(scored.number))
    led_before = before.pop(side) > max(before)
    name, by, alone = loaded.names[side], number(loaded.result.lead), len(loaded.players[side]) == 1
    if led_before:
        return f"{name} still leads, by {by}" if alone else f"{name} still lead, by {by}"
    return f"{name} takes the lead by {by}" if alone else f"{name} take the lead by {by}"
