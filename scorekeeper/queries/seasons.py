"""Seasons, and which games fall in each.

Seasons share a day only where one `follows` another that closed on it. A game of that day is in the first of them,
unless it began at the table `after` a closing: then it is in the season that follows that one, if there is any.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db.models import F, Q

from scorekeeper.models import Club, Game, Season
from scorekeeper.queries.nights import SMALL_HOURS


def of_club(club: Club) -> list[Season]:
    """The latest first."""
    return list(club.seasons.order_by(F("starts").desc(nulls_last=True), F("ends").desc(nulls_first=True), "key"))


def on(seasons: Iterable[Season], day: date | None, after: str | None = None) -> Season | None:
    return next((season for season in seasons if season.holds(day, after)), None)


def of_game(seasons: Sequence[Season], game: Game) -> Season | None:
    return next((each for each in seasons if each.id == game.season_id), None) or on(seasons, game.date, game.after_id)


def through(seasons: Sequence[Season], day: date) -> Iterator[Season]:
    """Those that share the day, in their order."""
    season = on(seasons, day)
    while season:
        yield season
        season = on(seasons, day, season.id)


def closed_before(club: Club, day: date | None, begun: datetime | None) -> Season | None:
    """The `Game.after` of a game begun at the table at that moment. One dated back is as a paper game."""
    if day is None or begun is None or (begun - SMALL_HOURS).astimezone(ZoneInfo(club.time_zone)).date() > day:
        return None
    every, last = of_club(club), None
    for season in through(every, day):
        closed = season.closed and not (season.closed_at and begun < season.closed_at)
        opened_again = not season.closed and on(every, day, season.id)
        if season.ends != day or not (closed or opened_again):
            break
        last = season
    return last


def holding(season: Season) -> Q:
    """A game is in the season that it was moved to, or else in the one that `holds` it."""
    if season.starts is None:
        return Q(season=season)
    first_day = Q(date=season.starts, after=season.follows_id)
    later = Q(date__gt=season.starts, date__lte=season.ends or date.max, after=None)
    return Q(season=season) | Q(season=None) & (first_day | later)
