"""Numbers and names as people type them. What can't be read exactly is refused, never guessed."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from pydantic import TypeAdapter

from rules import limits, reading
from rules.words import number
from scorekeeper.models.keys import name_key, visible

# static/scripts/table/panel.js reads sums the same way, for the running total.
_NUMBER = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3}|[0-9]{1,12})"
_SUM = re.compile(rf"[+-]?\s*{_NUMBER}(?:\s*[+-]\s*{_NUMBER})*\s*\+?")
_MINUS_SIGNS = str.maketrans("−–—", "---")

PLUS, MINUS = "plus", "minus"


def terms(text: str) -> list[int]:
    """The parts of "1,050" or "200+160-5". Raises ValidationError."""
    plain = text.translate(_MINUS_SIGNS).strip()
    if not _SUM.fullmatch(plain):
        raise ValidationError(f"“{text[:40]}” is not a number. Use digits, with + between the parts of a sum.")
    return [int(term) for term in re.findall(r"-?[0-9]+", re.sub(r"[\s,]", "", plain))]


def in_range(value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise ValidationError(f"This must be from {number(least)} to {number(most)}, and it is {number(value)}.")
    return value


def with_sign(text: str, sign: str) -> int:
    """A phone's number pad may have no minus, so a choice beside the field gives it. Raises ValidationError."""
    parts = terms(text)
    value = sum(parts)
    if sign != MINUS or value <= 0:
        return value
    if parts[0] < 0:
        raise ValidationError(f"This adds up to +{number(value)}, but the choice beside it says minus. Change one.")
    return -value


class Text(forms.CharField):
    """Typed text, kept for `clean` to read."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"required": False, "max_length": 500} | options)


class NumberField(forms.Field):
    """A whole number, or a sum. Blank is None."""

    def __init__(self, least: int = 0, most: int = limits.COUNT, **options: Any) -> None:
        super().__init__(**{"required": False} | options)
        self.least, self.most = least, most

    def to_python(self, value: Any) -> int | None:
        text = str(value or "").strip()
        return in_range(sum(terms(text)), self.least, self.most) if text else None


class DayField(forms.DateField):
    """Optional. A browser with no date picker is told how to write one.

    A half-typed date arrives as an empty one, so only the browser can refuse it: its form must not be `novalidate`.
    """

    _HALF_TYPED = "This date is not finished. Give its day, month and year, or clear all three."

    input_formats = ["%Y-%m-%d"]
    widget = forms.DateInput({"type": "date", "data-half-typed": _HALF_TYPED}, "%Y-%m-%d")
    default_error_messages = {"invalid": "That is not a date. Write it as year-month-day, such as 2026-11-06."}

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def validate(self, value: Any) -> None:
        if value and value.year not in limits.YEARS:
            raise ValidationError(f"The date must be from {limits.YEARS[0]} to {limits.YEARS[-1]}. Check the year.")


class NoteField(forms.CharField):
    """Lines of any script."""

    _kind: TypeAdapter[str] = TypeAdapter(reading.Note)
    _most = limits.NOTE

    def to_python(self, value: Any) -> str:
        text = (super().to_python(value) or "").replace("\r\n", "\n")
        if len(text) > self._most:
            raise ValidationError(f"This can have at most {self._most:,} characters, and it has {len(text):,}.")
        try:
            return self._kind.validate_python(text)
        except ValueError:
            raise ValidationError("This holds a hidden character that is not text. Please type it again.") from None


class NameField(NoteField):
    """One line, without what can't be seen in it."""

    _kind = TypeAdapter(reading.Line)
    _most = limits.NAME

    def to_python(self, value: Any) -> str:
        name = visible(super().to_python(value))
        return name if name_key(name) else ""


class GameNoteField(NoteField):
    """One short line."""

    _kind = TypeAdapter(reading.GameNote)
    _most = limits.GAME_NOTE
