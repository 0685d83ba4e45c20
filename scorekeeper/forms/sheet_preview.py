"""A sheet's preview: what was changed on it, and whether what it would import has been seen."""

import hashlib
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote, unquote

from django import forms
from django.http import QueryDict

from scorekeeper.forms.sheet_told import Told
from scorekeeper.models import Club
from scorekeeper.queries import seasons
from scorekeeper.transfer.sheets.plan import BY_DATE, Plan
from scorekeeper.transfer.sheets.read.answers import GAMES, IGNORE, MEANINGS

COLUMN, NAME, FIND = "column", "name", "find"
_BY_DATE = "by-date"


def field_for(kind: str, about: str) -> str:
    """Quoted, because a browser rewrites the line breaks in what it sends."""
    return f"{kind}:{quote(about, safe='')}"


def _index(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 9 else None


class PreviewForm(forms.Form):
    """Every answer is optional, so an empty form reads the sheet as it comes.

    A select for a column or a name sends nothing until it is changed, and a button only when it is pressed.
    """

    season = forms.ChoiceField(
        required=False, error_messages={"invalid_choice": "That season has been removed. Choose another."}
    )
    seen = forms.CharField(required=False)
    """The `reading` that the page showed."""

    def __init__(self, club: Club, data: QueryDict, **options: Any) -> None:
        super().__init__(data, **options)
        self.posted, self.seasons = data, seasons.of_club(club)
        self.season_names = {_BY_DATE: BY_DATE} | {each.id: each.name for each in self.seasons}
        self.fields["season"].choices = list(self.season_names.items())  # type: ignore[attr-defined]
        self.full_clean()
        self.told = Told.carried(data.get("told", ""))
        self.finding = ""
        """The name whose select is to list every player."""
        self._take_answers()
        self._take_picks()
        self._take_names()
        self.told.different = sorted({*self.told.different, *data.getlist("different")} - {*data.getlist("same")})

    def _sent(self, kind: str) -> Iterator[tuple[str, str]]:
        for name, values in self.posted.lists():
            if name.startswith(f"{kind}:"):
                yield from ((unquote(name.partition(":")[2]), value) for value in values if value)

    def _take_answers(self) -> None:
        for at in range(len(self.told.given)):
            if (choice := _index(self.posted.get(f"given-{at}", ""))) is not None:
                self.told.answer_again(at, choice)
        if (choice := _index(self.posted.get("answer", ""))) is not None:
            self.told.answer(choice)

    def _take_picks(self) -> None:
        for key, meaning in self._sent(COLUMN):
            if meaning in MEANINGS:
                self.told.pick(key, meaning)
                # It stays on show, even if the change leaves it with no games.
                self.told.section = _index(self.posted.get("on_show", ""))
        for key, meaning in self._sent("section"):
            if meaning in (GAMES, IGNORE):
                self.told.pick(key, meaning)
        if (section := _index(self.posted.get("show", ""))) is not None:
            self.told.section = section
        if "afresh" in self.posted:
            self.told.read_afresh()

    def _take_names(self) -> None:
        self.finding = self.posted.get(FIND, "")
        for name, choice in [*self._sent(NAME), *self._sent("suggested")]:
            if choice == FIND:
                self.finding = name
            elif choice.startswith("is "):
                self.told.match(name, choice.removeprefix("is "))

    @property
    def season_name(self) -> str:
        return self.season_names.get(self.cleaned_data.get("season", ""), "")

    def reading(self, plan: Plan) -> str:
        """Differs whenever the page would show other games, players or new seasons."""
        games = [game.fingerprint for game in plan.games]
        shown = (self.told.answers, sorted(self.told.same_as.items()), plan.new_seasons, games)
        return hashlib.sha256(repr(shown).encode()).hexdigest()

    def has_seen(self, plan: Plan) -> bool:
        return self.cleaned_data.get("seen") == self.reading(plan)
