"""Counts from a phone that never heard that its night's table had been given to other people."""

from dataclasses import dataclass, field

from scorekeeper.events.games import DetailsChanged, Setup
from scorekeeper.events.renames import Renames
from scorekeeper.events.slips import changes_seats
from scorekeeper.models.keys import name_key
from scorekeeper.queries import events
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.pad.changes import Count


@dataclass(frozen=True)
class Earlier:
    setup: Setup
    """The table as the phone had it."""
    until: int
    """The game's revision that seated others."""
    names: Renames = field(compare=False)
    """What gave the set-up its names."""

    @property
    def teams(self) -> list[str]:
        return [side.name or " & ".join(side.players) for side in self.setup.sides]

    @property
    def players(self) -> set[frozenset[str]]:
        """Each team, as the keys of its players' names."""
        return _teams(self.setup)


def earlier(loaded: LoadedGame, count: Count, side: int | None) -> Earlier | None:
    """None if the same teams sit there now, or if play had begun, since then the change put a name right."""
    game = loaded.game
    # A file doesn't say what its phone had seen, so only the names tell.
    if not game.night_id or count.revision == game.revision or (not count.revision and side is not None):
        return None
    for row in events.made_since(game, DetailsChanged.kind, count.revision).order_by("revision"):
        changed = DetailsChanged.read(row)
        if not changes_seats(changed) or not (count.revision or count.place[1] in _teams(changed.before)):
            continue
        setup = changed.before.with_names(names := Renames.since(row))
        had_begun = any(each.revision < (row.revision or 0) for each in loaded.tallies.values())
        same = had_begun or _teams(setup) == _teams(Setup.of(loaded))
        return None if same else Earlier(setup, row.revision or 0, names)
    return None


def _teams(setup: Setup) -> set[frozenset[str]]:
    return {frozenset(map(name_key, side.players)) for side in setup.sides}
