"""A night's set-up."""

from typing import Any

from django import forms
from pydantic import TypeAdapter

from rules import limits
from rules.night import PRIZES, Format
from rules.standings import WAYS
from scorekeeper.forms.fields import DayField, NumberField
from scorekeeper.models import Night
from scorekeeper.queries import profiles
from scorekeeper.services.nights.nights import Terms

_TERMS = TypeAdapter(Terms)
_DIGITS = forms.TextInput({"inputmode": "numeric"})


def _either(label: str, no: str, yes: str) -> forms.Field:
    return forms.TypedChoiceField(label=label, choices=[("False", no), ("True", yes)], coerce="True".__eq__)


class DayForm(forms.Form):
    date = DayField()

    def clean_date(self) -> Any:
        if not self.cleaned_data["date"]:
            raise forms.ValidationError("A night needs a date.")
        return self.cleaned_data["date"]


class SetupForm(DayForm):
    games = NumberField(1, limits.NIGHT_GAMES, label="Games", widget=_DIGITS)
    minutes = NumberField(
        0,
        limits.NIGHT_MINUTES,
        label="Minutes a game",
        widget=_DIGITS,
        help_text="Leave it empty for no time limit. The clock warns before the end, and never ends a game.",
    )
    fixed_pairs = _either("Partners", "New partners each game", "Fixed pairs, for a tournament")
    rest = _either("When it isn't a multiple of four", "Everyone plays", "The odd ones sit out in turn")
    ranking = forms.ChoiceField(label="Rank players by", choices=[(key, way.capitalize()) for key, way in WAYS.items()])
    best_of = NumberField(1, limits.NIGHT_GAMES, label="How many best games", widget=_DIGITS)
    prizes = forms.MultipleChoiceField(required=False, choices=list(PRIZES.items()))
    one_prize_each = forms.BooleanField(required=False, label="Only one prize a person")

    def __init__(self, night: Night, **options: Any) -> None:
        own = night.format
        initial = dict(own) | {"date": night.date, "minutes": own.minutes or None, "house_rules": night.profile_id}
        super().__init__(initial=initial | {"rest": str(own.rest), "fixed_pairs": str(own.fixed_pairs)}, **options)
        self.night = night
        choices = profiles.choices(night.club)
        default = ("", f"The club's default: {choices[0][1]}")
        self.fields["house_rules"] = forms.ChoiceField(required=False, choices=[default, *choices])

    def clean_games(self) -> Any:
        if not self.cleaned_data["games"]:
            raise forms.ValidationError("Say how many games are played.")
        return self.cleaned_data["games"]

    @property
    def shown(self) -> str:
        """The set-up that the page was first drawn with."""
        return str(self.data.get("shown") or _TERMS.dump_json(Terms.of(self.night)).decode())

    def as_shown(self) -> Terms | None:
        try:
            return _TERMS.validate_json(self.shown)
        except ValueError:
            return None

    def terms(self) -> Terms:
        data = dict(self.cleaned_data)
        day, house_rules = data.pop("date"), data.pop("house_rules")
        data |= {"minutes": data["minutes"] or 0, "best_of": data["best_of"] or self.night.format.best_of}
        return Terms(day, Format(**data), house_rules)
