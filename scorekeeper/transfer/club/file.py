"""The whole club as JSON, in and out."""

import io
import json
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import IO, Annotated, Any

from pydantic import BeforeValidator, Field

from rules.reading import FORMAT, LATEST_FORMAT, AnyFormat, Fault, Unreadable, Value, read, within
from scorekeeper.models import Club
from scorekeeper.models.keys import told_apart
from scorekeeper.queries.progress import Progress, unwatched
from scorekeeper.queries.snapshot import one_moment
from scorekeeper.transfer import jsonfile
from scorekeeper.transfer.club import formats, schema
from scorekeeper.transfer.club import records as whole_club
from scorekeeper.transfer.club.check import whole as check
from scorekeeper.transfer.club.schema import ClubFile

MOST_FAULTS = 50
_FORMAT_LINE = b'{"format":%d,\n'
_PARTS: dict[str, type[Value]] = {
    "players": schema.Player,
    "seasons": schema.Season,
    "profiles": schema.HouseRules,
    "sheets": schema.Sheet,
    "nights": schema.Night,
    "wishes": schema.Wish,
    "games": schema.Game,
    "history": schema.Event,
}


def write_club(club: Club, progress: Progress = unwatched) -> bytes:
    """One record a line, with sorted keys, so that the same club gives the same bytes on either database."""
    file, any_new = io.BytesIO(), False
    with one_moment():
        file.write(_FORMAT_LINE % FORMAT + b'"club":' + _line(whole_club.details(club)))
        for part, records in whole_club.parts(club, progress).items():
            file.write(b',\n"%b":[' % part.encode())
            for at, record in enumerate(records):
                file.write((b",\n" if at else b"\n") + _line(record))
                any_new = any_new or formats.is_new(part, record)
            file.write(b"\n]")
    file.write(b"}\n")
    if any_new:
        file.seek(0)
        file.write(_FORMAT_LINE % LATEST_FORMAT)
    return file.getvalue()


def _line(record: whole_club.Record) -> bytes:
    def written(when: date) -> str:
        return when.isoformat()

    return json.dumps(record, ensure_ascii=False, sort_keys=True, separators=(",", ":"), default=written).encode()


def _a_list(value: object) -> object:
    if not isinstance(value, list):
        raise ValueError("must be a list")
    return value


_Records = Annotated[Any, BeforeValidator(_a_list)]


class _Outline(Value):
    """The records are read one by one, so that a file with a million faults costs no more than one with fifty."""

    format: AnyFormat
    club: schema.Club
    players: _Records
    seasons: _Records
    profiles: _Records
    sheets: _Records
    nights: _Records = Field(default_factory=list)
    wishes: _Records = Field(default_factory=list)
    games: _Records
    history: _Records


def read_club(file: IO[bytes], most_bytes: int) -> ClubFile:
    """Raises Unreadable."""
    return club_in(jsonfile.load(file, most_bytes))


def club_in(data: object) -> ClubFile:
    """From an export's parsed JSON. Raises Unreadable."""
    if not isinstance(data, dict) or (data.get("format", FORMAT) in (FORMAT, LATEST_FORMAT) and "club" not in data):
        raise Unreadable(Fault((), "this is not a club export or a game file: it has no club and no sides"))
    outline = read(_Outline, data)
    _refuse(_read_in_place(outline))
    club = ClubFile(outline.club, **{part: getattr(outline, part) for part in _PARTS})
    _refuse(check.faults(club))
    _tell_names_apart(club)
    return club


def _tell_names_apart(club: ClubFile) -> None:
    """As the database's own migration does."""
    parts: list[list[Any]] = [club.players, club.seasons, club.profiles]
    for records in parts:
        for at, name in enumerate(told_apart([each.name for each in records])):
            if name != records[at].name:
                records[at] = records[at].named(name)


def _read_in_place(outline: _Outline) -> Iterator[Fault]:
    """Each value takes the place of its JSON, so that a large club is in memory once."""
    for part, kind in _PARTS.items():
        records = getattr(outline, part)
        for at, record in enumerate(records):
            try:
                records[at] = read(kind, record)
            except Unreadable as error:
                yield from within((part, at), error.faults)


def _refuse(faults: Iterable[Fault]) -> None:
    if found := list(islice(faults, MOST_FAULTS + 1)):
        more = [Fault((), f"there are more faults than these {MOST_FAULTS}")] if found[MOST_FAULTS:] else []
        raise Unreadable(*found[:MOST_FAULTS], *more)
