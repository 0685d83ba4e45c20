"""Saving many tables' slips at once."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self

from django.db import transaction

from rules.reading import Value
from scorekeeper.events.slips import Scores, SlipTyped
from scorekeeper.models import Night
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import slip
from scorekeeper.services.nights import tables
from scorekeeper.services.writes import Sender, Write, lock_night

Clash = Literal["", "removed", "seats", "slip", "taken back", "counted", "ended"]


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:10]


class Seen(Value):
    """A table as the grid showed it."""

    seats: str = ""
    scores: str = ""
    totals: tuple[int, ...] = ()
    """Its slip's, if it had one."""
    title: str = ""

    @classmethod
    def of(cls, loaded: LoadedGame) -> Self:
        scores, seats = Scores.stored(loaded), [sorted(player.id for player in side) for side in loaded.players]
        return cls(seats=_digest(seats), scores=_digest(scores), totals=scores.totals, title=loaded.title)

    @property
    def stamp(self) -> str:
        return self.seats + self.scores


@dataclass(frozen=True)
class Slip:
    totals: tuple[int, ...]
    """Empty takes the slip back."""
    seen: Seen
    in_spite_of: str = ""
    """The `stamp` of the table that the person was shown afterwards, and chose to replace."""

    def wanted(self, now: Seen) -> tuple[int, ...]:
        """A box that was left as it was follows another phone's correction."""
        if not len(self.totals) == len(self.seen.totals) == len(now.totals) or now.seats != self.seen.seats:
            return self.totals
        boxes = zip(self.totals, self.seen.totals, now.totals, strict=True)
        return tuple(theirs if typed == shown else typed for typed, shown, theirs in boxes)

    def clash(self, loaded: LoadedGame) -> Clash:
        """What has happened at the table since the grid was drawn, that saving this would write over."""
        now, seen = Seen.of(loaded), self.seen
        if now.seats != seen.seats:
            return "seats"
        if now.scores == seen.scores or Scores.stored(loaded) == Scores.of_a_slip(self.wanted(now)):
            return ""
        if len(self.totals) == len(seen.totals) == len(now.totals) > 0:
            boxes = zip(self.wanted(now), seen.totals, now.totals, strict=True)
            return "" if all(theirs in (wanted, shown) for wanted, shown, theirs in boxes) else "slip"
        if loaded.tallies:
            return "slip" if now.totals else "counted"
        return "ended" if loaded.game.ended else "taken back"


class Overtaken(Exception):
    """A table has changed, and the person has not chosen between that and what they typed."""


@transaction.atomic
def save(*, night: Night, slips: Mapping[str, Slip], by: Sender) -> int:
    """All or nothing. `slips` is by game id. Returns how many tables changed. Raises Overtaken."""
    games = {each.game.id: each for each in tables.lock(lock_night(night)).every_table}
    changed = 0
    for game_id, typed in slips.items():
        # A key repeats only its latest event, so each table has its own.
        own = replace(by, key=by.key and f"{by.key[:27]}-{game_id}")
        write = Write(own, SlipTyped, game_id, typed.totals, typed.seen.stamp, typed.in_spite_of)
        if write.already_made():
            continue
        if (loaded := games.get(game_id)) is None:
            raise Overtaken
        now = Seen.of(loaded)
        if typed.clash(loaded) and typed.in_spite_of != now.stamp:
            raise Overtaken
        if (scores := Scores.of_a_slip(typed.wanted(now))) != Scores.stored(loaded):
            slip.put(loaded, scores, write)
            changed += 1
    return changed
