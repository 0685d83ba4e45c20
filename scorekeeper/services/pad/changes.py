"""The changes that a phone's pad sends. Pads of every release send these, so a key can be added but never changed."""

import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, ConfigDict, Field, PlainSerializer

from rules import limits, reading
from rules.presets import read_profile
from rules.reading import Flag, GameNote, Line, Name, Unreadable, Value
from rules.tally import Tally
from scorekeeper.events.fields import Dealer, Doubts, Id, Points, RoundNumber, Serial
from scorekeeper.models import Arrival
from scorekeeper.models.keys import name_key

MOST_AT_ONCE = 1000


def _readable(profile: dict[str, Any]) -> dict[str, Any]:
    try:
        return read_profile(profile).as_json()
    except Unreadable as error:
        raise ValueError(str(error)) from None


def _in_our_time(moment: datetime.datetime) -> datetime.datetime:
    if moment.year not in limits.YEARS:
        raise ValueError(f"must be from {limits.YEARS[0]} to {limits.YEARS[-1]}")
    return moment


_Pressed = Annotated[int, Field(ge=0, lt=10**15)]
_Counts = Annotated[Tally, PlainSerializer(Tally.as_json)]


class _Sent(Value):
    model_config = ConfigDict(extra="ignore")


class Person(_Sent):
    name: Name
    id: Id | None = None
    """None for someone who was new to the club."""


_People = Annotated[tuple[Person, ...], Field(min_length=1, max_length=limits.PLAYERS_IN_A_SIDE)]


class Team(_Sent):
    name: Line = ""
    players: _People


class _Change(_Sent):
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,40}$")]
    named_at: Annotated[AwareDatetime, AfterValidator(_in_our_time)] | None = None
    """What the phone's names for the club's players date from."""


class Start(_Change):
    kind: Literal["start"] = "start"
    sides: Annotated[tuple[Team, ...], Field(min_length=2, max_length=limits.SIDES)]
    date: datetime.date | None
    profile: Annotated[dict[str, Any], AfterValidator(_readable)]
    rules: Line = ""
    """The id of the version that `profile` came from, if it was the club's own."""
    first_dealer: Dealer = 0
    friendly: Flag = False
    season: Line = ""
    """The id of one that was picked by hand for the game before."""
    at: _Pressed = 0
    """When it began, by the phone's clock."""
    note: GameNote = ""
    others: Annotated[tuple[Id, ...], Field(max_length=MOST_AT_ONCE)] = ()
    """The games that the sender knew of, and so knew that this was not."""


class InARound(_Change):
    round: RoundNumber
    players: _People
    """They say whose it is, since a side's position may have changed."""

    @property
    def place(self) -> tuple[int, frozenset[str]]:
        return self.round, frozenset(name_key(person.name) for person in self.players)


class Count(InARound):
    kind: Literal["count"] = "count"
    tally: _Counts
    score: Points
    """As the sender saw it, under the rules that it had."""
    rules: Line = ""
    revision: Serial = 0
    """The game's, as the sender last saw it."""
    replaces: _Counts | None = None
    accepted: Doubts = ()
    """The codes of the doubts that the sender has seen."""
    at: _Pressed = 0
    """When Save was pressed, by the phone's clock."""


class Note(InARound):
    kind: Literal["note"] = "note"
    opened: Flag | None = None
    exact_cuts: reading.Count | None = None


Change = Annotated[Start | Count | Note, Field(discriminator="kind")]
_KINDS: dict[str, type[Start | Count | Note]] = {"start": Start, "count": Count, "note": Note}


class Parcel(_Sent):
    """One game's changes, in the order that they were made."""

    game: Id
    changes: Annotated[tuple[Change, ...], Field(max_length=MOST_AT_ONCE)]


def of(arrival: Arrival) -> Start | Count | Note:
    return _KINDS[arrival.change["kind"]].model_validate(arrival.change)
