"""Which games hold some words and dates. Text is compared here, since the databases differ over case and accents."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from scorekeeper.models import Club, Game, Player, Seat, Side, Turn
from scorekeeper.models.keys import name_key
from scorekeeper.queries import games

UNFINISHED = "unfinished"
_KINDS: dict[str, str] = {Game.Status.RUNNING: UNFINISHED, Game.Status.ABANDONED: "abandoned"}
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def plain(text: str) -> str:
    """The same for "Zoë" and "ZOE"."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", name_key(text))).translate(_STROKED)


class When(NamedTuple):
    """As much of a date as was given."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None

    def covers(self, day: date) -> bool:
        parts = (day.year, day.month, day.day, day.weekday())
        return all(given in (None, part) for given, part in zip(self, parts, strict=True))


@dataclass(frozen=True)
class Term:
    """One thing that was asked for. A game has it by any one of its readings."""

    text: str
    """Looked for in notes and team names."""
    players: tuple[Player, ...] = ()
    dates: tuple[When, ...] = ()
    whole: bool = False
    """Not as a part of a longer word."""


class _Row(NamedTuple):
    id: str
    date: date | None
    note: str
    status: str
    friendly: bool
    night: str | None


class Search:
    """Its queries are as many for ten terms as for one."""

    def __init__(self, club: Club, terms: list[Term]) -> None:
        self.club, self.terms = club, terms

    @cached_property
    def each(self) -> list[set[str]]:
        """The ids of the games that have each term."""
        return [self._by_player(term) | self._by_date(term) | self._by_text(term) for term in self.terms]

    @property
    def found(self) -> list[str]:
        """The ids of the games that have every term, the newest first."""
        both = set.intersection(*self.each)
        return [row.id for row in self._rows if row.id in both]

    def _by_player(self, term: Term) -> set[str]:
        return {game for player in term.players for game in self._sat_in[player.id]}

    def _by_date(self, term: Term) -> set[str]:
        days = {day for day in {row.date for row in self._rows} if day and any(at.covers(day) for at in term.dates)}
        return {row.id for row in self._rows if row.date in days}

    def _by_text(self, term: Term) -> set[str]:
        wanted = re.compile(rf"(?<!\w){re.escape(term.text)}(?!\w)" if term.whole else re.escape(term.text))
        named = {game for text, own in self._texts.items() if wanted.search(text) for game in own}
        return named | self._kinds[term.text]

    @cached_property
    def _rows(self) -> list[_Row]:
        return [_Row(*row) for row in games.kept(self.club).values_list(*_Row._fields)]

    @cached_property
    def _ids(self) -> set[str]:
        return {row.id for row in self._rows}

    @cached_property
    def _sat_in(self) -> dict[str, list[str]]:
        players = {player.id for term in self.terms for player in term.players}
        seats = Seat.objects.filter(player__in=players).values_list("player_id", "game_id")
        turns = Turn.objects.filter(player__in=players).values_list("player_id", "seat__game_id")
        found = defaultdict(list)
        for player, game in (*seats, *turns):
            if game in self._ids:
                found[player].append(game)
        return found

    @cached_property
    def _texts(self) -> dict[str, list[str]]:
        """Each note and team name, with its games."""
        teams = Side.objects.filter(game__club=self.club).exclude(name="").values_list("name", "game_id")
        typed = defaultdict(list)
        for text, game in (*teams, *((row.note, row.id) for row in self._rows)):
            if text and game in self._ids:
                typed[text].append(game)
        found: dict[str, list[str]] = defaultdict(list)
        for text, own in typed.items():
            found[plain(text)] += own
        return found

    @cached_property
    def _kinds(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for row in self._rows:
            if row.status in _KINDS:
                found[_KINDS[row.status]].add(row.id)
            if row.friendly:
                found["friendly"].add(row.id)
            if row.night:
                found["club"].add(row.id)
                found["night"].add(row.id)
        return found
