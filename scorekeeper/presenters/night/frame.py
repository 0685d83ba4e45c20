"""What every page of a night shows: its name, and the clock."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from django.utils import timezone

from scorekeeper.models import Member, Night
from scorekeeper.queries import nights
from scorekeeper.queries.nights import LoadedNight

_LONG_OVER = timedelta(hours=3)


@dataclass(frozen=True)
class Clock:
    """`templates/night/clock.html` draws it, and `static/scripts/night/clock.js` keeps it going."""

    ends: datetime
    warns: int
    """Minutes before the end."""
    now: datetime

    @property
    def minutes(self) -> int:
        return max(ceil((self.ends - self.now) / timedelta(minutes=1)), 0)

    @property
    def is_warning(self) -> bool:
        return self.minutes <= self.warns


def clock_of(night: Night, number: int) -> Clock | None:
    """Only the game that was last started has one."""
    own, now = night.format, timezone.now()
    if not (own.minutes and night.started_at and night.started == number) or night.called_off:
        return None
    ends = night.started_at + timedelta(minutes=own.minutes)
    return Clock(ends, own.warning_minutes, now) if now - ends < _LONG_OVER else None


def clock(loaded: LoadedNight) -> Clock | None:
    return clock_of(loaded.night, loaded.current) if loaded.still_playing(loaded.current) else None


def context(member: Member, loaded: LoadedNight) -> dict[str, object]:
    """For `templates/night/base.html`."""
    night = loaded.night
    return {
        "member": member,
        "night": night,
        "loaded": loaded,
        "is_tonight": nights.is_tonight(night),
        "clock": clock(loaded),
    }
