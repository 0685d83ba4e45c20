"""Every table's slip on one page."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from scorekeeper.forms.night.slips import SlipForm, tables_in
from scorekeeper.models import Night
from scorekeeper.queries import loading, nights
from scorekeeper.services.nights.slips import Slip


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


def _number(form: SlipForm) -> int:
    return form.loaded.game.number
