"""The questions at a night's table that are about all of a phone's rounds, and not one count."""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.events.games import Started
from scorekeeper.models import Arrival, Game
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import games, players
from scorekeeper.services.pad import arrivals, changes
from scorekeeper.services.pad.changes import Count
from scorekeeper.services.pad.redrawn import Earlier
from scorekeeper.services.pad.weighing import Weighed, weigh
from scorekeeper.services.writes import Sender, Write

QUESTIONS = ("slip", "seats")
WHOSE = ("seats", "teams")
"""While a count waits on one of these, the phone's totals are not known."""
Held = tuple[Arrival, Count, Weighed]
_CAME_FROM = "came_from"
"""Among the answers of a count that was moved to a game of its own."""


def held_on(loaded: LoadedGame, rows: Sequence[Arrival]) -> list[Held]:
    sent = ((row, changes.of(row)) for row in rows)
    return [(row, count, weigh(loaded, count, row.answers)) for row, count in sent if isinstance(count, Count)]


def alike(held: Sequence[Held], asked: Weighed) -> list[Held]:
    """Those that one answer settles."""
    return [each for each in held if (each[2].question, each[2].earlier) == (asked.question, asked.earlier)]


def of_one_team(held: Sequence[Held], count: Count) -> list[Held]:
    """Those that one answer to "Whose count is it?" settles."""
    return [each for each in held if each[2].question == "teams" and each[1].place[1] == count.place[1]]


def keep_apart(table: Game, earlier: Earlier, rows: Sequence[Arrival], by: Sender) -> None:
    """Gives the counts to a game of those who played them, outside the night. Later ones join the same game."""
    by, mark = replace(by, key=""), f"{table.id} {earlier.until}"
    moved = by.club.arrivals.filter(**{f"answers__{_CAME_FROM}": mark}, game__deleted=False).first()
    if not (game := moved and moved.game):
        earlier.setup.must_seat_nobody_twice()
        players.bring_back(earlier.names.gone(earlier.setup.players), by)
        drawn = table.events.filter(kind=Started.kind).values_list("at", flat=True).first()
        game = games.add(Game(version=table.version), earlier.setup, Write(by, Started, mark), drawn)
    for row in rows:
        row.sent_as, row.game = game.id, game
        row.answers[_CAME_FROM] = mark
        # What the phone had seen was another game.
        row.change["revision"] = 0
        row.save()
    arrivals.settle(sent_as=game.id, by=by)
