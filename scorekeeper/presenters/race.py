"""The season's race: how the leaders' wins, points or margins have gone."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.dateformat import format as format_date

from rules.standings import BY_POINTS, Record
from scorekeeper.presenters import charts
from scorekeeper.queries.standings import Standings
from scorekeeper.transfer.standings import ahead

RUNNERS = 4
MOST_STOPS = 12


@dataclass(frozen=True)
class Race:
    measure: str
    chart: charts.Chart


def race(standings: Standings) -> Race | None:
    """A stop after each day of play, or after each game where there are too few days to draw."""
    games = standings.games
    if len(games) < 2:
        return None
    day_ends = [at for at, game in enumerate(games) if at == len(games) - 1 or games[at + 1].date != game.date]
    by_day = len(day_ends) > 2 and games[0].date is not None
    ends = day_ends if by_day else list(range(len(games)))
    stops = {ends[-(-len(ends) * step // MOST_STOPS) - 1] for step in range(1, MOST_STOPS + 1)}
    measure, figure = _measure(standings.ranking.by)
    runners = [line.player for line in standings.lines[:RUNNERS]]
    so_far = {player.id: Record() for player in runners}
    labels, columns = ["Start"], [[0] * len(runners)]
    style = charts.date_style([games[0].date, games[-1].date])
    for at, game in enumerate(games):
        for team in game.teams:
            for player in team.players:
                if player in so_far:
                    so_far[player].add(team.outcome, team.total, game.margin_of(team))
        if at in stops:
            labels.append(format_date(game.date, style) if by_day and game.date else f"Game {at + 1}")
            columns.append([figure(so_far[player.id]) for player in runners])
    series = [(player.name, [column[at] for column in columns]) for at, player in enumerate(runners)]
    return Race(measure, charts.lines(series, labels))


def _measure(way: str) -> tuple[str, Callable[[Record], int]]:
    if way == "margin":
        return "margin so far", lambda record: ahead(record.margin)
    if way in BY_POINTS:
        return "points so far", lambda record: record.points
    return "games won so far, not counting ties", lambda record: record.won
