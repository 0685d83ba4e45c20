"""A club's finished games, replayed under other rules. Nothing is written."""

from dataclasses import dataclass, field, replace

import rules.profile
from rules.replay import Replay
from rules.standings import Played, Team
from scorekeeper.models import Club, Game, Profile
from scorekeeper.queries import games, loading, seasons
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.snapshot import one_moment
from scorekeeper.queries.standings import Line, Standings, current_season
from scorekeeper.queries.unsure import Unsure

_SHORT_TABLE, _TOP = 12, 3
MOST_LISTED = 30


@dataclass(frozen=True)
class Replayed:
    loaded: LoadedGame
    replay: Replay

    @property
    def unsure(self) -> Unsure:
        found = Unsure(one_game=True)
        found.add(self.loaded, self.replay)
        return found

    @property
    def other_totals(self) -> bool:
        return self.replay.before.totals != self.replay.after.totals

    @property
    def teams(self) -> list[dict[str, object]]:
        before, after = self.replay.before, self.replay.after
        return [
            {
                "name": name,
                "before": before.totals[side],
                "after": after.totals[side],
                "won": side in before.winners,
                "would_win": before.finished and side in after.leaders,
            }
            for side, name in enumerate(self.loaded.names)
        ]


@dataclass
class WhatIf:
    games: int = 0
    in_other_sets: int = 0
    """Finished games under other rules than the set that was asked about."""
    left_out: int = 0
    """Those games, unless every set was asked for."""
    other_totals: list[Replayed] = field(default_factory=list)
    other_winners: int = 0
    needs_more_rounds: int = 0
    unsure: Unsure = field(default_factory=Unsure)
    standings: Standings | None = None
    lines: list[Line] = field(default_factory=list)
    """Today's season, or all time, as it would stand."""

    @property
    def shown_lines(self) -> list[Line]:
        """In a long table, the top and those who would move."""
        if len(self.lines) <= _SHORT_TABLE:
            return self.lines
        return [line for at, line in enumerate(self.lines) if at < _TOP or line.moved]

    @property
    def lines_hidden(self) -> int:
        return len(self.lines) - len(self.shown_lines)

    @property
    def anyone_moves(self) -> bool:
        return any(line.moved for line in self.lines)

    @property
    def listed(self) -> list[Replayed]:
        """Other winners first."""
        return sorted(self.other_totals, key=lambda each: not each.replay.other_winner)[:MOST_LISTED]


@one_moment()
def what_if(
    club: Club, values: rules.profile.Profile, profile: Profile | None = None, every_set: bool = False
) -> WhatIf:
    """Replays the games of one set, or all. The standings hold the other games as they were played."""
    found, finished = WhatIf(), games.kept(club).filter(status=Game.Status.FINISHED)
    if profile:
        found.in_other_sets = finished.exclude(version__profile=profile).count()
        if not every_set:
            found.left_out, finished = found.in_other_sets, finished.filter(version__profile=profile)
    replays: dict[str, Replayed] = {}
    for loaded in loading.load_all(finished):
        replay = Replay(loaded.scorecard, values)
        found.games += 1
        found.other_winners += replay.other_winner
        found.needs_more_rounds += replay.needs_more_rounds
        found.unsure.add(loaded, replay)
        replays[loaded.game.id] = each = Replayed(loaded, replay)
        if each.other_totals:
            found.other_totals.append(each)
    found.standings = now = Standings(club, current_season(club, seasons.of_club(club)))
    if not now.games:
        found.standings = now = Standings(club, None)
    found.lines = now.against([_as_replayed(game, replays.get(game.id)) for game in now.games], now.games)
    return found


def _as_replayed(game: Played, replayed: Replayed | None) -> Played:
    """With fewer rounds, a seat that changed hands may count for someone else."""
    if replayed is None:
        return game
    result = replace(replayed.replay.after, finished=True)
    played = sum(each.counted for each in result.rounds)
    teams = (
        Team(tuple(seat.counts_for(played).id for seat in seats), result.totals[at], result.outcome(at) or "")
        for at, seats in enumerate(replayed.loaded.seats)
    )
    return game._replace(teams=tuple(teams))
