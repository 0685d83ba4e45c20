"""A paper game's totals: a box for each team in each round."""

import re
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict

from rules import limits
from scorekeeper.forms.fields import NumberField
from scorekeeper.queries.loading import LoadedGame

# A game that is played to a score has no set length.
ROUNDS_TO_SPARE = 6


@dataclass(frozen=True)
class Box:
    name: str
    field: forms.BoundField | None
    """None where the score is already saved."""
    score: int | None


def box_name(round_number: int, side: int) -> str:
    return f"r{round_number}-t{side + 1}"


def typed_in(sent: QueryDict) -> dict[str, str]:
    """The boxes that hold something, unread. They ride in the address while the person is on another page."""
    return {name: text for name in sent if re.fullmatch(r"r\d{1,2}-t\d", name) and (text := str(sent[name]).strip())}


class PaperForm(forms.Form):
    def __init__(self, loaded: LoadedGame, **options: Any) -> None:
        super().__init__(**options)
        self.loaded = loaded
        self.places: dict[str, tuple[int, int]] = {}
        now, profile = loaded.result.open_round or 0, loaded.profile
        planned = now + ROUNDS_TO_SPARE if profile.play_to else len(profile.rounds)
        self.last = min(max(planned, now, len(loaded.result.rounds)), limits.ROUNDS)
        for number in range(1, limits.ROUNDS + 1):
            for side, name in enumerate(loaded.names):
                # What was typed keeps its box, even if the game has changed since the form was drawn.
                if self.data.get(box := box_name(number, side)):
                    self.last = max(self.last, number)
                elif (number, side) in loaded.tallies or number > self.last:
                    continue
                self.fields[box] = NumberField(-limits.TOTAL, limits.TOTAL, label=f"Round {number}, {name}")
                self.places[box] = (number, side)

    def rounds(self) -> list[list[Box]]:
        def box(number: int, side: int) -> Box:
            name, saved = box_name(number, side), self.loaded.tallies.get((number, side))
            field = self[name] if name in self.fields else None
            return Box(self.loaded.names[side], field, saved.score if saved else None)

        return [[box(number, side) for side in range(len(self.loaded.sides))] for number in range(1, self.last + 1)]

    def first_empty(self) -> str | None:
        return next((field.name for field in self if not str(field.value() or "").strip()), None)

    def totals(self) -> dict[tuple[int, int], int]:
        """By round and side."""
        return {self.places[name]: total for name, total in self.cleaned_data.items() if total is not None}
