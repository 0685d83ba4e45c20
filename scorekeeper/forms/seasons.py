"""A season's terms."""

from typing import Any

from django import forms

from rules.standings import WAYS, Ranking
from scorekeeper.forms.fields import DayField, NameField, NumberField
from scorekeeper.services.seasons import Terms

_DIGITS = forms.TextInput({"inputmode": "numeric"})
MOST_GAMES = 999


class SeasonForm(forms.Form):
    use_required_attribute = False

    name = NameField(error_messages={"required": "Give the season a name, such as Winter."})
    starts = DayField(label="First day", help_text="With no first day, it holds only the games that are moved to it.")
    ends = DayField(label="Last day", help_text="Leave it empty to run until you close the season.")
    ranking = forms.ChoiceField(label="Rank players by", choices=[(key, way.capitalize()) for key, way in WAYS.items()])
    best_of = NumberField(
        1, MOST_GAMES, label="How many best games", widget=_DIGITS, help_text="Only for “Best games”."
    )
    minimum_games = NumberField(
        0,
        MOST_GAMES,
        label="Games needed for a rank",
        widget=_DIGITS,
        help_text="So that winning your only game doesn't beat winning three in four. 0 ranks everyone.",
    )

    def clean(self) -> Any:
        starts, ends = self.cleaned_data.get("starts"), self.cleaned_data.get("ends")
        if ends and not self.has_error("starts") and not (starts and starts <= ends):
            self.add_error("ends", "The last day needs a first day that is on or before it.")

    def terms(self) -> Terms:
        data = self.cleaned_data
        return Terms(
            **data | {"best_of": data["best_of"] or Ranking.best_of, "minimum_games": data["minimum_games"] or 0}
        )
