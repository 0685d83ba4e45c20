"""A wish for the draw."""

from typing import Any

from django import forms

from rules import limits
from scorekeeper.forms.fields import NumberField
from scorekeeper.models import Club, Wish
from scorekeeper.queries import clubs

_MOST_TABLES = limits.NIGHT_PLAYERS // 4
_WORDS = {
    Wish.Kind.PARTNERS: "is partners with…",
    Wish.Kind.TOGETHER: "is at the same table as…",
    Wish.Kind.APART: "is at another table from…",
    Wish.Kind.PINNED: "is always at table…",
    Wish.Kind.STAYS: "stays at one table all night",
}


class WishForm(forms.Form):
    use_required_attribute = False

    kind = forms.ChoiceField(choices=list(_WORDS.items()), error_messages={"required": "Choose what the wish is."})
    table = NumberField(1, _MOST_TABLES, label="Table number", widget=forms.TextInput({"inputmode": "numeric"}))

    def __init__(self, club: Club, **options: Any) -> None:
        super().__init__(**options)
        for name, label in {"player": "Who", "other": "The other person"}.items():
            self.fields[name] = forms.ModelChoiceField(
                clubs.players(club), required=False, label=label, empty_label="Choose…"
            )

    def clean(self) -> Any:
        kind, player, other = map(self.cleaned_data.get, ("kind", "player", "other"))
        needs = {"player": "Choose whose wish it is."}
        if kind == Wish.Kind.PINNED:
            needs["table"] = "Give the table's number."
        elif kind and kind != Wish.Kind.STAYS:
            needs["other"] = "Choose the other person."
        for name, wanted in needs.items():
            if not self.has_error(name) and not self.cleaned_data.get(name):
                self.add_error(name, wanted)
        if "other" in needs and player and player == other:
            self.add_error("other", "Choose two different people.")
        return {name: self.cleaned_data.get(name) for name in ("kind", *needs)}
