"""The slip that a table keeps its score on."""

from dataclasses import dataclass
from functools import cached_property

from rules.summary import summary
from scorekeeper.presenters.blank_rounds import BlankRound, blank_rounds
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.queries.nights import LoadedNight

# What a quarter of a page holds with room to write: rounds, and the letters of all its teams' names.
_ROUNDS, _LETTERS = 6, 120
_ROUNDS_ON_A_HALF = 11


@dataclass(frozen=True)
class Slip:
    table: LoadedGame

    @cached_property
    def rounds(self) -> list[BlankRound]:
        return blank_rounds(self.table.profile)

    @property
    def notes(self) -> list[str]:
        """What the lines can't show, in the rules card's words."""
        rules = self.table.profile
        wanted = {"opening": rules.opening_by_score, "winning": rules.play_to}
        return [each.sentences[0] for each in summary(rules) if wanted.get(each.key)] if any(wanted.values()) else []

    @property
    def is_long(self) -> bool:
        return len(self.rounds) > _ROUNDS_ON_A_HALF

    @property
    def fits_a_quarter(self) -> bool:
        names = self.table.names
        longest = max(len(word) for name in names for word in name.split())
        # Three teams' columns are narrow, and a name should not be broken.
        narrow = len(names) > 3 or longest * len(names) > 28
        wordy = sum(map(len, names)) * (2 if self.notes else 1) > _LETTERS
        return len(self.rounds) <= _ROUNDS and not (narrow or wordy)


def slips(loaded: LoadedNight, numbers: list[int]) -> list[Slip]:
    return [Slip(table) for number in numbers for table in loaded.tables(number)]
