"""The games that count toward standings, from their stored totals."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cache
from sys import intern

from django.db.models import F, QuerySet

from rules import melds
from rules.feats import Rounds, Scored
from rules.standings import Played, Team
from scorekeeper.models import Club, Game, ProfileVersion, Season
from scorekeeper.queries import games, seasons


def counting(club: Club, season: Season | None) -> QuerySet[Game]:
    """Finished, not deleted, and not a friendly."""
    finished = games.kept(club).filter(status=Game.Status.FINISHED, friendly=False)
    return finished.filter(seasons.holding(season)) if season else finished


def with_seasons(rows: QuerySet[Game]) -> Iterator[tuple[Played, str | None, str | None]]:
    """Each game in the order of play, with the season that it was moved to and the one that it came after."""
    # Totals and results come in one query, so they always agree. A game that finishes between the two is left out.
    columns = (f"seats__{name}" for name in ("side__position", "position", "player_id", "side__total", "side__result"))
    # Sorting each game's few seats grows in step with the club, and sorting them all together grows faster.
    seated = defaultdict(list)
    for row in rows.filter(seats__isnull=False).order_by().values_list("id", *columns):
        seated[row[0]].append(row)
    in_order = rows.order_by(F("date").asc(nulls_first=True), "order", "id")
    for game, day, version, season, after in in_order.values_list("id", "date", "version_id", "season_id", "after_id"):
        teams: list[tuple[tuple[str, ...], int, str]] = []
        for _, _, seat, player, total, outcome in sorted(seated.pop(game, ())):
            # The same few ids and words fill every game, and a copy of each would add up in a large club.
            partners = teams.pop()[0] if seat else ()
            teams.append(((*partners, intern(player)), total, intern(outcome)))
        if teams:
            yield Played(game, day, tuple(map(Team._make, teams)), intern(version)), season, after


def played(club: Club, season: Season | None) -> list[Played]:
    return [game for game, *_ in with_seasons(counting(club, season))]


def rounds(club: Club, season: Season | None) -> Rounds:
    return _rounds(counting(club, season))


def rounds_of(game_ids: Collection[str]) -> Rounds:
    return _rounds(Game.objects.filter(pk__in=game_ids))


def _rounds(rows: QuerySet[Game]) -> Rounds:
    """Reading every row as a whole tally, or holding them all at once, would make a large club's records slow."""

    @cache
    def versions() -> dict[str, ProfileVersion]:
        return ProfileVersion.objects.filter(pk__in=rows.order_by().values("version")).in_bulk()

    @cache
    def makes_a_book(version: str) -> Callable[[str], bool]:
        rules = versions()[version].rules
        return cache(lambda meld: melds.book_made(rules, melds.read_meld(meld)) is not None)

    columns = (f"tallies__{name}" for name in ("side__position", "round", "score", "went_out", "counts"))
    tallies = rows.filter(totals_only=False, tallies__counted=True).order_by().values_list("id", "version_id", *columns)
    found: dict[tuple[str, int], dict[int, Scored]] = defaultdict(dict)
    for game, version, side, number, score, went_out, counts in tallies.iterator():
        books = sum(counts["books"].values()) if "books" in counts else 0
        if laid := counts.get("melds"):
            books += sum(map(makes_a_book(version), laid))
        found[game, side][number] = Scored(score, books, counts.get("red_caught", 0), went_out)
    return {place: [own[number] for number in sorted(own)] for place, own in found.items()}
