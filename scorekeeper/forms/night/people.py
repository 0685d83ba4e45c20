"""A newcomer's name, or a pasted list of names."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from rules import limits
from scorekeeper.forms.fields import NameField
from scorekeeper.forms.games import likely_meant
from scorekeeper.models import Night, Player
from scorekeeper.models.keys import name_key

_MARKS = re.compile(r"^[\s\ufeff]*(?:[-–—*•·▪◦]+|[0-9]+[.):\t]|[0-9]+ )\s*")
_HEADINGS = {"name", "names", "player", "players", "member", "members", "roster", "first name last name"}
_MOST_CHARACTERS = 50_000


class RosterField(forms.CharField):
    """One name a line, without a list's numbers or bullets. A name that is there twice is taken once."""

    widget = forms.Textarea({"rows": 6, "autocapitalize": "words", "spellcheck": "false"})

    def clean(self, value: Any) -> list[str]:
        if len(text := value or "") > _MOST_CHARACTERS:
            raise ValidationError(f"This is too long for a list of at most {limits.NIGHT_PLAYERS} names.")
        names: dict[str, str] = {}
        lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if name_key(line)]
        # Where every line has one comma, the names are written "Smith, Ada".
        commas = int(len(lines) > 1 and all("," in line.rstrip(", ") for _, line in lines[1:]))
        for at, (number, line) in enumerate(lines):
            is_a_title = at == 0 and (line.rstrip().endswith(":") or name_key(line) in _HEADINGS)
            if not is_a_title and (name := _name_in(number, _MARKS.sub("", line).rstrip().rstrip(",;"), commas)):
                names.setdefault(name_key(name), name)
        if len(names) > limits.NIGHT_PLAYERS:
            raise ValidationError(f"A list can have at most {limits.NIGHT_PLAYERS} names, and this has {len(names)}.")
        return list(names.values())


def _name_in(number: int, line: str, commas: int) -> str:
    # Two columns are a first name and a last.
    if line.count(",") > commas or ";" in line or len(re.findall(r"[^\t]+", line)) > 2 or "@" in line:
        raise ValidationError(
            f"Line {number} holds more than one name: “{line[:40]}”. Put one name alone on each line."
        )
    try:
        return str(NameField(required=False).clean(line.replace("\t", " ")))
    except ValidationError as error:
        raise ValidationError(f"Line {number}: {error.messages[0]}") from None


class NewcomerForm(forms.Form):
    """The browser stops an empty one, or a tap on its button would lose a list that is pasted beside it."""

    name = NameField(
        widget=forms.TextInput({"autocapitalize": "words", "autocomplete": "off"}),
        error_messages={"required": "Type their name."},
    )

    def likely_meant(self, night: Night) -> Player | None:
        """Someone of nearly that name who is not here yet. The page sends back `asked`, so it is asked once."""
        key = name_key(self.cleaned_data["name"])
        known = {player.key: player for player in night.club.players.all()}
        if key in known or key == name_key(self.data.get("asked", "")):
            return None
        here = night.attendance.filter(here=True).values_list("player__key", flat=True)
        return known.get(likely_meant(key, known.keys() - set(here)) or "")


class RosterForm(forms.Form):
    use_required_attribute = False

    names = RosterField(label="One name a line")
    here = forms.BooleanField(required=False, label="They are all here tonight")

    def clean_names(self) -> list[str]:
        if not (names := list(self.cleaned_data["names"])):
            raise ValidationError("There are no names here. Paste or type one on each line.")
        return names
