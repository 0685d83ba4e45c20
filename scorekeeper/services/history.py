"""Undo. It adds an event of the same kind, so an undo can itself be undone."""

from collections.abc import Sequence

from django.db import transaction

from scorekeeper.events.base import GameEvent, Since, Undoable, of_a_game
from scorekeeper.events.counts import Counted
from scorekeeper.events.games import DetailsChanged, Ended
from scorekeeper.events.moves import Moved, rules_at
from scorekeeper.events.renames import Renames
from scorekeeper.events.slips import SlipTyped, changes_seats, has_a_slip
from scorekeeper.events.substitutes import Substituted
from scorekeeper.failure import Refused
from scorekeeper.models import Event, Game
from scorekeeper.queries import events
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import games, moves, players, slip, substitutes, tallies
from scorekeeper.services.writes import Sender, Write, lock_club, lock_game, must_not_be_deleted


class ChangedSince(Exception):
    """What the event changed has been changed again, so undoing it would lose the later change."""


@transaction.atomic
def undo(*, game: Game, event: Event, confirmed_at: int | None = None, by: Sender) -> None:
    """`confirmed_at` is the game's revision when the person agreed to lose later changes."""
    lock_club(by.club)
    loaded, done = lock_game(game), of_a_game(event)
    write = Write(by, type(done), "undo", event.public_id, undoes=event)
    if write.already_made():
        return
    if not isinstance(done, Undoable):
        raise Refused("That can't be undone.")
    must_not_be_deleted(loaded.game)
    since = Since([later for _, later in _later(game, event)], names := Renames.since(event), rules_at(loaded, event))
    _must_leave_the_slip_alone(loaded, done, since)
    opposite, loses_a_change = done.undo(loaded, since)
    if loses_a_change and confirmed_at != loaded.game.revision:
        raise ChangedSince
    players.bring_back(names.gone(_seated_by(opposite)), by)
    _apply(loaded, opposite, by)
    write.record(opposite, loaded.game)


def _seated_by(event: Undoable) -> Sequence[str]:
    if isinstance(event, Substituted):
        return event.after.held.players
    return event.after.players if isinstance(event, DetailsChanged) else ()


def _must_leave_the_slip_alone(loaded: LoadedGame, done: Undoable, since: Since) -> None:
    if not has_a_slip(loaded.game):
        return
    if isinstance(done, Counted):
        raise Refused("This table's slip has taken the place of its rounds. Undo the slip first.")
    typed_since = any(isinstance(later, SlipTyped) for later in since.events)
    if changes_seats(done) and typed_since:
        raise Refused("That would give this table's slip to other people. Undo the slip first.")


def _apply(loaded: LoadedGame, event: Undoable, by: Sender) -> None:
    match event:
        case Counted():
            tallies.put(loaded, event, by)
        case SlipTyped():
            slip.apply(loaded, event, by)
        case Moved():
            moves.apply(loaded, event)
        case DetailsChanged():
            games.set_up(loaded.game, event.after)
        case Ended():
            loaded.game.ended = event.after.ended
        case Substituted():
            substitutes.apply(loaded, event)
        case _:
            raise NotImplementedError(event.kind)


def changes_since(game: Game, event: Event) -> list[Event]:
    """The later events that bear on undoing this one, newest first."""
    done = of_a_game(event)
    return [row for row, later in _later(game, event) if isinstance(done, Undoable) and done.is_touched_by(later)]


def _later(game: Game, event: Event) -> list[tuple[Event, GameEvent]]:
    return [(row, of_a_game(row)) for row in events.of_game(game).filter(revision__gt=event.revision)]
