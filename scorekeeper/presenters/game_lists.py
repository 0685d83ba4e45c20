"""A long list of games, a page at a time and day by day."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import QueryDict

from scorekeeper.models import Club, Game
from scorekeeper.presenters.night.results import Results
from scorekeeper.queries import loading, nights
from scorekeeper.queries.loading import LoadedGame

GAMES_A_PAGE = 20
_MOST_WINNERS = 2


@dataclass(frozen=True)
class Day:
    date: date | None
    games: list[LoadedGame]
    this_year: bool
    night_id: str | None
    winners: Sequence[str] = ()
    continued: bool = False
    """It began on the page before."""
    continues: bool = False


def paged(asked: QueryDict, games: QuerySet[Game]) -> dict[str, object]:
    page = Paginator(games, GAMES_A_PAGE).get_page(asked.get("page"))
    return {"page": page, "games": loading.load_all(page)}


def by_day(games: Sequence[LoadedGame], club: Club) -> list[Day]:
    grouped = [(day, list(own)) for day, own in groupby(games, lambda each: each.game.date)]
    year = club.today().year
    return [
        Day(day, own, bool(day and day.year == year), next(filter(None, (each.game.night_id for each in own)), None))
        for day, own in grouped
    ]


def paged_by_day(asked: QueryDict, games: QuerySet[Game], club: Club) -> dict[str, object]:
    """With who won each club night, and which days run over the page's ends."""
    page = Paginator(games, GAMES_A_PAGE).get_page(asked.get("page"))
    days = by_day(loading.load_all(page), club)
    whole = nights.load_all(club.nights.filter(pk__in=[day.night_id for day in days if day.night_id]))
    winners: dict[str | None, list[str]] = {each.night.id: _winners(Results(each)) for each in whole}
    days = [replace(day, winners=winners.get(day.night_id, ())) for day in days]
    if page.has_other_pages():
        around = list(games.values_list("date", flat=True)[max(page.start_index() - 2, 0) : page.end_index() + 1])
        days[0] = replace(days[0], continued=page.has_previous() and around[0] == days[0].date)
        days[-1] = replace(days[-1], continues=page.has_next() and around[-1] == days[-1].date)
    return {"page": page, "days": days}


def _winners(results: Results) -> list[str]:
    """Nobody is named while it could change, or where the results page has more to explain."""
    if results.so_far:
        return []
    first = [line for line in results.lines if line.standing and line.standing.rank == 1]
    is_plain = len(first) <= _MOST_WINNERS and not any(line.too_few for line in first)
    return [line.player.name for line in first] if is_plain else []
