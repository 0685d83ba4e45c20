"""Keeping seasons apart: no two share a day, but for one that begins on the day that another closed."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.db.models import F, Min, Q
from django.utils.dateformat import format as format_date

from scorekeeper.failure import Refused
from scorekeeper.models import Club, Season


def _day(day: date) -> str:
    return format_date(day, "j M Y")


def _followers(season: Season, others: Sequence[Season]) -> list[Season]:
    """Theirs too."""
    direct = [other for other in others if other.follows_id == season.id]
    return direct + [each for other in direct for each in _followers(other, others)]


def _ending(day: date | None, season: Season, others: Sequence[Season]) -> list[Season]:
    """The seasons before this one that end on that day, the last of them first."""
    later = _followers(season, others)
    found = [other for other in others if day and other.ends == day and other not in later]
    return sorted(found, key=lambda each: len(_followers(each, found)))


def place(season: Season, starts: date | None, ends: date | None, others: Sequence[Season]) -> Season | None:
    """The season that it would follow with these dates. Raises Refused if they overlap another's."""
    before = _ending(starts, season, others)
    follows = next((each for each in before[:1] if each.closed or each.id == season.follows_id), None)
    may_touch = (before if follows else []) + [each for each in _followers(season, others) if each.starts == ends]
    for other in others:
        if not (starts and other.starts) or other in may_touch:
            continue
        if other.starts <= (ends or date.max) and starts <= (other.ends or date.max):
            until = f"to {_day(other.ends)}" if other.ends else "with no end yet"
            close = "" if other.closed or starts < other.starts else f", or close {other.name} first"
            raise Refused(
                f"Those dates overlap {other.name}, from {_day(other.starts)} {until}. Change one of them{close}."
            )
    return follows


def room_until(season: Season, wanted: date | None) -> date | None:
    """The last day that it may have again, short of the next season."""
    if season.followers.exists():
        return season.ends
    next_starts = season.club.seasons.filter(starts__gt=season.ends).aggregate(day=Min("starts"))["day"]
    return min(wanted or date.max, next_starts - timedelta(days=1)) if next_starts else wanted


def mend(club: Club) -> None:
    """After any change of dates, whatever came after a season that no longer ends that day is placed again."""
    every = list(club.seasons.all())
    ends = {season.id: season.ends for season in every}
    for season in every:
        if season.follows_id and ends[season.follows_id] != season.starts:
            season.follows = next(iter(_ending(season.starts, season, [o for o in every if o != season])), None)
            season.save(update_fields=["follows"])
    late = club.games.filter(after__isnull=False)
    still_over = Q(after__closed=True) | Q(after__followers__isnull=False)
    misplaced = late.exclude(pk__in=late.filter(still_over, after__ends=F("date")).values("pk"))
    for season in (each for each in every if each.follows_id):
        # A game of its first day still came after the closing that it follows.
        misplaced.filter(after=season, date=season.starts).update(after=season.follows_id)
    misplaced.update(after=None)
