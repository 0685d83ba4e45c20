"""The rounds of a score sheet that is filled in by hand."""

from dataclasses import dataclass

from rules.profile import Profile

_WHEN_PLAYING_TO_A_SCORE = 6


@dataclass(frozen=True)
class BlankRound:
    number: int
    opening: int | None
    """None where it depends on each team's score."""
    going_out: int


def blank_rounds(rules: Profile) -> list[BlankRound]:
    count = max(len(rules.rounds), _WHEN_PLAYING_TO_A_SCORE if rules.play_to else 0)
    return [
        BlankRound(at, None if rules.opening_by_score else rules.opening(at, 0), rules.going_out_bonus(at))
        for at in range(1, count + 1)
    ]
