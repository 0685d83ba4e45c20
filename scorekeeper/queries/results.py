"""The games that count toward standings, from their stored totals."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache

from django.db.models import F, QuerySet

from rules import melds
from rules.feats import Rounds, Scored
from rules.standings import Played, Team
from scorekeeper.models import Club, Game, ProfileVersion, Season, Seat, Tally
from scorekeeper.queries import games, seasons


def counting(club: Club, season: Season | None) -> QuerySet[Game]:
    """Finished, not deleted, and not a friendly."""
    finished = games.kept(club).filter(status=Game.Status.FINISHED, friendly=False)
    return finished.filter(seasons.holding(season)) if season else finished


def with_seasons(rows: QuerySet[Game]) -> Iterator[tuple[Played, str | None, str | None]]:
    """Each game in the order of play, with the season that it was moved to and the one that it came after."""
    # Totals and results come in one query, so they always agree. A game that finishes between the two is left out.
    seats = Seat.objects.filter(game__in=rows.order_by().values("id"))
    columns = ("game_id", "side__position", "position", "player_id", "side__total", "side__result")
    teams: dict[str, list[Team]] = defaultdict(list)
    for game, _, seat, player, total, outcome in sorted(seats.values_list(*columns)):
        own = teams[game]
        own.append(Team((*own.pop().players, player) if seat else (player,), total, outcome))
    in_order = rows.order_by(F("date").asc(nulls_first=True), "order", "id")
    for game, day, version, season, after in in_order.values_list("id", "date", "version_id", "season_id", "after_id"):
        if game in teams:
            yield Played(game, day, tuple(teams[game]), version), season, after


def played(club: Club, season: Season | None) -> list[Played]:
    return [game for game, *_ in with_seasons(counting(club, season))]


def rounds(club: Club, season: Season | None) -> Rounds:
    return _rounds(Tally.objects.filter(game__in=counting(club, season).order_by().values("id")))


def rounds_of(game_ids: Collection[str]) -> Rounds:
    return _rounds(Tally.objects.filter(game__in=game_ids))


def _rounds(every: QuerySet[Tally]) -> Rounds:
    tallies = every.filter(counted=True, game__totals_only=False)
    found: dict[tuple[str, int], list[Scored]] = defaultdict(list)
    columns = ("game_id", "game__version_id", "side__position", "score", "went_out", "counts")
    rows = list(tallies.order_by("round").values_list(*columns))
    versions = ProfileVersion.objects.in_bulk({version for _, version, *_, counts in rows if counts.get("melds")})

    # Reading every row as a whole tally would make a large club's records slow.
    @cache
    def is_book(version: str, meld: str) -> bool:
        return melds.book_made(versions[version].rules, melds.read_meld(meld)) is not None

    for game, version, side, score, went_out, counts in rows:
        books = sum(counts.get("books", {}).values()) + sum(is_book(version, meld) for meld in counts.get("melds", ()))
        found[game, side].append(Scored(score, books, counts.get("red_caught", 0), went_out))
    return found
