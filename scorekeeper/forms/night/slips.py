"""The grid of slips: a box for each team's whole game, at every table."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from pydantic import ValidationError

from rules import limits
from rules.words import listed
from scorekeeper.events.slips import has_a_slip
from scorekeeper.forms.fields import NumberField
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.nights.slips import Clash, Seen, Slip

THEIRS = "theirs"
_SEEN = "-seen"


def tables_in(sent: Mapping[str, Any]) -> set[str]:
    """The ids of the games that had boxes."""
    return {name.removesuffix(_SEEN) for name in sent if name.endswith(_SEEN)}


class SlipForm(forms.Form):
    """One table. Unless a box was changed it is unbound, and shows the table as it is now."""

    def __init__(self, loaded: LoadedGame, sent: Mapping[str, Any], *, removed: bool = False) -> None:
        game = loaded.game
        self.loaded, self.removed, self.now = loaded, removed, Seen.of(loaded)
        self.chosen = str(sent.get(f"{game.id}-use", ""))
        boxes = {
            f"t{side + 1}": NumberField(
                -limits.TOTAL, limits.TOTAL, label=f"Game {game.number}, table {game.table}, {name}"
            )
            for side, name in enumerate(loaded.names)
        }
        seen = _read(sent.get(game.id + _SEEN, ""))
        shown = dict(zip(boxes, seen.totals, strict=False))
        touched = game.id + _SEEN in sent and any(
            box.has_changed(shown.get(name), sent.get(f"{game.id}-{name}", "")) for name, box in boxes.items()
        )
        self.seen = seen if touched else self.now
        initial = dict(zip(boxes, self.now.totals, strict=False))
        super().__init__(sent if touched else None, prefix=game.id, initial=initial)
        if touched or has_a_slip(game) or not (loaded.tallies or game.ended):
            self.fields.update(boxes)

    def clean(self) -> None:
        blank = [name for name, box in zip(self.loaded.names, self, strict=True) if _is_empty(box)]
        if 0 < len(blank) < len(self.fields):
            game = self.loaded.game
            raise forms.ValidationError(
                f"Table {game.table} in game {game.number} has no total for {listed(blank)}. "
                "Fill in all of its boxes, or empty them all."
            )

    @property
    def is_dropped(self) -> bool:
        """The person has chosen to leave out what they typed."""
        return self.chosen == THEIRS

    @cached_property
    def slip(self) -> Slip | None:
        """None if there is nothing to save, or it can't be read."""
        if not self.is_valid():
            return None
        return Slip(tuple(total for total in self.cleaned_data.values() if total is not None), self.seen, self.chosen)

    @cached_property
    def clash(self) -> Clash:
        if self.removed:
            return "removed"
        # Names that have changed beside the boxes are pointed out even while a box is wrong.
        return self.slip.clash(self.loaded) if self.slip else "seats" if self.seen.seats != self.now.seats else ""

    @property
    def is_undecided(self) -> bool:
        return bool(self.clash) and not self.is_dropped and self.chosen != self.now.stamp

    @property
    def rows(self) -> list[tuple[forms.BoundField, str, bool]]:
        """Each box with its team's name, and whether the table's error is about it."""
        partly = bool(self.non_field_errors())
        return [(box, name, partly and _is_empty(box)) for box, name in zip(self, self.loaded.names, strict=True)]

    @property
    def first_empty(self) -> str:
        return next((box.html_name for box in self if _is_empty(box)), "")


def _is_empty(box: forms.BoundField) -> bool:
    return box.value() is None or not str(box.value()).strip()


def _read(text: str) -> Seen:
    """One that can't be read matches no table, so the person is asked."""
    try:
        return Seen.model_validate_json(text)
    except ValidationError:
        return Seen()
