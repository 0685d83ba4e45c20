"""Every table's slip on one page."""

from collections.abc import Mapping
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from rules.night import unlikely
from scorekeeper.forms.night.slips import SlipForm, tables_in
from scorekeeper.models import Game, Night
from scorekeeper.queries import loading, nights
from scorekeeper.services.nights.slips import Slip


class Unlikely(NamedTuple):
    game: Game
    side: int
    team: str
    total: int
    box: str
    """The id of the box that it was typed in."""

    @property
    def token(self) -> str:
        return f"{self.game.id}/{self.side}/{self.total}"


class Grid:
    def __init__(self, night: Night, sent: Mapping[str, Any], first: int) -> None:
        """The game numbered `first` comes before the others."""
        self.sent_late = nights.sent_late(night)
        tables = nights.load(night).every_table
        self.forms = [SlipForm(each, sent) for each in tables]
        # What was typed for a table keeps its boxes after the table has gone.
        if gone := tables_in(sent) - {each.game.id for each in tables}:
            removed = loading.load_all(night.club.games.filter(pk__in=gone).select_related("version"))
            self.forms += [form for each in removed if (form := SlipForm(each, sent, removed=True)).is_bound]
        self._sure = str(sent.get("sure", "")).split()
        self.forms.sort(key=lambda form: (_number(form) != first, _number(form), form.loaded.game.table))

    @property
    def games(self) -> list[tuple[int, list[SlipForm]]]:
        return [(number, list(own)) for number, own in groupby(self.forms, _number)]

    @property
    def first_empty(self) -> str:
        return next(filter(None, (form.first_empty for form in self.forms)), "")

    @property
    def is_readable(self) -> bool:
        return not any(form.errors for form in self.forms if not form.is_dropped)

    @property
    def slips(self) -> dict[str, Slip]:
        return {form.loaded.game.id: form.slip for form in self.forms if form.slip and not form.is_dropped}

    @cached_property
    def unlikely(self) -> list[Unlikely]:
        """Among the totals that have just been typed."""
        typed = self.slips
        totals = {
            form: typed[key].totals if (key := form.loaded.game.id) in typed else _saved(form) for form in self.forms
        }
        every = [total for own in totals.values() for total in own]
        found = [(form, side, total) for form, own in totals.items() for side, total in enumerate(own)]
        return [
            Unlikely(form.loaded.game, side, form.loaded.names[side], total, list(form)[side].auto_id)
            for at, (form, side, total) in enumerate(found)
            if total not in _saved(form) and unlikely(total, every[:at] + every[at + 1 :])
        ]

    @property
    def has_a_doubt(self) -> bool:
        """Each is asked about once."""
        return any(each.token not in self._sure for each in self.unlikely)


def _saved(form: SlipForm) -> tuple[int, ...]:
    return form.loaded.result.totals if form.loaded.result.finished else ()


def _number(form: SlipForm) -> int:
    return form.loaded.game.number
