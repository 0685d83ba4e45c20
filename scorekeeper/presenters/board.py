"""What a scoreboard shows, ready for its template."""

from dataclasses import dataclass
from functools import cached_property

from rules import entry
from rules.findings import Finding
from scorekeeper.events.counts import UNASKED
from scorekeeper.models import Player, RoundNote
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame


@dataclass(frozen=True)
class Team:
    number: int
    name: str
    alone: bool
    total: int
    ahead: bool
    opening: int | None
    counted: bool
    note: RoundNote | None
    most_cuts: int

    @property
    def opened(self) -> bool:
        return bool(self.note and self.note.opened)

    @property
    def cuts_with_one_more(self) -> int | None:
        return self.note.exact_cuts + 1 if self.note and self.note.exact_cuts < self.most_cuts else None


@dataclass(frozen=True)
class Cell:
    team: int
    name: str
    score: int | None
    went_out: bool
    total_only: bool
    flagged: bool


@dataclass(frozen=True)
class Row:
    number: int
    opening: int | None
    """None where it depends on each team's score."""
    cells: list[Cell]
    is_open: bool
    counted: bool

    @property
    def started(self) -> bool:
        return any(cell.score is not None for cell in self.cells)


class Board:
    def __init__(self, loaded: LoadedGame, *, with_notes: bool = True, player_id: str | None = None) -> None:
        """`player_id` is whose phone it is for, if that is known."""
        self.with_notes, self.own_side = with_notes, loaded.side_of(player_id)
        self.loaded, self.profile, self.result = loaded, loaded.profile, loaded.result
        self.round = self.result.open_round

    @property
    def heading(self) -> str:
        if self.round is None:
            return "Final score" if self.result.finished else "Abandoned"
        if self.round == self.result.tie_break:
            return f"Round {self.round}, tie-break"
        return f"Round {self.round}" + ("" if self.profile.play_to else f" of {len(self.profile.rounds)}")

    @property
    def last_round(self) -> bool:
        return not self.profile.play_to and self.round == len(self.profile.rounds)

    @property
    def long_names(self) -> bool:
        """Too long for the teams to stand side by side."""
        return len(self.loaded.title) >= 100

    @property
    def being_dealt(self) -> bool:
        return bool(self.round) and not self.loaded.game.from_paper

    @property
    def dealer(self) -> Player:
        return self.loaded.dealer(self.round or 1)

    @property
    def to_go_out(self) -> list[str]:
        return self.profile.books_in_words(self.profile.quota(self.round or 1)).split(", ")

    @cached_property
    def openings(self) -> tuple[int, ...]:
        return entry.openings(self.loaded.scorecard, self.result, self.round) if self.round else ()

    @property
    def shared_opening(self) -> int | None:
        return self.openings[0] if len(set(self.openings)) == 1 else None

    @property
    def counting(self) -> bool:
        """Some teams have counted the open round, and some have not."""
        return self.loaded.game.half_counted

    @cached_property
    def teams(self) -> list[Team]:
        notes = loading.notes(self.loaded, self.round) if self.round and self.with_notes else []
        cut = self.profile.exact_cut
        ahead = self.result.winners or (self.result.leaders if self.result.lead and not self.counting else ())
        return [
            Team(
                side + 1,
                name,
                len(self.loaded.players[side]) == 1,
                self.result.totals[side],
                side in ahead and self.loaded.game.ended != "abandoned",
                self.openings[side] if self.round else None,
                (self.round, side) in self.loaded.tallies,
                notes[side] if notes else None,
                cut.most(len(self.loaded.players[side])) if cut else 0,
            )
            for side, name in enumerate(self.loaded.names)
        ]

    @property
    def to_open(self) -> Team:
        """Whose opening check this phone is offered: its own team's, or the first that has not opened."""
        if self.own_side is not None:
            return self.teams[self.own_side]
        return min(self.teams, key=lambda team: (team.counted, team.opened))

    @property
    def yet_to_count(self) -> str:
        return ", ".join(team.name for team in self.teams if not team.counted)

    @property
    def rows(self) -> list[Row]:
        planned = len(self.profile.rounds) if self.round and not self.profile.play_to else 0
        return [self._row(number) for number in range(1, max(len(self.result.rounds), self.round or 0, planned) + 1)]

    def _row(self, number: int) -> Row:
        scored = self.result.rounds[number - 1] if number <= len(self.result.rounds) else None
        flagged = {finding.side for finding in scored.findings} if scored else set()
        cells = [
            Cell(
                side + 1,
                self.loaded.names[side],
                scored.scores[side] if scored else None,
                went_out=bool(tally and tally.went_out),
                total_only=bool(tally and tally.total is not None),
                flagged=side in flagged,
            )
            for side, tally in enumerate(self.loaded.scorecard.entries(number))
        ]
        opening = (
            None if self.profile.opening_by_score or self.loaded.game.batch_id else self.profile.opening(number, 0)
        )
        return Row(number, opening, cells, number == self.round, not scored or scored.counted)

    @property
    def warnings(self) -> list[tuple[int, str, Finding]]:
        """What a later change has done to a round, and doubts that nobody was asked about at the save."""
        return [
            (each.number, "" if finding.side is None else self.loaded.names[finding.side], finding)
            for each in self.result.rounds
            for finding in each.findings
            if finding.level == "error" or finding.code == "after_end" or self._unasked(each.number, finding)
        ]

    def _unasked(self, number: int, finding: Finding) -> bool:
        sides = range(len(self.loaded.sides)) if finding.side is None else [finding.side]
        rows = (self.loaded.tallies.get((number, side)) for side in sides)
        return any(UNASKED + finding.code in row.doubts for row in rows if row)
