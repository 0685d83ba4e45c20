"""A club's details."""

from functools import cache
from zoneinfo import available_timezones

from django import forms

from scorekeeper.forms.fields import NameField


@cache
def _time_zones() -> list[tuple[str, str]]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return [(zone, zone.replace("_", " ")) for zone in ["UTC", *zones]]


class ClubForm(forms.Form):
    name = NameField(label="Club name", error_messages={"required": "Give your club or family a name."})
    time_zone = forms.ChoiceField(label="Time zone", choices=_time_zones, help_text="It sets the date of each game.")


class NewClubForm(ClubForm):
    your_name = NameField(label="Your first name", required=False, help_text="Optional. It shows beside your changes.")
    field_order = ["name", "your_name"]
