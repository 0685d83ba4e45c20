"""Undo. It adds an event of the same kind, so an undo can itself be undone."""

from collections.abc import Callable

from django.db import transaction
from django.db.models import QuerySet

from rules.replay import fit
from rules.tally import Tally, misfits
from scorekeeper.models import Event, Game, ProfileVersion
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import counts, games, moves
from scorekeeper.services.counts import Snapshot
from scorekeeper.services.writes import Refused, Sender, Write, lock_club, lock_game, must_not_be_deleted


class ChangedSince(Exception):
    """What the event changed has been changed again, so undoing it would lose the later change."""


@transaction.atomic
def undo(*, game: Game, event: Event, confirmed_at: int | None = None, by: Sender) -> None:
    """`confirmed_at` is the game's revision when the person agreed to lose later changes."""
    lock_club(by.club)
    loaded = lock_game(game)
    write = Write(by, event.kind, "undo", event.public_id, undoes=event)
    if write.already_made():
        return
    if event.kind not in _UNDO:
        raise Refused("That can't be undone.")
    must_not_be_deleted(loaded.game)

    def unless_changed(changed: bool) -> None:
        if changed and confirmed_at != loaded.game.revision:
            raise ChangedSince

    _UNDO[event.kind](loaded, event, write, unless_changed)


def changes_since(game: Game, event: Event) -> list[Event]:
    """The later events that bear on undoing this one, newest first."""

    def bears(later: Event) -> bool:
        match event.kind, later.kind:
            case ("counted", "counted") | ("counted", "moved"):
                return bool(_places(event) & _places(later))
            case "ended", "counted":
                return bool(event.before["ended"])
            case "moved", "counted":
                return True
        return later.kind == event.kind

    return list(filter(bears, _later(game, event)))


def _later(game: Game, event: Event) -> QuerySet[Event]:
    return game.events.filter(revision__gt=event.revision).order_by("-revision")


def _places(event: Event) -> set[tuple[int | None, int]]:
    """The round and side of each tally that a count or a move wrote."""
    if event.kind == "moved":
        return {(number, side) for number, side, _ in event.after["tallies"]}
    return {(event.round, int(side)) for side in event.after}


Check = Callable[[bool], None]
_ALREADY = "That has already been undone."


def _tally(snapshot: Snapshot) -> Tally | None:
    return Tally.model_validate(snapshot["counts"]) if snapshot else None


def _undo_count(loaded: LoadedGame, event: Event, write: Write, unless_changed: Check) -> None:
    number = event.round or 0
    now = loaded.scorecard.entries(number)
    old = {int(side): each for side, each in event.before.items()}
    wanted = [_tally(old[side]) if side in old else tally for side, tally in enumerate(now)]
    if tuple(wanted) == now:
        raise Refused(_ALREADY)
    if any(any(misfits(loaded.profile, tally)) for tally in wanted if tally):
        raise Refused("That count has something that this game's rules no longer have. Undo the change of rules first.")
    if len(out := [side for side, tally in enumerate(wanted) if tally and tally.went_out]) > 1:
        other = next(loaded.names[side] for side in out if side not in old)
        raise Refused(f"That would put two teams out in round {number}. Correct the count of {other} first.")
    if loaded.game.ended == "finished" and number == 1 and not all(wanted):
        raise Refused("This game was finished early, and would have no round left. Carry on playing, then undo it.")
    unless_changed(any(now[int(side)] != _tally(each) for side, each in event.after.items()))
    restored = {
        side: counts.snapshot(loaded.profile, number, tally, each["doubts"]) if (tally := _tally(each)) else None
        for side, each in old.items()
    }
    counts.replace(loaded, number, restored, write)


def _undo_move(loaded: LoadedGame, event: Event, write: Write, unless_changed: Check) -> None:
    """Counts that the move dropped come back, unless they have been corrected since."""
    version = ProfileVersion.objects.get(pk=event.before["rules"]["version"])
    if version.id == loaded.game.version_id:
        raise Refused(_ALREADY)
    old, new = (
        {(at, side): _tally(each) for at, side, each in state["tallies"]} for state in (event.before, event.after)
    )
    changed = loaded.game.version_id != event.after["rules"]["version"]
    restored = {}
    for place, row in loaded.tallies.items():
        now = Tally.model_validate(row.counts)
        tally = old[place] if place in old and new[place] == now else None
        if tally is None:
            tally = fit(version.rules, now)
            changed |= place in old or tally != now
        if tally != now:
            restored[place] = counts.snapshot(version.rules, place[0], tally, row.doubts)
    unless_changed(changed)
    moves.pin(loaded, version, restored, write)


def _undo_end(loaded: LoadedGame, event: Event, write: Write, unless_changed: Check) -> None:
    how = event.before["ended"]
    if loaded.game.ended == how:
        raise Refused(_ALREADY)
    if how == "finished" and not all(loaded.scorecard.entries(1)):
        raise Refused("That would finish the game with no round counted, so nobody could win. Score a round first.")
    played_on = bool(how) and _later(loaded.game, event).filter(kind="counted").exists()
    unless_changed(played_on or loaded.game.ended != event.after["ended"])
    games.set_ending(loaded, how, write)


def _undo_details(loaded: LoadedGame, event: Event, write: Write, unless_changed: Check) -> None:
    """Only what the event changed goes back, so a player who was renamed since keeps the new name."""
    now = games.Details.of(loaded).as_json()
    old = {name: value for name, value in event.before.items() if value != event.after[name]}
    if now | old == now:
        raise Refused(_ALREADY)
    unless_changed(any(now[name] != event.after[name] for name in old))
    games.set_details(loaded, games.Details.from_json(now | old), write)


_UNDO = {"counted": _undo_count, "moved": _undo_move, "ended": _undo_end, "details": _undo_details}
UNDOABLE = frozenset(_UNDO)
