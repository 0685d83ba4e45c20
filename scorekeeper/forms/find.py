"""The box that finds games, and what its words mean."""

import calendar
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from django import forms

from rules import limits
from scorekeeper.models import Player
from scorekeeper.queries.find import Term, When, plain
from scorekeeper.transfer.sheets.read import dates

LONGEST = 100
_JOINING = {"and", "with", "against", "v", "vs", "versus", "in", "on", "of", "the", "game", "games"}
_MONTHS = [name.lower() for name in calendar.month_name[1:]]
_WEEKDAYS = [name.lower() for name in calendar.day_name]
_FIGURES = re.compile(r"\d{1,4}(st|nd|rd|th)?|\d{8}|\d{1,4}([-/.]\d{1,4}){1,2}", re.ASCII)
_RUN_TOGETHER = re.compile(r"(?:\d{1,2}(?:st|nd|rd|th)?[-/.]?)?([a-z]{3,9})(?:[-/.]?\d{1,4})?", re.ASCII)
# It stands in for a year that was not given, and has a 29 February.
_ANY_YEAR = 2024
_MOST_WORDS = 5


class FindForm(forms.Form):
    q = forms.CharField(required=False)

    def clean_q(self) -> str:
        text: str = self.cleaned_data["q"]
        if len(text) > LONGEST:
            raise forms.ValidationError(f"That is {len(text):,} characters, and a search can have {LONGEST} at most.")
        return text


def terms(text: str, players: Sequence[Player], today: date) -> list[Term]:
    """A whole name or a date may take several words. Every other word stands alone."""
    names = [(player, _words(player.name)) for player in players]
    words, found = _words(text), []
    while words:
        runs = (words[:length] for length in range(min(len(words), _MOST_WORDS), 1, -1))
        term = next(filter(None, (_phrase(run, names) for run in runs)), None) or _word(words[0], names, today)
        found.append(term)
        words = words[len(term.text.split()) :]
    meant = [term for term in found if term.text not in _JOINING or term.whole]
    return list(dict.fromkeys(meant or found))


def _words(text: str) -> list[str]:
    parts = re.split(r"[\s,;&+]+|(?<=[^\W\d])/(?=[^\W\d])", plain(text))
    return [word for part in parts if (word := part.strip("\"“”'()?!.:/-#"))]


def _phrase(words: list[str], names: Sequence[tuple[Player, list[str]]]) -> Term | None:
    players, whens = tuple(player for player, own in names if own == words), _dates(words)
    return Term(" ".join(words), players, whens, whole=True) if players or whens else None


def _word(word: str, names: Sequence[tuple[Player, list[str]]], today: date) -> Term:
    """Where there is an Ed, "Ed" is not Edna or Fred. "Mar" is March only where it is nobody's name."""
    called = tuple(player for player, own in names if word in own)
    players = called or tuple(player for player, own in names if any(word in each for each in own))
    if word in ("today", "tonight", "yesterday"):
        day = today - timedelta(days=word == "yesterday")
        return Term(word, players, (When(day.year, day.month, day.day),))
    is_a_name = bool(players) and word.isalpha() and word not in _MONTHS + _WEEKDAYS
    whens = () if is_a_name else _dates([word]) or tuple(When(weekday=at) for at in _begun(word, _WEEKDAYS))
    if whens:
        return Term(word, called, whens, whole=True)
    return Term(word, players, whole=bool(called))


def _begun(word: str, names: Sequence[str]) -> list[int]:
    return [at for at, name in enumerate(names) if len(word) >= 3 and name.startswith(word)]


def _is_of_a_date(word: str) -> bool:
    """The date reader passes over short words, which here may be names."""
    lettered = _RUN_TOGETHER.fullmatch(word)
    return bool(_FIGURES.fullmatch(word) or (lettered and _begun(lettered[1], _MONTHS)))


def _dates(words: list[str]) -> tuple[When, ...]:
    """Every way to read them. What is missing is filled in for the date reader, and taken out again."""
    if "of" in (words[0], words[-1]) or not all(_is_of_a_date(word) for word in words if word != "of"):
        return ()
    text = " ".join(word for word in words if word != "of")
    if figure := re.fullmatch(r"(\d+)(st|nd|rd|th)?", text):
        if int(figure[1]) in limits.YEARS:
            return (When(int(figure[1])),)
        if 1 <= int(figure[1]) <= 31:
            return (When(day=int(figure[1])),)
    if text.isalpha():
        return tuple(When(month=at + 1) for at in _begun(text, _MONTHS))
    if whole := _read(text):
        return tuple(When(day.year, day.month, day.day) for day in whole)
    if re.search(r"\d{4}", text):
        first = _read(f"1 {text}", dates.DAY_FIRST) or _read(f"{text}-1", dates.DAY_FIRST)
        return tuple(When(day.year, day.month) for day in first)
    return tuple(When(None, day.month, day.day) for day in _read(f"{text} {_ANY_YEAR}"))


def _read(text: str, order: str = "") -> list[date]:
    found = set()
    for each in [order] if order else (dates.DAY_FIRST, dates.MONTH_FIRST):
        with suppress(ValueError):
            found.add(dates.day(text, each))
    return sorted(found)
