"""All of a club that its export holds. Each field is named here, so that a new secret can't slip in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter, itemgetter
from typing import Any

from django.db.models import F, Q, QuerySet

from rules import lineup
from rules.night import Format
from scorekeeper.models import Attendance, Club, Game, Import, ProfileVersion, RoundNote, Seat, Side, Tally
from scorekeeper.queries import titles
from scorekeeper.queries.games import SHOWN
from scorekeeper.queries.loading import shared_seats
from scorekeeper.queries.progress import Progress, watched

Record = Mapping[str, Any]
_GAMES_AT_ONCE = 500


def details(club: Club) -> Record:
    return Club.objects.values("id", "name", "time_zone", "created").get(pk=club.pk)


def parts(club: Club, progress: Progress) -> dict[str, Iterable[Record]]:
    """In an order that is the same on both databases. Read them inside `snapshot.one_moment`."""
    players = _by_id(club.players.values("id", "name", "guest", "retired"))
    seasons = _by_id(_seasons(club))
    wishes = _by_id(club.wishes.values("id", "kind", "player", "other", "table"))
    of_nights = {"nights": list(_nights(club)), "wishes": wishes}
    games, entries = club.games.count(), club.events.count()
    return {
        "players": players,
        "seasons": seasons,
        "profiles": _profiles(club),
        "sheets": _sheets(club, {"players": players, "seasons": seasons}),
        # The first release refuses a key that it doesn't know, even an empty one.
        **{part: records for part, records in of_nights.items() if records},
        "games": watched(_games(club), games + entries, progress),
        "history": watched(_history(club), games + entries, progress, games),
    }


def _by_id(rows: Iterable[Record]) -> list[Record]:
    return sorted(rows, key=itemgetter("id"))


def _grouped(rows: QuerySet[Any, Any], by: str) -> dict[object, list[dict[str, Any]]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.pop(by)].append(row)
    return groups


def _seasons(club: Club) -> Iterator[Record]:
    """What the first release has no key for is written only where it is needed."""
    claims = {claim.season: claim for claim in titles.claims(club)}
    for season in club.seasons.all():
        terms = ("id", "name", "starts", "ends", "ranking", "best_of", "minimum_games", "closed")
        record = {name: getattr(season, name) for name in terms}
        if season.follows_id:
            record["follows"] = season.follows_id
        if season.cut_short and season.planned_end:
            record["planned_end"] = season.planned_end
        if (claim := claims.get(season)) and (claim.differs or any(player.guest for player in claim.champions)):
            record["champions"] = sorted(player.id for player in claim.champions)
            if claim.differs and not claim.is_open:
                record["passed_over"] = season.passed_over
        yield record


def _profiles(club: Club) -> Iterator[Record]:
    rows = ProfileVersion.objects.filter(profile__club=club).order_by("number")
    versions = _grouped(rows.values("profile", "id", "number", "who", "at", "reason", rules=F("data")), "profile")
    for profile in _by_id(club.profiles.values("id", "retired", default=F("is_default"))):
        yield {**profile, "versions": versions[profile["id"]]}


def _sheets(club: Club, still_here: dict[str, list[Record]]) -> Iterator[Record]:
    sheets = club.imports.filter(kind=Import.Kind.SHEET, state=Import.State.SHOWN)
    for row in _by_id(sheets.values("id", "name", "at", "size", "made")):
        sheet = dict(row)
        made = sheet.pop("made")
        yield sheet | {
            part: sorted({each["id"] for each in records}.intersection(made.get(part, ())))
            for part, records in still_here.items()
        }


def _nights(club: Club) -> Iterator[Record]:
    came = Attendance.objects.filter(night__club=club).values("night", "player", "here", "rested", "ticket")
    attendance = _grouped(came, "night")
    rows = club.nights.values("id", "date", "created", "setup", "profile", "called_off", "started", "started_at")
    for night in _by_id(rows):
        yield {
            **night,
            "setup": Format.model_validate(night["setup"]).model_dump(mode="json"),
            "attendance": sorted(attendance[night["id"]], key=itemgetter("player")),
        }


def _games(club: Club) -> Iterator[Record]:
    ids = sorted(club.games.filter(SHOWN).values_list("id", flat=True))
    for start in range(0, len(ids), _GAMES_AT_ONCE):
        some = ids[start : start + _GAMES_AT_ONCE]
        sides = _sides(some)
        rows = Game.objects.filter(pk__in=some).values(
            *("id", "version", "date", "order", "season", "friendly", "fingerprint", "from_paper", "totals_only"),
            *("first_dealer", "ended", "deleted", "revision", "note", "after", "night", "number", "table"),
            sheet=F("batch"),
        )
        for game in _by_id(rows):
            record = {**game, "ended": game["ended"] or None, "sides": sides[game["id"]]}
            for key in ("note", "after"):
                if not record[key]:
                    del record[key]
            if not record["night"]:
                del record["night"], record["number"], record["table"]
            yield record


def _sides(games: list[str]) -> dict[object, list[dict[str, Any]]]:
    sides = _grouped(Side.objects.filter(game__in=games).values("game", "id", "name"), "game")
    seats = _grouped(Seat.objects.filter(game__in=games).order_by("position").values("side", "id", "player"), "side")
    shared = {key: seat.renamed(attrgetter("id")) for key, seat in shared_seats(games).items()}
    counted = Tally.objects.filter(game__in=games).order_by("round")
    tallies = _grouped(counted.values("side", "round", "counts", "doubts", "revision"), "side")
    noted = RoundNote.objects.filter(side__game__in=games).order_by("round")
    notes = _grouped(noted.values("side", "round", "opened", "exact_cuts"), "side")
    for in_game in sides.values():
        for side in in_game:
            key = side.pop("id")
            side.update(tallies=tallies[key], notes=notes[key])
            side["players"] = [
                shared[each["id"]].starter if each["id"] in shared else each["player"] for each in seats[key]
            ]
            side.update(lineup.written([shared[each["id"]] for each in seats[key] if each["id"] in shared]))
    return sides


def _history(club: Club) -> Iterator[Record]:
    events = club.events.filter(Q(game__batch=None) | Q(game__batch__state=Import.State.SHOWN)).order_by("id")
    fields = ("game", "revision", "round", "kind", "who", "at", "before", "after")
    for public_id, undoes, *values in events.values_list("public_id", "undoes__public_id", *fields).iterator():
        yield dict(zip(fields, values, strict=True), id=public_id, undoes=undoes)
