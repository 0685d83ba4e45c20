"""Starting a game, changing its details, ending it early, deleting and restoring it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import Max

import rules.game
from rules import seating
from scorekeeper.models import Club, Game, ProfileVersion, Seat, Side
from scorekeeper.models.keys import name_key
from scorekeeper.queries import games, loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import players, profiles
from scorekeeper.services.writes import Refused, Sender, Write, lock_club, lock_game, must_not_be_deleted

FRIENDLY = "friendly"


@dataclass(frozen=True)
class Details:
    sides: tuple[rules.game.Side, ...]
    date: date | None
    first_dealer: int = 0
    season: str = ""
    """A season's id or FRIENDLY. Empty leaves it to the date."""

    @classmethod
    def of(cls, loaded: LoadedGame) -> "Details":
        game = loaded.game
        return cls(
            loaded.scorecard.sides, game.date, game.first_dealer, FRIENDLY if game.friendly else game.season_id or ""
        )

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Details":
        sides = tuple(rules.game.Side(tuple(side["players"]), side["name"]) for side in data["sides"])
        return cls(sides, data["date"] and date.fromisoformat(data["date"]), data["first_dealer"], data["season"])

    def as_json(self) -> dict[str, object]:
        sides = [{"name": side.name, "players": list(side.players)} for side in self.sides]
        return asdict(self) | {"sides": sides, "date": self.date and self.date.isoformat()}


@transaction.atomic
def start(*, details: Details, house_rules: str, by: Sender, from_paper: bool = False) -> Game:
    """`house_rules` is one of `queries.profiles.choices`. The game keeps its version of them."""
    lock_club(by.club)
    write = Write(by, "started", details.as_json(), house_rules, from_paper)
    if (event := write.already_made()) and event.game and not event.game.deleted:
        return event.game
    version = profiles.version_for(house_rules, by)
    if twin := _untouched_twin(by.club, details, version, from_paper):
        if details.season not in ("", (now := Details.of(twin)).season):
            set_details(twin, replace(now, season=details.season), Write(by, "details", twin.game.id, details.season))
        return twin.game
    game = Game.objects.create(
        club=by.club,
        version=version,
        date=details.date,
        order=_next_order(by.club, details.date),
        first_dealer=details.first_dealer,
        from_paper=from_paper,
    )
    Side.objects.bulk_create(Side(game=game, position=at) for at in range(len(details.sides)))
    _seat(game, details)
    write.record({}, details.as_json() | {"rules": profiles.described(version)}, game)
    return game


def play_again(*, loaded: LoadedGame, swap_partners: bool, by: Sender) -> Game:
    """The same table under today's version of its rules. The first deal moves on one place."""
    sides = loaded.scorecard.sides
    if swap_partners:
        sides = tuple(
            rules.game.Side(tuple(names)) for names in seating.swap_partners([side.players for side in sides])
        )
    first_dealer = (loaded.game.first_dealer + 1) % sum(map(len, loaded.players))
    profile = loaded.game.version.profile
    if profile.retired:
        profile = by.club.profiles.get(is_default=True)
    details = Details(
        sides,
        by.club.today(),
        first_dealer,
        FRIENDLY if loaded.game.friendly and loaded.game.date == by.club.today() else "",
    )
    return start(details=details, house_rules=profile.id, by=by)


def _untouched_twin(club: Club, details: Details, version: ProfileVersion, from_paper: bool) -> LoadedGame | None:
    """Going Back and starting again, or two phones starting one table, must leave one game."""

    def teams(sides: tuple[rules.game.Side, ...]) -> set[frozenset[str]]:
        return {frozenset(map(name_key, side.players)) for side in sides}

    empty = games.running(club).filter(version=version, date=details.date, from_paper=from_paper, tallies=None)
    return next((each for each in loading.load_all(empty) if teams(each.scorecard.sides) == teams(details.sides)), None)


def _next_order(club: Club, day: date | None) -> int:
    return int(club.games.filter(date=day).aggregate(last=Max("order"))["last"] or 0) + 1


def _seat(game: Game, details: Details) -> None:
    game.friendly = details.season == FRIENDLY
    game.season = game.club.seasons.filter(pk=details.season).first() if details.season else None
    game.seats.all().delete()
    for row, side in zip(game.sides.all(), details.sides, strict=True):
        row.name = side.name
        row.save()
        Seat.objects.bulk_create(
            Seat(game=game, side=row, position=at, player=players.find_or_add(game.club, name))
            for at, name in enumerate(side.players)
        )


@transaction.atomic
def change_details(*, game: Game, details: Details, revision: int, by: Sender) -> None:
    lock_club(by.club)
    loaded = lock_game(game)
    game = loaded.game
    write = Write(by, "details", game.id, details.as_json())
    if details == Details.of(loaded) or write.already_made():
        return
    must_not_be_deleted(game)
    if other := game.events.filter(kind="details", revision__gt=revision).exclude(request_key=by.key).first():
        raise Refused(f"{other.who} has just changed these too. It is now {loaded.title}. Save again to use yours.")
    set_details(loaded, details, write)


def set_details(loaded: LoadedGame, details: Details, write: Write) -> None:
    game, before = loaded.game, Details.of(loaded)
    if details.date != game.date:
        game.date, game.order = details.date, _next_order(game.club, details.date)
    game.first_dealer = details.first_dealer
    _seat(game, details)
    write.record(before.as_json(), details.as_json(), game)


@transaction.atomic
def reorder(*, game: Game, place: int, by: Sender) -> None:
    """Makes it the day's game number `place`. Ratings and streaks follow the order of play."""
    lock_club(by.club)
    game = lock_game(game).game
    write = Write(by, "reordered", game.id, place)
    day = games.of_the_day(game)
    if game not in day or not 1 <= place <= len(day) or day[place - 1] == game or write.already_made():
        return
    orders, before = [each.order for each in day], day.index(game) + 1
    day.insert(place - 1, day.pop(before - 1))
    for each, order in zip(day, orders, strict=True):
        Game.objects.filter(pk=each.pk).update(order=order)
    game.order = orders[place - 1]
    write.record({"place": before}, {"place": place}, game)


@transaction.atomic
def end(*, game: Game, how: str, revision: int, by: Sender) -> None:
    """`how` is "finished" or "abandoned", or empty to take an early end back."""
    loaded = lock_game(game)
    game = loaded.game
    write = Write(by, "ended", game.id, how)
    if game.ended == how or write.already_made():
        return
    must_not_be_deleted(game)
    if game.ended == "recorded":
        raise Refused("This game came from a sheet, and is finished as it stands.")
    if how and game.tallies.filter(revision__gt=revision).exists():
        raise Refused("A score was saved just now, so the game was not ended. Check the totals and try again.")
    if how == "finished" and not (loaded.result.rounds and loaded.result.rounds[0].complete):
        raise Refused("No round has been counted, so nobody can win. Score a round, or abandon the game.")
    set_ending(loaded, how, write)


def set_ending(loaded: LoadedGame, how: str, write: Write) -> None:
    before, loaded.game.ended = loaded.game.ended, how
    write.record({"ended": before}, {"ended": how}, loaded.game)


@transaction.atomic
def delete(*, game: Game, deleted: bool, by: Sender) -> None:
    """Hides the game, or restores it. Nothing of it is lost."""
    game = lock_game(game).game
    write = Write(by, "deleted", game.id, deleted)
    if game.deleted != deleted and not write.already_made():
        game.deleted = deleted
        write.record({"deleted": not deleted}, {"deleted": deleted}, game)
