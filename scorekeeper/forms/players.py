"""A player's name and standing in the club."""

from django import forms

from scorekeeper.forms.fields import NameField


class PlayerForm(forms.Form):
    name = NameField(
        widget=forms.TextInput({"autocapitalize": "words", "autocomplete": "off"}),
        error_messages={"required": "A player needs a name."},
    )
    guest = forms.BooleanField(required=False, label="A guest", help_text="In the standings, without a rank")
    retired = forms.BooleanField(
        required=False, label="Retired", help_text="Not offered for new games, and still in the records"
    )
