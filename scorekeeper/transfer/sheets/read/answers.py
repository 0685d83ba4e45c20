"""What a person can tell the reader, and what the reader can ask."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

EACH, RUNNING = "each", "running"
ABSENT, PLAYED = "absent", "played"
IGNORE, GAMES, ROUNDS = "ignore", "games", "rounds"

MEANINGS = {
    "date": "Date",
    "game": "Game number",
    "round": "Round number",
    "table": "Table or week",
    "side": "Team or player",
    "team-name": "Team's name",
    "partner": "Partner",
    "opponent": "Opponent",
    "score": "Score",
    "part": "Added to the score",
    "penalty": "Taken off the score",
    "one-round": "One round's score",
    "player": "This team's scores",
    "season": "Season",
    "note": "The game's note",
    IGNORE: "Left out",
}
"""What a person can say that a column is, each with its words."""
ONLY_FOUND = {"friendly": "Friendly", "guests": "Guests", "check": "Total, as a check"}
"""What else the reader may find a column to be."""
FIELDS = (*MEANINGS, GAMES)
"""A pick may also name a worksheet or a section, as `GAMES` or `IGNORE`."""


@dataclass(frozen=True)
class Answers:
    """Each is optional, and settles one kind of question."""

    picks: Mapping[str, str] = field(default_factory=dict)
    """One of `FIELDS` for a column's heading, letter or key, a section's key, or a worksheet's name."""
    dates: str = ""
    """`dates.DAY_FIRST` or `dates.MONTH_FIRST`."""
    scores: str = ""
    """`EACH` or `RUNNING`."""
    teams: int | None = None
    """How many teams sit at a table, where the sheet doesn't show. 0 is all that are listed together."""
    rows: str = ""
    """`GAMES` or `ROUNDS`: what the rows are, in a sheet with no column for either."""
    zeros: str = ""
    """`ABSENT` or `PLAYED`: what a game of 0 means in a player's own column."""
    only: bool = True
    """The columns picked as sides or scores are the only ones, as `--map` has it. The preview changes one at a time."""

    def __or__(self, more: "Answers") -> "Answers":
        return replace(
            self,
            picks={**self.picks, **more.picks},
            dates=more.dates or self.dates,
            scores=more.scores or self.scores,
            zeros=more.zeros or self.zeros,
            rows=more.rows or self.rows,
            teams=self.teams if more.teams is None else more.teams,
        )


@dataclass(frozen=True)
class Choice:
    words: str
    answer: Answers
    """Only what this choice adds."""
    outcome: str = ""
    """What it makes of the first game that the choices disagree about."""


@dataclass(frozen=True)
class Question:
    words: str
    choices: tuple[Choice, ...]
