"""Drawing a game's tables, starting it, swapping two seats, and taking a draw back."""

from django.db import transaction
from django.utils import timezone

from rules import limits
from scorekeeper.events.nights import ClockStarted, DrawTakenBack, OfAGame, SeatsSwapped, Swap, Tables, TablesDrawn
from scorekeeper.failure import Refused
from scorekeeper.models import Night, Player
from scorekeeper.queries import nights
from scorekeeper.queries.nights import LoadedNight
from scorekeeper.services.nights import planning, tables
from scorekeeper.services.nights.planning import Basis
from scorekeeper.services.writes import Sender, Write, lock_night


def draw(*, night: Night, number: int, every: bool = False, seed: int | None = None, by: Sender) -> bool:
    """Draws the next game and starts it. With `every`, draws the later ones too and starts none, nor on a day to come.

    False if that game had its tables already, as when two phones ask.
    """
    return _draw(night, number, every=every, replacing=None, seed=seed, by=by)


def draw_again(*, night: Night, number: int, seen: str, start: bool = False, by: Sender) -> None:
    """That game and any later one, for those who are here now. `seen` is its `LoadedNight.stamp` on the page."""
    _draw(night, number, every=False, replacing=seen, seed=None, by=by)
    if start:
        begin(night=night, number=number, by=Sender(by.member))


def _draw(night: Night, number: int, *, every: bool, replacing: str | None, seed: int | None, by: Sender) -> bool:
    again = replacing is not None
    write = Write(by, TablesDrawn, night.id, number, every, replacing)
    loaded = nights.load(night.club.nights.get(pk=night.pk))
    if not _is_wanted(loaded, number, replacing, write):
        return bool(write.already_made())
    # The search is made before the lock is taken, so that tables can go on saving.
    plan = planning.plan(loaded, Basis.of(loaded, number), seed)
    with transaction.atomic():
        loaded = tables.lock(night := lock_night(night))
        if not _is_wanted(loaded, number, replacing, write):
            return bool(write.already_made())
        if (basis := Basis.of(loaded, number)) != plan.basis:
            plan = planning.plan(loaded, basis, seed)
        last = loaded.drawn if again else max(number, loaded.length) if every and number > loaded.drawn else number
        here = {player.id: player for player in loaded.here}
        for at, seating in zip(range(number, last + 1), plan.games, strict=False):
            seated = [[[here[each] for each in side] for side in table] for table in seating.tables]
            tables.seat(loaded, at, seated, [here[each] for each in seating.resting], by)
        night.plan = plan.after(last - number + 1)
        if night.started == number if again else not every and night.date <= by.club.today():
            _start_the_clock(night, number)
        night.save()
        drawn = Tables(date=night.date, number=number, last=last, players=len(here), again=again)
        write.record(TablesDrawn(after=drawn))
    return True


def _is_wanted(loaded: LoadedNight, number: int, replacing: str | None, write: Write) -> bool:
    """Raises Refused."""
    tables.must_be_on(loaded.night)
    if replacing is not None:
        if write.already_made():
            return False
        _must_be_as_seen(loaded, number, replacing)
        tables.must_be_unused([each for each in loaded.every_table if each.game.number >= number])
        return True
    if number > limits.NIGHT_GAMES:
        raise Refused(f"A night can have at most {limits.NIGHT_GAMES} games.")
    if not 1 <= number <= loaded.drawn + 1:
        raise Refused(f"The next game to draw is game {loaded.drawn + 1}, so nothing was drawn.")
    return number > loaded.started and number not in loaded.games


def _must_be_as_seen(loaded: LoadedNight, number: int, seen: str) -> None:
    if number not in loaded.games or loaded.stamp(number) != seen:
        raise Refused("The seats have changed since that page was shown, so nothing more was done. Here they are now.")


def _start_the_clock(night: Night, number: int) -> None:
    """A night that is drawn days ahead, or typed in afterwards, has no clock."""
    night.started, night.started_at = number, timezone.now() if nights.is_tonight(night) else None


@transaction.atomic
def begin(*, night: Night, number: int, again: bool = False, by: Sender) -> None:
    """Starts a game that was drawn beforehand. With `again`, the present game's clock starts afresh."""
    loaded = nights.load(night := lock_night(night))
    write = Write(by, ClockStarted, night.id, number)
    if write.already_made() or (night.started == number and not again):
        return
    tables.must_be_on(night)
    if number not in loaded.games or number < loaded.started:
        raise Refused(f"The night is not at game {number} any more, so no clock was started.")
    _start_the_clock(night, number)
    night.save()
    write.record(ClockStarted(after=OfAGame(date=night.date, number=number)))


@transaction.atomic
def swap(*, night: Night, number: int, one: Player, other: Player, seen: str, by: Sender) -> None:
    """One of the two may have no seat: they are sitting out, or came after the draw."""
    loaded = tables.lock(night := lock_night(night))
    write = Write(by, SeatsSwapped, night.id, number, one.id, other.id, seen)
    if write.already_made():
        return
    _must_be_as_seen(loaded, number, seen)
    touched = [each for each in loaded.tables(number) if any(each.side_of(p.id) is not None for p in (one, other))]
    if not touched:
        raise Refused(f"Neither {one} nor {other} has a seat. Choose someone at a table too.")
    tables.must_be_unused(touched)
    instead, seated = {one: other, other: one}, loaded.seated(number)
    resting = [each for each in loaded.resting(number) if each not in instead]
    resting += [each for each in instead if instead[each] not in seated and each in loaded.here]
    tables.reseat([(each, [[instead.get(p, p) for p in side] for side in each.players]) for each in touched], by)
    tables.rest(loaded, number, resting)
    write.record(SeatsSwapped(after=Swap(date=night.date, number=number, one=one.name, other=other.name)))


@transaction.atomic
def take_back(*, night: Night, number: int, seen: str, by: Sender) -> None:
    loaded = tables.lock(night := lock_night(night))
    write = Write(by, DrawTakenBack, night.id, number, seen)
    if write.already_made():
        return
    _must_be_as_seen(loaded, number, seen)
    if number != loaded.drawn:
        raise Refused(f"Game {loaded.drawn} has been drawn too. Take that back first.")
    tables.must_be_unused(loaded.tables(number))
    tables.clear(loaded, number, by)
    night.save()
    write.record(DrawTakenBack(before=OfAGame(date=night.date, number=number)))
