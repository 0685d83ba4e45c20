"""Club nights. A tick is not an event: the draw says how many were there."""

import datetime
from typing import Literal, Self

from django.utils.dateformat import format as format_date

from rules.changes import Change
from rules.night import PRIZES, Format
from rules.standings import WAYS
from rules.words import counted, listed
from scorekeeper.events.base import ClubEvent, ClubState, Nothing, differences
from scorekeeper.models import Night, Wish


class OfANight(ClubState):
    date: datetime.date

    @property
    def night(self) -> str:
        return f"the club night of {format_date(self.date, 'j M Y')}"


class NightTerms(OfANight):
    format: Format
    house_rules: str
    """Empty for the club's default."""

    @classmethod
    def of(cls, night: Night) -> Self:
        return cls(date=night.date, format=night.format, house_rules=night.profile.name if night.profile else "")

    def in_words(self) -> dict[str, str]:
        own = self.format
        return {
            "Date": format_date(self.date, "j M Y"),
            "House rules": self.house_rules or "the club's default",
            "Games": str(own.games),
            "Partners": "fixed pairs" if own.fixed_pairs else "new each game",
            "The odd ones": "sit out in turn" if own.rest else "play",
            "Time limit": counted(own.minutes, "minute") if own.minutes else "none",
            "Ranking": f"best {counted(own.best_of, 'game')}" if own.ranking == "best" else WAYS[own.ranking],
            "Prizes": listed(PRIZES[prize].lower() for prize in own.prizes) or "none",
            "One prize a person": "yes" if own.one_prize_each else "no",
        }


class NightStarted(ClubEvent):
    kind = "night_started"
    before: Nothing = Nothing()
    after: OfANight

    def sentence(self) -> str:
        return f"started {self.after.night}"


class NightChanged(ClubEvent):
    kind = "night_changed"
    before: NightTerms
    after: NightTerms

    def sentence(self) -> str:
        return f"changed the set-up of {self.before.night}"

    def changes(self) -> list[Change]:
        return differences(self.before.in_words(), self.after.in_words())


class Off(OfANight):
    called_off: bool


class NightCalledOff(ClubEvent):
    kind = "night_called_off"
    before: Nothing = Nothing()
    after: Off

    def sentence(self) -> str:
        return f"called off {self.after.night}" if self.after.called_off else f"put {self.after.night} back on"


class OfAGame(OfANight):
    number: int


class Tables(OfAGame):
    last: int
    players: int
    again: bool


class TablesDrawn(ClubEvent):
    kind = "tables_drawn"
    before: Nothing = Nothing()
    after: Tables

    def sentence(self) -> str:
        drawn = self.after
        games = f"game {drawn.number}" if drawn.last == drawn.number else f"games {drawn.number} to {drawn.last}"
        return f"drew {games} of {drawn.night}{' again' * drawn.again}, for {counted(drawn.players, 'player')}"


class DrawTakenBack(ClubEvent):
    kind = "draw_taken_back"
    before: OfAGame
    after: Nothing = Nothing()

    def sentence(self) -> str:
        return f"took back the draw for game {self.before.number} of {self.before.night}"


class ClockStarted(ClubEvent):
    kind = "clock_started"
    before: Nothing = Nothing()
    after: OfAGame

    def sentence(self) -> str:
        return f"started game {self.after.number} of {self.after.night}"


class Swap(OfAGame):
    one: str
    other: str


class SeatsSwapped(ClubEvent):
    kind = "seats_swapped"
    before: Nothing = Nothing()
    after: Swap

    def sentence(self) -> str:
        swap = self.after
        return f"swapped {swap.one} and {swap.other} in game {swap.number} of {swap.night}"


_WISHES = {
    "pinned": "{player} is always at table {table}",
    "stays": "{player} stays at one table all night",
    "partners": "{player} and {other} are partners",
    "together": "{player} and {other} are at the same table",
    "apart": "{player} and {other} are at different tables",
}


class Wished(ClubState):
    kind: Literal["pinned", "stays", "partners", "together", "apart"]
    player: str
    other: str
    table: int

    @classmethod
    def of(cls, wish: Wish) -> Self:
        names = {"player": wish.player.name, "other": wish.other.name if wish.other else ""}
        return cls.model_validate(names | {"kind": wish.kind, "table": wish.table})

    def __str__(self) -> str:
        return _WISHES[self.kind].format(**dict(self))


class WishMade(ClubEvent):
    kind = "wish_made"
    before: Nothing = Nothing()
    after: Wished

    def sentence(self) -> str:
        return f"added a wish for the draw: {self.after}"


class WishRemoved(ClubEvent):
    kind = "wish_removed"
    before: Wished
    after: Nothing = Nothing()

    def sentence(self) -> str:
        return f"removed a wish for the draw: {self.before}"


class DoorPrizeDrawn(ClubEvent):
    kind = "door_prize_drawn"
    before: Nothing = Nothing()
    after: OfANight

    def sentence(self) -> str:
        return f"drew the door prize of {self.after.night}"
