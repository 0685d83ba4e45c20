"""Whether the history in a club export is one that the history page can tell, and undo can act on."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from rules import limits
from rules.profile import Profile
from rules.reading import Count, Fault, Flag, Line, Name, Unreadable, Value, read, whole, within
from rules.tally import Tally, misfits
from scorekeeper import models
from scorekeeper.models.keys import name_key
from scorekeeper.presenters import history
from scorekeeper.transfer.club.schema import ClubFile, Day, Dealer, Doubts, Event, Game, Id, RoundNumber, Serial

_Points = Annotated[int, Field(strict=True)]
_Position = Annotated[int, whole(0, limits.SIDES - 1)]


class _Snapshot(Value):
    counts: Tally
    score: _Points
    doubts: Doubts


class _Rules(Value):
    version: Id
    name: Name
    number: Serial


class _Side(Value):
    name: Line
    players: Annotated[tuple[Name, ...], Field(min_length=1, max_length=limits.PLAYERS_IN_A_SIDE)]


class _Details(Value):
    sides: Annotated[tuple[_Side, ...], Field(max_length=limits.SIDES)]
    date: Day | None
    first_dealer: Dealer
    season: Line


class _Started(_Details):
    rules: _Rules


class _Moved(Value):
    rules: _Rules
    tallies: Annotated[
        tuple[tuple[RoundNumber, _Position, _Snapshot], ...], Field(max_length=limits.ROUNDS * limits.SIDES)
    ]
    totals: Annotated[tuple[_Points, ...], Field(max_length=limits.SIDES)]


class _Opened(Value):
    side: _Position
    opened: Flag


class _Cut(Value):
    side: _Position
    exact_cuts: Count


class _Reordered(Value):
    place: Serial


class _Ended(Value):
    ended: Literal["", "finished", "abandoned"]


class _Deleted(Value):
    deleted: Flag


_SHAPES: dict[str, tuple[type[Value], type[Value]]] = {
    "started": (Value, _Started),
    "details": (_Details, _Details),
    "moved": (_Moved, _Moved),
    "reordered": (_Reordered, _Reordered),
    "ended": (_Ended, _Ended),
    "deleted": (_Deleted, _Deleted),
}


def faults(file: ClubFile) -> Iterator[Fault]:
    games = {game.id: game for game in file.games}
    rules = {version.id: version.rules for version in file.versions}
    earlier: dict[str, Event] = {}
    revisions: dict[str, int] = {}
    for at, event in enumerate(file.history):
        found: list[Fault] = []
        if event.undoes and (event.undoes not in earlier or earlier[event.undoes].game != event.game):
            found.append(Fault(("undoes",), f"no earlier entry of the same game has the id {event.undoes}"))
        earlier[event.id] = event
        if event.game is None:
            found += _of_the_club(event)
        elif game := games.get(event.game):
            if event.revision is None or not revisions.get(game.id, -1) < event.revision <= game.revision:
                found.append(Fault(("revision",), f"must rise with each entry, up to the game's {game.revision}"))
            else:
                revisions[game.id] = event.revision
            try:
                found += _of_a_game(event, game, rules)
            except Unreadable as error:
                found += error.faults
        else:
            found.append(Fault(("game",), f"the file has no game with the id {event.game}"))
        yield from within(("history", at), found)


def _of_the_club(event: Event) -> Iterator[Fault]:
    """These are only ever told, so the test is to tell them."""
    if event.kind in (*_SHAPES, "counted", "noted"):
        yield Fault(("game",), f"a {event.kind!r} entry needs one")
    try:
        history.tell(models.Event(kind=event.kind, before=event.before, after=event.after), None)
    except (LookupError, TypeError, ValueError, AttributeError):
        yield Fault((), f"its before and after are not those of a {event.kind!r} entry")


def _read(kind: type[Value], data: object, *place: str) -> Any:
    try:
        return read(kind, data)
    except Unreadable as error:
        raise Unreadable(*within(place, error.faults)) from None


def _of_a_game(event: Event, game: Game, rules: Mapping[str, Profile]) -> Iterator[Fault]:
    if event.kind in ("counted", "noted") and event.round is None:
        yield Fault(("round",), "is missing")
    if event.kind == "counted":
        yield from _counted(event, game)
        return
    note = _Opened if "opened" in event.after else _Cut
    shapes = (note, note) if event.kind == "noted" else _SHAPES.get(event.kind)
    if shapes is None:
        yield Fault(("kind",), f"{event.kind!r} is not something that happens to a game")
        return
    before, after = _read(shapes[0], event.before, "before"), _read(shapes[1], event.after, "after")
    yield from within(("before",), _state(before, game, rules))
    yield from within(("after",), _state(after, game, rules))
    if event.kind == "moved" and _places(before) != _places(after):
        yield Fault(("after", "tallies"), "must be of the same rounds and sides as before, with the same sides out")


def _counted(event: Event, game: Game) -> Iterator[Fault]:
    sides = {str(at) for at in range(len(game.sides))}
    if not event.after or event.before.keys() != event.after.keys() or event.after.keys() - sides:
        yield Fault((), f"its before and after must name the same sides, from 0 to {len(sides) - 1}")
        return
    for when, state in (("before", event.before), ("after", event.after)):
        snapshots = [_read(_Snapshot, each, when, side) for side, each in state.items() if each is not None]
        if sum(each.counts.went_out for each in snapshots) > 1:
            yield Fault((when,), "has two sides out in one round")


def _places(state: _Moved) -> dict[tuple[int, int], bool]:
    return {(number, side): each.counts.went_out for number, side, each in state.tallies}


def _state(state: Value, game: Game, rules: Mapping[str, Profile]) -> Iterator[Fault]:
    sides = len(game.sides)
    if isinstance(state, _Started | _Moved) and state.rules.version not in rules:
        yield Fault(("rules", "version"), f"the file has no version of the rules with the id {state.rules.version}")
    elif isinstance(state, _Moved):
        if len(state.totals) != sides:
            yield Fault(("totals",), f"needs one for each of the game's {sides} sides")
        for at, (_, _, each) in enumerate(state.tallies):
            yield from within(("tallies", at, 2, "counts"), misfits(rules[state.rules.version], each.counts))
    elif isinstance(state, _Details):
        names = [name_key(name) for side in state.sides for name in side.players]
        if len(state.sides) != sides or len(set(names)) < len(names):
            yield Fault(("sides",), f"needs the game's {sides} sides, with no player twice")
    elif isinstance(state, _Opened | _Cut) and state.side >= sides:
        yield Fault(("side",), f"the game has only {sides} sides")
