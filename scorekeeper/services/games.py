"""Starting a game, changing its details, ending it early, deleting and restoring it."""

from dataclasses import dataclass
from datetime import date, datetime

from django.db import transaction
from django.db.models import Max

import rules.game
from rules import seating
from scorekeeper.events.games import (
    FRIENDLY,
    Deleted,
    Deletion,
    DetailsChanged,
    Ended,
    PlaceInDay,
    Reordered,
    Seated,
    Setup,
    Start,
    Started,
)
from scorekeeper.events.house_rules import NamedVersion
from scorekeeper.events.renames import Renames
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Game, ProfileVersion, Seat, Side
from scorekeeper.models.keys import name_key
from scorekeeper.queries import games, loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import players, profiles
from scorekeeper.services.writes import Sender, Write, lock_club, lock_game, must_not_be_deleted


@dataclass(frozen=True)
class Details:
    """What a person asks for."""

    sides: tuple[rules.game.Side, ...]
    date: date | None
    first_dealer: int = 0
    season: str = ""
    """A season's id or FRIENDLY. Empty leaves it to the date."""
    named_at: datetime | None = None
    """When the players went by these names, if that may be a while ago."""

    @classmethod
    def of(cls, loaded: LoadedGame) -> "Details":
        now = Setup.of(loaded)
        return cls(loaded.scorecard.sides, now.date, now.first_dealer, now.season)

    def as_typed(self) -> Setup:
        sides = tuple(Seated(name=side.name, players=side.players) for side in self.sides)
        return Setup(sides=sides, date=self.date, first_dealer=self.first_dealer, season=self.season)

    def as_meant(self, club: Club) -> Setup:
        """With the club locked, so that no name changes before the players are seated. Raises Refused."""
        meant = self.as_typed().with_names(Renames(club, self.named_at))
        meant.must_seat_nobody_twice()
        return meant


@transaction.atomic
def start(*, details: Details, house_rules: str, by: Sender, from_paper: bool = False) -> Game:
    """`house_rules` is one of `queries.profiles.choices`. The game keeps its version of them."""
    lock_club(by.club)
    write = Write(by, Started, details.as_typed().model_dump(), house_rules, from_paper)
    if (event := write.already_made()) and event.game and not event.game.deleted:
        return event.game
    version, setup = profiles.version_for(house_rules, by), details.as_meant(by.club)
    if twin := _untouched_twin(by.club, setup, version, from_paper):
        if setup.season not in ("", (now := Setup.of(twin)).season):
            changed = DetailsChanged(before=now, after=now.model_copy(update={"season": setup.season}))
            set_up(twin.game, changed.after)
            Write(by, DetailsChanged, twin.game.id, setup.season).record(changed, twin.game)
        return twin.game
    game = Game.objects.create(
        club=by.club, version=version, date=setup.date, order=_next_order(by.club, setup.date), from_paper=from_paper
    )
    Side.objects.bulk_create(Side(game=game, position=at) for at in range(len(setup.sides)))
    set_up(game, setup)
    write.record(Started(after=Start(**dict(setup), rules=NamedVersion.of(version))), game)
    return game


@transaction.atomic
def play_again(*, game: Game, swap_partners: bool, by: Sender) -> Game:
    """The same players under today's version of their rules. The first deal moves on one place."""
    lock_club(by.club)
    loaded, today = lock_game(game), by.club.today()
    game, sides = loaded.game, loaded.scorecard.sides
    if swap_partners:
        sides = tuple(
            rules.game.Side(tuple(names)) for names in seating.swap_partners([side.players for side in sides])
        )
    first_dealer = (game.first_dealer + 1) % sum(map(len, loaded.players))
    profile = game.version.profile
    if profile.retired:
        profile = by.club.profiles.get(is_default=True)
    details = Details(sides, today, first_dealer, FRIENDLY if game.friendly and game.date == today else "")
    return start(details=details, house_rules=profile.id, by=by)


def _untouched_twin(club: Club, setup: Setup, version: ProfileVersion, from_paper: bool) -> LoadedGame | None:
    """Going Back and starting again, or two phones starting one table, must leave one game."""

    def teams(setup: Setup) -> set[frozenset[str]]:
        return {frozenset(map(name_key, side.players)) for side in setup.sides}

    empty = games.running(club).filter(version=version, date=setup.date, from_paper=from_paper, tallies=None)
    return next((each for each in loading.load_all(empty) if teams(Setup.of(each)) == teams(setup)), None)


def _next_order(club: Club, day: date | None) -> int:
    return int(club.games.filter(date=day).aggregate(last=Max("order"))["last"] or 0) + 1


def set_up(game: Game, setup: Setup) -> None:
    """Seats the players. Recording the event then saves the game's own row."""
    if setup.date != game.date:
        game.date, game.order = setup.date, _next_order(game.club, setup.date)
    game.first_dealer, game.friendly = setup.first_dealer, setup.season == FRIENDLY
    game.season = game.club.seasons.filter(pk=setup.season).first() if setup.season else None
    game.seats.all().delete()
    for row, side in zip(game.sides.all(), setup.sides, strict=True):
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
    write = Write(by, DetailsChanged, game.id, details.as_typed().model_dump())
    if write.already_made() or (setup := details.as_meant(by.club)) == Setup.of(loaded):
        return
    must_not_be_deleted(game)
    if other := game.events.filter(kind=DetailsChanged.kind, revision__gt=revision).exclude(request_key=by.key).first():
        raise Refused(f"{other.who} has just changed these too. It is now {loaded.title}. Save again to use yours.")
    changed = DetailsChanged(before=Setup.of(loaded), after=setup)
    set_up(game, setup)
    write.record(changed, game)


@transaction.atomic
def reorder(*, game: Game, place: int, by: Sender) -> None:
    """Makes it the day's game number `place`. Ratings and streaks follow the order of play."""
    lock_club(by.club)
    game = lock_game(game).game
    write = Write(by, Reordered, game.id, place)
    day = games.of_the_day(game)
    if game not in day or not 1 <= place <= len(day) or day[place - 1] == game or write.already_made():
        return
    orders, before = [each.order for each in day], day.index(game) + 1
    day.insert(place - 1, day.pop(before - 1))
    for each, order in zip(day, orders, strict=True):
        Game.objects.filter(pk=each.pk).update(order=order)
    game.order = orders[place - 1]
    write.record(Reordered(before=PlaceInDay(place=before), after=PlaceInDay(place=place)), game)


@transaction.atomic
def end(*, game: Game, how: str, revision: int, by: Sender) -> None:
    """`how` is "finished" or "abandoned", or empty to take an early end back."""
    loaded = lock_game(game)
    game = loaded.game
    write = Write(by, Ended, game.id, how)
    if game.ended == how or write.already_made():
        return
    must_not_be_deleted(game)
    if game.ended == "recorded":
        raise Refused("This game came from a sheet, and is finished as it stands.")
    if how and game.tallies.filter(revision__gt=revision).exists():
        raise Refused("A score was saved just now, so the game was not ended. Check the totals and try again.")
    if how == "finished" and not (loaded.result.rounds and loaded.result.rounds[0].complete):
        raise Refused("No round has been counted, so nobody can win. Score a round, or abandon the game.")
    ended, game.ended = Ended.of(loaded, how), how
    write.record(ended, game)


@transaction.atomic
def delete(*, game: Game, deleted: bool, by: Sender) -> None:
    """Hides the game, or restores it. Nothing of it is lost."""
    game = lock_game(game).game
    write = Write(by, Deleted, game.id, deleted)
    if game.deleted != deleted and not write.already_made():
        game.deleted = deleted
        write.record(Deleted(before=Deletion(deleted=not deleted), after=Deletion(deleted=deleted)), game)
