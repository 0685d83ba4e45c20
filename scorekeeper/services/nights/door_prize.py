"""Drawing the door prize. Everyone gets a place out of the hat, so the prize can pass on without a second draw."""

import random

from django.db import transaction

from rules import prizes
from scorekeeper.events.nights import DoorPrizeDrawn, OfANight
from scorekeeper.failure import Refused
from scorekeeper.models import Attendance, Night
from scorekeeper.queries import nights
from scorekeeper.queries.nights import LoadedNight
from scorekeeper.services.nights.tables import must_be_on
from scorekeeper.services.writes import Sender, Write, lock_night


def is_drawn(loaded: LoadedNight) -> bool:
    return any(each.ticket for each in loaded.attendance)


def hat(loaded: LoadedNight) -> list[str]:
    started = (number for number in loaded.games if number <= loaded.started)
    there = [[player.id for player in (*loaded.seated(number), *loaded.resting(number))] for number in started]
    return prizes.in_the_hat(there, [player.id for player in loaded.here])


def why_not(loaded: LoadedNight) -> str:
    """Empty if it can be drawn now."""
    own = loaded.night.format
    if "door" not in own.prizes:
        return "This night has no door prize. Add one under Set-up."
    if own.one_prize_each and any(map(loaded.still_playing, loaded.games)):
        return (
            "The door prize can be drawn once every table has finished, since it can't go to someone who wins another."
        )
    if hat(loaded):
        return ""
    if loaded.started:
        return "The door prize can't be drawn, since nobody was here for more than half of the games."
    return "The door prize can be drawn once someone is here."


@transaction.atomic
def draw(*, night: Night, seed: int | None = None, by: Sender) -> bool:
    """False if another request had drawn it."""
    night = lock_night(night)
    loaded, write = nights.load(night), Write(by, DoorPrizeDrawn, night.id)
    if is_drawn(loaded):
        return bool(write.already_made())
    must_be_on(night)
    if reason := why_not(loaded):
        raise Refused(reason)
    drawn = hat(loaded)
    random.Random(seed).shuffle(drawn)
    # A substitute may never have been ticked, and a ticket must not put them in the next game's draw.
    Attendance.objects.bulk_create(
        [Attendance(night=night, player_id=each, here=False, ticket=at) for at, each in enumerate(drawn, 1)],
        update_conflicts=True,
        unique_fields=["night", "player"],
        update_fields=["ticket"],
    )
    write.record(DoorPrizeDrawn(after=OfANight(date=night.date)))
    return True
