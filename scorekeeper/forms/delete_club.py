"""The question before a club is deleted."""

from django import forms
from django.http import QueryDict

from scorekeeper.models import Club
from scorekeeper.models.keys import name_key


class DeleteClubForm(forms.Form):
    name = forms.CharField(
        label="Type the club's name",
        widget=forms.TextInput({"autocomplete": "off"}),
        error_messages={"required": "Type the club's name to delete it."},
    )

    def __init__(self, data: QueryDict | None, club: Club) -> None:
        super().__init__(data)
        self.club = club

    def clean_name(self) -> str:
        if name_key(self.cleaned_data["name"]) != name_key(self.club.name):
            raise forms.ValidationError(f"This club is called “{self.club.name}”. Nothing was deleted.")
        return self.club.name
