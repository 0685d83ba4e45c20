"""Choosing a file to import, and saying how its sheet is to be read."""

from functools import cached_property
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from scorekeeper.models import Club
from scorekeeper.queries import seasons
from scorekeeper.transfer import kinds
from scorekeeper.transfer.sheets.read import dates, files
from scorekeeper.transfer.sheets.read.headers import IGNORE

COLUMN_CHOICES = {
    IGNORE: "Not used",
    "date": "Date",
    "game": "Game",
    "round": "Round number",
    "side": "Team or player",
    "score": "Score",
    "one round": "One round's score",
}


class UploadForm(forms.Form):
    use_required_attribute = False

    file = forms.FileField(
        label="The file", error_messages=dict.fromkeys(["required", "empty"], "Choose a file with scores in it.")
    )

    def clean_file(self) -> UploadedFile:
        file: UploadedFile = self.cleaned_data["file"]
        most = kinds.CLUB_FILE_BY_PAGE if kinds.is_club_file(file.name or "", file.read(64)) else files.MOST_BYTES
        if (file.size or 0) > most:
            raise forms.ValidationError(f"That file is larger than the limit of {most // files.MB} MB.")
        file.seek(0)
        return file


class _Texts(forms.Field):
    """All the values sent under one name."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[str]:
        return list(value or ())


class PreviewForm(forms.Form):
    """Every answer is optional, so an empty form reads the sheet as it comes."""

    dates = forms.ChoiceField(choices=[(each, each) for each in (dates.DAY_FIRST, dates.MONTH_FIRST)], required=False)
    season = forms.ChoiceField(
        required=False, error_messages={"invalid_choice": "That season has been removed. Choose another."}
    )
    column = _Texts(required=False)
    read_as = _Texts(required=False)
    found_as = _Texts(required=False)
    slip = _Texts(required=False)
    """The new names that are ticked as misspellings."""
    different = _Texts(required=False)
    """The fingerprints of games that only look like ones that the club has."""
    seen = forms.CharField(required=False)
    """The `reading` that the page showed."""

    def __init__(self, club: Club, **options: Any) -> None:
        super().__init__(**options)
        self.seasons = seasons.of_club(club)
        self.fields["season"].choices = [(each.id, each.name) for each in self.seasons]  # type: ignore[attr-defined]
        self.full_clean()

    @property
    def date_order(self) -> str:
        return str(self.cleaned_data.get("dates", ""))

    @property
    def season_name(self) -> str:
        return next((each.name for each in self.seasons if each.id == self.cleaned_data.get("season")), "")

    @cached_property
    def picked_columns(self) -> list[tuple[str, str, str]]:
        """Each with what it is to be read as, and what it was found to be. Empty if the picker was left alone,
        so that the columns that it has no word for are still read."""
        columns = list(zip(*(self.cleaned_data[name] for name in ("column", "read_as", "found_as")), strict=False))
        return columns if any(now != found for _, now, found in columns) else []

    @property
    def picks(self) -> dict[str, str]:
        return {
            name: now
            for name, now, found in self.picked_columns
            if now in COLUMN_CHOICES and (now, found) != (IGNORE, IGNORE)
        }

    @property
    def reading(self) -> str:
        return repr((sorted(self.picks.items()), self.date_order))

    @property
    def is_as_previewed(self) -> bool:
        return self.cleaned_data.get("seen") == self.reading

    def same_as(self, lookalikes: dict[str, str]) -> dict[str, str]:
        return {slip: name for slip, name in lookalikes.items() if slip in self.cleaned_data["slip"]}
