"""Seasons, and which games fall in each."""

from collections.abc import Iterable
from datetime import date

from django.db.models import F, Q

from scorekeeper.models import Club, Season


def of_club(club: Club) -> list[Season]:
    """The latest first."""
    return list(club.seasons.order_by(F("starts").desc(nulls_last=True), "key"))


def on(seasons: Iterable[Season], day: date | None) -> Season | None:
    """Seasons never overlap, so a day is in one at most."""
    return next((season for season in seasons if season.covers(day)), None)


def holding(season: Season) -> Q:
    """A game is in the season that it was moved to, or else in the one that covers its date."""
    if season.starts is None:
        return Q(season=season)
    return Q(season=season) | Q(season=None, date__range=(season.starts, season.ends or date.max))
