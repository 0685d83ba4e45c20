"""The first three places, and a closed season's title."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from django.utils.text import Truncator

from rules.standings import WAYS
from rules.words import counted, listed
from scorekeeper.models import Player
from scorekeeper.queries.standings import Standings
from scorekeeper.transfer import standings as written

_PLACES, _MOST_ON_A_STEP, _LETTERS = 3, 3, 12
_LETTERS_ACROSS = 22


@dataclass(frozen=True)
class Step:
    """Players who share a rank stand on one step."""

    rank: int | None
    place: str
    figure: str
    players: list[Player]
    names: list[str]
    others: int


@dataclass(frozen=True)
class Podium:
    steps: list[Step]
    """The best first."""
    why_empty: str

    @property
    def is_tight(self) -> bool:
        return sum(max(map(len, step.names)) for step in self.steps) > _LETTERS_ACROSS


def podium(standings: Standings) -> Podium:
    placed = (line for line in standings.lines if line.standing.rank and line.standing.rank <= _PLACES)
    steps = []
    for rank, level in groupby(placed, key=lambda line: line.standing.rank):
        lines = list(level)
        shown = lines if len(lines) <= _MOST_ON_A_STEP else lines[: _MOST_ON_A_STEP - 1]
        players, standing = [line.player for line in shown], lines[0].standing
        names = _short_names(players, (line.player for line in standings.lines))
        figure = written.figure(standing, standings.ranking)
        steps.append(Step(rank, written.place(standing), figure, players, names, len(lines) - len(shown)))
    return Podium(steps, "" if steps else _why_empty(standings))


def _why_empty(standings: Standings) -> str:
    if not standings.lines:
        return ""
    if all(line.player.guest for line in standings.lines):
        return "Only guests have played, and a guest has no rank."
    needed = counted(standings.ranking.minimum, "game")
    if standings.season and standings.season.closed:
        return f"Nobody played the {needed} that a rank needs."
    return f"Nobody has a rank yet. It takes {needed}."


def _ways_to_say(name: str) -> list[str]:
    first, *rest = name.split() or [name]
    return [name, first, f"{first} {rest[-1][0]}."] if rest else [name]


def _short_names(players: Iterable[Player], everyone: Iterable[Player]) -> list[str]:
    """A step is narrow, so a long name gives way to a first name, if that could mean nobody else."""
    uses = Counter(way.casefold() for each in everyone for way in set(_ways_to_say(each.name)))
    names = []
    for player in players:
        whole, *shorter = _ways_to_say(player.name)
        clear = [whole, *(way for way in shorter if uses[way.casefold()] == 1)]
        fitting = next((way for way in clear if len(way) <= _LETTERS), clear[-1])
        names.append(" ".join(Truncator(word).chars(_LETTERS) for word in fitting.split()))
    return names


@dataclass(frozen=True)
class Title:
    champions: list[Player]
    note: str
    """Why the table's first row may be someone else's."""

    @property
    def names(self) -> str:
        return listed(each.name for each in self.champions)


def title(standings: Standings) -> Title | None:
    season = standings.season
    if not season or not season.closed or not (champions := standings.champions):
        return None
    leaders, notes = standings.leaders, []
    if standings.ranking.by != standings.own_way:
        notes.append(f"The title went by {WAYS[standings.own_way]}.")
    if set(leaders) != set(champions):
        who = listed(each.name for each in leaders) or "nobody"
        notes.append(f"A title stays as it was given. As the games stand now, {who} would be first.")
    return Title(champions, " ".join(notes))
