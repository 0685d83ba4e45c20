"""A game as a sheet gives it, and the fingerprint that it is known by again."""

import hashlib
import unicodedata
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import rules.game
from rules.profile import Profile
from rules.tally import Tally
from scorekeeper.models.keys import folded, visible

HALF = 24


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:HALF]


@dataclass(frozen=True)
class SheetGame:
    place: str
    label: str
    date: date | None
    sides: tuple[rules.game.Side, ...]
    rounds: tuple[tuple[int, ...], ...]
    totals_only: bool = False
    season: str = ""
    friendly: bool = False
    guests: tuple[str, ...] = ()
    note: str = ""

    @cached_property
    def fingerprint(self) -> str:
        """Half says which game it is, and half what it scored. Stored, so the recipe can never change."""
        names = [sorted(map(folded, side.players)) for side in self.sides]
        scored = sorted(zip(names, zip(*self.rounds, strict=True), strict=True))
        day = self.date.isoformat() if self.date else [scores[0] for _, scores in scored]
        return _digest(day, self.label, sorted(names)) + _digest(day, scored)

    @property
    def stored_note(self) -> str:
        """As a game can hold it: on one line. The reader has left out any that is too long."""
        return visible("".join(" " if unicodedata.category(each) == "Cc" else each for each in self.note))

    @property
    def totals(self) -> list[int]:
        return [sum(own) for own in zip(*self.rounds, strict=True)]

    @property
    def tallies(self) -> tuple[tuple[Tally, ...], ...]:
        return tuple(tuple(Tally(total=points) for points in scores) for scores in self.rounds)

    def under(self, profile: Profile) -> rules.game.Game:
        return rules.game.Game(profile, self.sides, self.tallies, "recorded")
