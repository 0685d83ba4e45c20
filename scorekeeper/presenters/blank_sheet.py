"""A score sheet to print and fill in by hand."""

from dataclasses import dataclass

from rules import limits
from rules.profile import Profile
from rules.scoring import prices
from rules.summary import summary
from scorekeeper.presenters.blank_rounds import BlankRound, blank_rounds

TEAMS = range(2, limits.SIDES + 1)
# How many rounds leave room to write across a page, and across half of one.
_ACROSS, _ACROSS_A_HALF = 7, 4


@dataclass(frozen=True)
class BlankSheet:
    rules: Profile
    teams: int

    @property
    def numbers(self) -> range:
        return range(1, self.teams + 1)

    @property
    def blocks(self) -> list[list[BlankRound]]:
        """A long game's rounds go on in another table."""
        rounds = blank_rounds(self.rules)
        return [rounds[first : first + _ACROSS] for first in range(0, len(rounds), _ACROSS)]

    @property
    def side_by_side(self) -> bool:
        return self.teams > 2 and len(blank_rounds(self.rules)) <= _ACROSS_A_HALF

    @property
    def lines(self) -> list[tuple[str, int]]:
        by_the_piece = [(price.label, price.each) for price in prices(self.rules)]
        return by_the_piece + [(milestone.name, milestone.points) for milestone in self.rules.milestones]

    @property
    def going_out(self) -> int | None:
        """None where it changes by round."""
        points = {each.going_out for each in blank_rounds(self.rules)}
        return points.pop() if len(points) == 1 else None

    @property
    def notes(self) -> list[str]:
        """What the lines can't show, in the rules card's words."""
        wanted = {"opening": self.rules.opening_by_score, "going-out": True, "winning": self.rules.play_to}
        sections = [section for section in summary(self.rules) if wanted.get(section.key)]
        return [sentence for section in sections for sentence in section.sentences[: section.of_figures or 1]]
