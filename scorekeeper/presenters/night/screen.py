"""What a night's big screen shows, at its own address or the club's."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from scorekeeper.models import Member, Night
from scorekeeper.presenters.night import frame, tables
from scorekeeper.presenters.night.results import Results
from scorekeeper.presenters.night.seating import SeatingList, are_long
from scorekeeper.queries import games, loading, nights
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.nights import LoadedNight


@dataclass(frozen=True)
class Screen:
    loaded: LoadedNight

    @property
    def number(self) -> int:
        return self.loaded.current

    @property
    def tables(self) -> list[LoadedGame]:
        return self.loaded.tables(self.number)

    @cached_property
    def phase(self) -> Literal["here", "seating", "scores", "results"]:
        if not self.loaded.games:
            return "here"
        if not self.loaded.still_playing(self.number):
            return "results"
        return "scores" if self._have_sat_down else "seating"

    @property
    def _have_sat_down(self) -> bool:
        """One quick table must not take the seating from people who are still looking for theirs."""
        scored = [each for each in self.tables if each.tallies]
        if len(scored) * 2 > len(self.tables):
            return True
        # A game that was drawn beforehand may have no clock, and its other tables may all be on paper.
        long_at_it = any(not each.game.totals_only and len(each.result.rounds) > 1 for each in scored)
        return bool(scored) and (long_at_it or nights.is_dealt(self.loaded.night, self.number))

    @cached_property
    def seating(self) -> SeatingList:
        return SeatingList(self.loaded, [self.number])

    @cached_property
    def results(self) -> Results:
        return Results(self.loaded)

    @property
    def resting(self) -> str:
        return ", ".join(player.name for player in self.loaded.resting(self.number))

    @property
    def still_playing(self) -> str:
        return tables.still_playing(self.loaded, self.number)

    @property
    def has_long_names(self) -> bool:
        return are_long([each.player for each in self.loaded.attendance])

    @cached_property
    def other_games(self) -> list[LoadedGame]:
        """Those that the club is playing beside the night."""
        night = self.loaded.night
        if not nights.is_tonight(night):
            return []
        every = loading.load_all(games.in_play(night.club).exclude(night=night).reverse())
        return [each for each in every if is_at_a_table(each)]


def is_at_a_table(loaded: LoadedGame) -> bool:
    """Another night's game with no score is yet to be played, or was played on paper."""
    return loaded.game.night_id is None or bool(loaded.tallies)


def unrecorded(night: Night) -> tuple[object, ...]:
    """What changes the screen with no event in the club's history: a tick, and the passing of time."""
    return night.id, night.revision, nights.is_dealt(night, night.started)


def context(member: Member, loaded: LoadedNight) -> dict[str, object]:
    """For `templates/club/big_screen.html`."""
    return frame.context(member, loaded) | {"screen": Screen(loaded)}
