"""Whether the history in a club export is one that the history page can tell, and undo can act on."""

from collections.abc import Iterator

from rules.reading import Fault, Unreadable, within
from scorekeeper.events.base import KINDS, GameEvent, of_a_game, typed
from scorekeeper.transfer.club.schema import ClubFile, Event


def faults(file: ClubFile) -> Iterator[Fault]:
    games = {game.id: game for game in file.games}
    versions = {version.id: version.rules for version in file.versions}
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
                found += of_a_game(event).faults(len(game.sides), versions)
            except Unreadable as error:
                found += error.faults
        else:
            found.append(Fault(("game",), f"the file has no game with the id {event.game}"))
        yield from within(("history", at), found)


def _of_the_club(event: Event) -> Iterator[Fault]:
    if issubclass(KINDS.get(event.kind, object), GameEvent):
        yield Fault(("game",), f"a {event.kind!r} entry needs one")
        return
    try:
        typed(event)
    except Unreadable:
        yield Fault((), f"its before and after are not those of a {event.kind!r} entry")
