"""Starting a game, changing its details, ending it early, deleting and restoring it."""

from dataclasses import dataclass
from datetime import date, datetime

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

import rules.game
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
from scorekeeper.models import Club, Game, Side
from scorekeeper.queries import events, games, seasons
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.seats import at_other_tables
from scorekeeper.services import players, profiles, seats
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
    note: str = ""

    @classmethod
    def of(cls, loaded: LoadedGame) -> "Details":
        now = Setup.of(loaded)
        return cls(loaded.scorecard.sides, now.date, now.first_dealer, now.season, note=now.note)

    def as_typed(self) -> Setup:
        sides = tuple(Seated(name=side.name, players=side.players) for side in self.sides)
        return Setup(sides=sides, date=self.date, first_dealer=self.first_dealer, season=self.season, note=self.note)

    def as_meant(self, club: Club) -> Setup:
        """With the club locked, so that no name changes before the players are seated. Raises Refused."""
        meant = self.as_typed().with_names(Renames(club, self.named_at))
        meant.must_seat_nobody_twice()
        return meant


@transaction.atomic
def start(
    *, details: Details, house_rules: str, by: Sender, from_paper: bool = False, follows: Game | None = None
) -> Game:
    """`house_rules` is one of `queries.profiles.choices`. The game keeps its version of them."""
    lock_club(by.club)
    write = starting(details, house_rules, from_paper, by)
    if game := already_started(write):
        return game
    game = Game(version=profiles.version_for(house_rules, by), from_paper=from_paper, follows=follows)
    return add(game, details.as_meant(by.club), write, None if from_paper else timezone.now())


def add(game: Game, setup: Setup, write: Write, begun: datetime | None = None) -> Game:
    """Stores a new game as the last of its day, with the club locked. `begun` is when it began at the table."""
    game.after = seasons.closed_before(write.by.club, setup.date, begun)
    game.club, game.date, game.order = write.by.club, setup.date, next_order(write.by.club, setup.date)
    game.save(force_insert=True)
    Side.objects.bulk_create(Side(game=game, position=at) for at in range(len(setup.sides)))
    set_up(game, setup)
    write.record(Started(after=Start(**dict(setup), rules=NamedVersion.of(game.version))), game)
    return game


def starting(details: Details, house_rules: str, from_paper: bool, by: Sender) -> Write:
    return Write(by, Started, details.as_typed().model_dump(), house_rules, from_paper)


def already_started(write: Write) -> Game | None:
    event = write.already_made()
    return event.game if event and event.game and not event.game.deleted else None


def next_order(club: Club, day: date | None) -> int:
    return int(club.games.filter(date=day).aggregate(last=Max("order"))["last"] or 0) + 1


def set_up(game: Game, setup: Setup) -> None:
    """Seats the players. Recording the event then saves the game's own row."""
    if setup.date != game.date:
        game.date, game.order = setup.date, next_order(game.club, setup.date)
        started = None if game.from_paper else game.events.filter(kind=Started.kind).first()
        game.after = seasons.closed_before(game.club, setup.date, started.at if started else None)
    game.first_dealer, game.friendly = setup.first_dealer, setup.season == FRIENDLY
    game.season = game.club.seasons.filter(pk=setup.season).first() if setup.season else None
    game.note = setup.note
    for row, side in zip(game.sides.all(), setup.sides, strict=True):
        row.name = side.name
        row.save()
    seats.put_starters(game, [[players.find_or_add(game.club, name) for name in side.players] for side in setup.sides])


@transaction.atomic
def change_details(*, game: Game, details: Details, revision: int, by: Sender) -> None:
    lock_club(by.club)
    loaded = lock_game(game)
    game = loaded.game
    write = Write(by, DetailsChanged, game.id, details.as_typed().model_dump())
    if write.already_made() or (setup := details.as_meant(by.club)) == Setup.of(loaded):
        return
    must_not_be_deleted(game)
    if other := events.made_since(game, DetailsChanged.kind, revision).exclude(request_key=by.key).first():
        raise Refused(f"{other.who} has just changed these too. It is now {loaded.title}. Save again to use yours.")
    setup.must_seat_no_substitute(loaded)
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
        raise Refused("This game came from a sheet or a slip, and is finished as it stands.")
    if how and game.tallies.filter(revision__gt=revision).exists():
        raise Refused("A score was saved just now, so the game was not ended. Check the totals and try again.")
    if how == "finished" and not (loaded.result.rounds and loaded.result.rounds[0].complete):
        raise Refused("No round has been counted, so nobody can win. Score a round, or abandon the game.")
    ended, game.ended = Ended.of(loaded, how), how
    write.record(ended, game)


@transaction.atomic
def delete(*, game: Game, deleted: bool, by: Sender) -> None:
    """Hides the game, or restores it. Nothing of it is lost. One whose table was drawn again leaves its night."""
    lock_club(by.club)
    game = (loaded := lock_game(game)).game
    write = Write(by, Deleted, game.id, deleted)
    if game.deleted != deleted and not write.already_made():
        game.deleted = deleted
        if not deleted and _has_lost_its_table(loaded):
            game.night, game.number, game.table = None, 0, 0
        write.record(Deleted(before=Deletion(deleted=not deleted), after=Deletion(deleted=deleted)), game)


def _has_lost_its_table(loaded: LoadedGame) -> bool:
    taken = at_other_tables(loaded.game).filter(table=loaded.game.table).exists()
    return taken or seats.seated_elsewhere(loaded.game, loaded.seats) is not None
