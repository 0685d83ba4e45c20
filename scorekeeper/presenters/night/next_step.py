"""What the organiser does next."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.utils import timezone

from rules import draw, limits
from rules.words import counted, listed
from scorekeeper.presenters.night import tables
from scorekeeper.queries import nights
from scorekeeper.queries.nights import LoadedNight

_JUST_NOW = timedelta(minutes=5)
_TABLES_SPELT_OUT = 5


@dataclass(frozen=True)
class NextStep:
    loaded: LoadedNight

    @property
    def number(self) -> int:
        """The game to draw or to start."""
        return self.loaded.started + 1

    @property
    def is_planned(self) -> bool:
        return self.number <= self.loaded.length

    @property
    def is_possible(self) -> bool:
        return self.number <= limits.NIGHT_GAMES

    @property
    def is_drawn(self) -> bool:
        return self.number in self.loaded.games

    @property
    def is_the_slips(self) -> bool:
        """No game is left to draw, and a table of the last has no score."""
        waiting = self.loaded.still_playing(self.loaded.started)
        return not (self.is_planned or self.loaded.night.called_off or all(map(nights.has_begun, waiting)))

    @cached_property
    def unseated(self) -> tables.Comings | None:
        return tables.unseated(self.loaded)

    @property
    def stamp(self) -> str:
        return self.loaded.stamp(self.number)

    @cached_property
    def comings(self) -> tables.Comings | None:
        return tables.comings(self.loaded, self.number) if self.is_drawn else None

    @property
    def still_playing(self) -> str:
        return tables.still_playing(self.loaded, self.loaded.started)

    @property
    def being_scored(self) -> bool:
        """A table on paper may have finished long ago, but one with a phone has not."""
        return any(map(nights.has_begun, self.loaded.still_playing(self.loaded.started)))

    @property
    def is_too_soon(self) -> bool:
        """It may be a player's slip, or a second tap on the button that drew the last game."""
        since = self.loaded.night.started_at
        unscored = self.loaded.started and not any(map(nights.has_begun, self.loaded.tables(self.loaded.started)))
        return self.being_scored or bool(unscored and since and timezone.now() - since < _JUST_NOW)

    @property
    def tables(self) -> str:
        """ "3 tables: 4, 4 and 6", for those who are here. Empty for too few."""
        if len(self.loaded.here) < 2:
            return ""
        sizes = list(map(sum, self._shapes(self.loaded.night.format.rest)[0]))
        if len(sizes) == 1 or len(set(sizes)) == 1:
            return f"{counted(len(sizes), 'table')} of {sizes[0]}"
        if len(sizes) <= _TABLES_SPELT_OUT:
            return f"{len(sizes)} tables: {listed(map(str, sizes))}"
        return f"{len(sizes)} tables: {listed(f'{sizes.count(size)} of {size}' for size in dict.fromkeys(sizes))}"

    @property
    def odd_ones(self) -> int:
        """How many would sit out, if the odd ones did."""
        return self._shapes(rest=True)[1] if len(self.loaded.here) > 1 else 0

    def _shapes(self, rest: bool) -> tuple[tuple[tuple[int, ...], ...], int]:
        return draw.shapes(len(self.loaded.here), rest=rest, fixed_pairs=self.loaded.night.format.fixed_pairs)
