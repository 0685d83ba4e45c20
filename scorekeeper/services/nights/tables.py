"""A night's tables as games: making, reseating and removing them. The club is locked throughout."""

from collections.abc import Mapping, Sequence

from django.db.models import Q
from django.utils import timezone

from scorekeeper.events.games import DetailsChanged, Seated, Setup, Start, Started
from scorekeeper.events.house_rules import NamedVersion
from scorekeeper.failure import Refused
from scorekeeper.models import Attendance, Event, Game, Night, Player, ProfileVersion, RoundNote, Seat
from scorekeeper.queries import nights, presence, seasons
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.nights import LoadedNight
from scorekeeper.services import games, rows
from scorekeeper.services.writes import Sender, Write

Table = Sequence[Sequence[Player]]


def lock(night: Night) -> LoadedNight:
    """Holds its games too, so that no count arrives between a look at a table and a change to it."""
    list(night.games.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    return nights.load(night)


def must_be_on(night: Night) -> None:
    if night.called_off:
        raise Refused("This night has been called off. Put it back on first, under Set-up.")


def version_for(night: Night) -> ProfileVersion:
    in_use = night.profile and not night.profile.retired and night.profile
    return (in_use or night.club.profiles.get(is_default=True)).latest()


def in_use(tables: Sequence[LoadedGame]) -> list[Game]:
    """Those where counting has begun."""
    notes = RoundNote.objects.filter(Q(opened=True) | Q(exact_cuts__gt=0), side__game__in=[t.game for t in tables])
    noted = set(notes.values_list("side__game", flat=True))
    return [
        each.game for each in tables if nights.has_begun(each) or each.game.id in noted or _is_being_counted(each.game)
    ]


def _is_being_counted(game: Game) -> bool:
    """Before any card is dealt, someone is only looking at the count."""
    return bool(game.night and presence.anyone_counting(game.counting) and nights.is_dealt(game.night, game.number))


def must_be_unused(tables: Sequence[LoadedGame]) -> None:
    if found := in_use(tables):
        raise Refused(
            f"Counting has begun at table {found[0].table} in game {found[0].number}, so no seat was changed."
        )


def seat(loaded: LoadedNight, number: int, tables: Sequence[Table], resting: Sequence[Player], by: Sender) -> None:
    """A table that keeps its shape keeps its game, so a phone that has it open sees the new names."""
    wanted = dict(enumerate(tables, 1))
    kept = [
        each
        for each in loaded.tables(number)
        if not each.game.ended and list(map(len, each.players)) == list(map(len, wanted.get(each.game.table, ())))
    ]
    remove([each for each in loaded.tables(number) if each not in kept], by)
    reseat([(each, wanted.pop(each.game.table)) for each in kept], by)
    _add(loaded.night, number, wanted, by)
    rest(loaded, number, resting)


def reseat(changes: Sequence[tuple[LoadedGame, Table]], by: Sender) -> None:
    moved = [(each, table) for each, table in changes if each.players != list(map(list, table))]
    # Everyone stands up first, since nobody may have a seat at two tables.
    Seat.objects.filter(game__in=[each.game for each, _ in moved]).delete()
    for each, table in moved:
        before = Setup.of(each)
        after = Setup(**dict(before) | {"sides": _seated(table)})
        games.set_up(each.game, after)
        Write(Sender(by.member), DetailsChanged).record(DetailsChanged(before=before, after=after), each.game)


def _seated(table: Table) -> tuple[Seated, ...]:
    return tuple(Seated(name="", players=tuple(player.name for player in side)) for side in table)


def _add(night: Night, number: int, tables: Mapping[int, Table], by: Sender) -> None:
    new, events, write = rows.NewGames(), [], Write(Sender(by.member), Started)
    version = version_for(night)
    rules, after = NamedVersion.of(version), seasons.closed_before(night.club, night.date, timezone.now())
    for order, (at, table) in enumerate(tables.items(), games.next_order(night.club, night.date)):
        game = Game(club=night.club, version=version, date=night.date, order=order, revision=1, after=after)
        game.night, game.number, game.table = night, number, at
        new.add(game, [rows.NewSide("", side, ()) for side in table])
        start = Start(sides=_seated(table), date=night.date, first_dealer=0, season="", rules=rules)
        events.append(write.row(Started(after=start), game))
    new.write()
    Event.objects.bulk_create(events)


def rest(loaded: LoadedNight, number: int, resting: Sequence[Player]) -> None:
    changed = [each for each in loaded.attendance if (number in each.rested) != (each.player in resting)]
    for each in changed:
        each.rested = sorted(set(each.rested) ^ {number})
    Attendance.objects.bulk_update(changed, ["rested"])


def remove(tables: Sequence[LoadedGame], by: Sender) -> None:
    """A phone that was away may yet send scores to one, and they are kept with it."""
    for each in tables:
        games.delete(game=each.game, deleted=True, by=Sender(by.member))


def clear(loaded: LoadedNight, number: int, by: Sender) -> None:
    """As if that game had never been drawn. The night's own row is left to be saved."""
    remove(loaded.games.pop(number, []), by)
    rest(loaded, number, ())
    if loaded.night.started >= number:
        loaded.night.started, loaded.night.started_at = number - 1, None
