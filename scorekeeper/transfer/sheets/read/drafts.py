"""A game while it is being put together from rows."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.game import Side
from scorekeeper.transfer.sheets.read.scored_rows import Line, Players, Score


class Claim(NamedTuple):
    """A total that the sheet gives for a team, and how many of its scores had been read by then."""

    row: int
    column: int
    points: int
    rounds: int


@dataclass(slots=True)
class Team:
    side: Side
    key: Players
    guests: tuple[str, ...]
    lines: list[Line] = field(default_factory=list)
    scores: dict[int | None, int] = field(default_factory=dict)
    """By round. A whole game's score has none."""
    claims: list[Claim] = field(default_factory=list)

    @property
    def points(self) -> list[int]:
        return [self.scores[each] for each in in_order(self.scores)]

    def add(self, line: Line, score: Score) -> None:
        self.scores[score.round] = score.points
        if not self.lines or self.lines[-1] is not line:
            self.lines.append(line)


@dataclass(slots=True)
class Draft:
    teams: list[Team]

    @property
    def first(self) -> Line:
        return self.teams[0].lines[0]

    @property
    def rounds(self) -> list[int | None]:
        return in_order({each for team in self.teams for each in team.scores})

    @property
    def lines(self) -> list[Line]:
        return sorted(
            {line.row: line for team in self.teams for line in team.lines}.values(), key=lambda line: line.row
        )

    def is_a_day_after(self, other: "Draft") -> bool:
        """With the same teams, as when a date is dragged down a column and counts up."""
        day, before = self.first.date, other.first.date
        is_next = day is not None and before is not None and (day - before).days == 1
        return is_next and {team.key for team in self.teams} == {team.key for team in other.teams}


def in_order(rounds: Iterable[int | None]) -> list[int | None]:
    return sorted(rounds, key=lambda each: each or 0)
