"""A club's finished games, replayed under other rules. Nothing is written."""

from dataclasses import dataclass, field, replace

from django.db.models import Exists, OuterRef, Q, QuerySet

import rules.profile
from rules.replay import Replay
from rules.standings import Team
from scorekeeper.models import Club, Game, Profile, Tally
from scorekeeper.queries import games, loading, seasons
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.progress import Progress, unwatched, watched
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
    other_totals: int = 0
    other_winners: int = 0
    needs_more_rounds: int = 0
    unsure: Unsure = field(default_factory=Unsure)
    standings: Standings | None = None
    lines: list[Line] = field(default_factory=list)
    """Today's season, or all time, as it would stand."""
    _with_other_winners: list[Replayed] = field(default_factory=list)
    _with_other_totals: list[Replayed] = field(default_factory=list)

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
        return (self._with_other_winners + self._with_other_totals)[:MOST_LISTED]

    def add(self, replayed: Replayed) -> None:
        """Only the games that may be listed are kept."""
        replay = replayed.replay
        self.other_winners += replay.other_winner
        self.needs_more_rounds += replay.needs_more_rounds
        self.unsure.add(replayed.loaded, replay)
        if replayed.other_totals:
            self.other_totals += 1
            alike = self._with_other_winners if replay.other_winner else self._with_other_totals
            if len(alike) < MOST_LISTED:
                alike.append(replayed)


@dataclass(frozen=True)
class Question:
    """The games of one set, or all, under `values`. The standings hold the other games as they were played."""

    club: Club
    values: rules.profile.Profile
    profile: Profile | None = None
    every_set: bool = False

    @property
    def _finished(self) -> QuerySet[Game]:
        return games.kept(self.club).filter(status=Game.Status.FINISHED)

    @property
    def _asked(self) -> QuerySet[Game]:
        one_set = self.profile and not self.every_set
        return self._finished.filter(version__profile=self.profile) if one_set else self._finished

    @property
    def to_replay(self) -> QuerySet[Game]:
        """An old sheet's totals and a slip stand under any rules, and they are most of a long past."""
        counted = Tally.objects.filter(game=OuterRef("pk")).exclude(counts__has_key="total")
        return self._asked.filter(~Q(ended="recorded") | Exists(counted))

    @one_moment()
    def answer(self, progress: Progress = unwatched) -> WhatIf:
        club, found = self.club, WhatIf(games=self._asked.count())
        if self.profile:
            found.in_other_sets = self._finished.exclude(version__profile=self.profile).count()
            found.left_out = 0 if self.every_set else found.in_other_sets
        standing = self._asked.exclude(pk__in=self.to_replay.order_by().values("id"))
        found.unsure.total_only = Tally.objects.filter(game__in=standing.order_by().values("id")).count()
        ids, teams = list(self.to_replay.values_list("id", flat=True)), {}
        for loaded in watched(loading.load_in_batches(ids), len(ids), progress):
            found.add(replayed := Replayed(loaded, Replay(loaded.scorecard, self.values)))
            teams[loaded.game.id] = _teams(replayed)
        found.standings = now = Standings(club, current_season(club, seasons.of_club(club)))
        if not now.games:
            found.standings = now = Standings(club, None)
        found.lines = now.against(
            [game._replace(teams=teams.get(game.id, game.teams)) for game in now.games], now.games
        )
        return found


def _teams(replayed: Replayed) -> tuple[Team, ...]:
    """With fewer rounds, a seat that changed hands may count for someone else."""
    result = replace(replayed.replay.after, finished=True)
    played = sum(each.counted for each in result.rounds)
    return tuple(
        Team(tuple(seat.counts_for(played).id for seat in seats), result.totals[at], result.outcome(at) or "")
        for at, seats in enumerate(replayed.loaded.seats)
    )
