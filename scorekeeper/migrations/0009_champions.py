"""Seasons that are already closed keep the champions that their games give them now."""

from collections import defaultdict
from datetime import date
from typing import Any

from django.db import migrations
from django.db.models import F, Q

from rules.standings import Played, Ranking, Team
from rules.titles import leaders


def _played(season: Any, every_seat: Any) -> list[Played]:
    in_it = Q(season=season)
    if season.starts:
        in_it |= Q(season=None, date__range=(season.starts, season.ends or date.max))
    shown = Q(batch=None) | Q(batch__state="shown")
    games = season.club.games.filter(in_it, shown, status="finished", deleted=False, friendly=False)
    seats = every_seat.filter(game__in=games).order_by("side__position", "position")
    sides: dict[str, dict[tuple[int, int, str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for game, side, total, result, player in seats.values_list("game", "side", "side__total", "side__result", "player"):
        sides[game][side, total, result].append(player)
    in_order = games.order_by(F("date").asc(nulls_first=True), "order", "id").values_list("id", "date")
    return [
        Played(game, day, tuple(Team(tuple(who), total, result) for (_, total, result), who in sides[game].items()))
        for game, day in in_order
    ]


def fix_champions(apps: Any, editor: Any) -> None:
    seasons, seats = (
        apps.get_model("scorekeeper", name).objects.using(editor.connection.alias) for name in ("Season", "Seat")
    )
    for season in seasons.filter(closed=True):
        guests = set(season.club.players.filter(guest=True).values_list("id", flat=True))
        ranking = Ranking(season.ranking, season.best_of, season.minimum_games)
        for player in sorted(leaders(_played(season, seats), ranking, guests)):
            season.titles.get_or_create(player_id=player)


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0008_titles")]

    operations = [migrations.RunPython(fix_champions, migrations.RunPython.noop)]
