"""The games that count toward standings, from their stored totals."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from django.db.models import F, QuerySet

from rules.feats import Rounds, Scored
from rules.standings import Played, Team
from scorekeeper.models import Club, Game, Season, Seat, Tally
from scorekeeper.queries import games, seasons


def counting(club: Club, season: Season | None) -> QuerySet[Game]:
    """Finished, not deleted, and not a friendly."""
    finished = games.kept(club).filter(status=Game.Status.FINISHED, friendly=False)
    return finished.filter(seasons.holding(season)) if season else finished


def with_seasons(rows: QuerySet[Game]) -> Iterator[tuple[Played, str | None]]:
    """Each game in the order of play, with the season that it was moved to. One query, so one moment's truth."""
    seats = (
        Seat.objects.filter(game__in=rows.order_by().values("id"))
        .order_by(F("game__date").asc(nulls_first=True), "game__order", "game_id", "side__position", "position")
        .values_list(
            "game_id",
            "game__date",
            "game__version_id",
            "game__season_id",
            "side_id",
            "side__total",
            "side__result",
            "player_id",
        )
    )
    for (game, day, version, season), in_game in groupby(seats, itemgetter(0, 1, 2, 3)):
        teams = tuple(
            Team(tuple(seat[7] for seat in in_side), total, outcome)
            for (_, total, outcome), in_side in groupby(in_game, itemgetter(4, 5, 6))
        )
        yield Played(game, day, teams, version), season


def played(club: Club, season: Season | None) -> list[Played]:
    return [game for game, _ in with_seasons(counting(club, season))]


def rounds(club: Club, season: Season | None) -> Rounds:
    tallies = Tally.objects.filter(
        game__in=counting(club, season).order_by().values("id"), counted=True, game__totals_only=False
    )
    found: dict[tuple[str, int], list[Scored]] = defaultdict(list)
    columns = ("game_id", "side__position", "score", "went_out", "counts")
    for game, side, score, went_out, counts in tallies.order_by("round").values_list(*columns):
        found[game, side].append(
            Scored(score, sum(counts.get("books", {}).values()), counts.get("red_caught", 0), went_out)
        )
    return found
