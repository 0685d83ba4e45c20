"""What a random sheet's table is made of, and the columns that hold its scores."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.transfer.sheets.random_clubs import Game


class Points(int):
    """A number that is written as the club writes scores."""


@dataclass(frozen=True)
class Line:
    """What one row is about. With no `round` it is the whole game, and with no `side` the whole table."""

    game: Game
    side: int | None = None
    round: int | None = None
    player: str = ""
    is_total: bool = False

    def hands(self, side=None):
        hands = self.game.hands[self.side if side is None else side]
        return hands if self.round is None else hands[self.round : self.round + 1]

    def score(self, side=None):
        return Points(sum(hand.score for hand in self.hands(side)))

    def so_far(self, side=None):
        return Points(self.game.running(self.side if side is None else side)[-1 if self.round is None else self.round])


@dataclass(frozen=True, eq=False)
class Column:
    heading: object
    cell: Callable[[Line], object]
    """Gives text, a number, a date, or a side as a tuple of names."""
    once: bool = False
    """Written on a game's first row only."""
    in_totals: bool = False
    """Written on a Total row too."""
    adds: tuple["Column", ...] = ()
    """It is a formula that adds these up."""


@dataclass
class Table:
    lines: Callable[[Game], list[Line]]
    columns: Callable[[Game], list[Column]]
    """They are the same for every game, unless each game has a header of its own."""
    has_rounds: bool
    header_per_game: bool = False
    shows_games: bool = True
    """Its rows show where each game ends, with no help from a number, a date or a gap."""
    column_per_side: bool = False


EACH, BESIDE, RUNNING, PARTS = "own scores", "running beside own", "running alone", "parts"
SCORE = ("Score", "Score", "Score", "Points", "Points", "Pts")
RUNNING_TOTAL = ("Running total", "Running total", "Total", "Cumulative", "So far", "Running", "Total score", "Cum pts")


def way_of_scoring(dice, club, weights, headed=False):
    """Running totals stand alone only where they rise, in several games or `headed` as totals."""
    runs = [game.running(side) for game in club.games for side in range(len(game.sides))]
    rising = sum(run == sorted(set(run)) for run in runs)
    plain_to_see = (headed or len(club.games) > 1) and rising >= 0.8 * len(runs)
    return dice.trait({way: weight for way, weight in weights.items() if way != RUNNING or plain_to_see})


def score_columns(dice, club, way, by_round):
    """For rows that are about one side."""
    own = ("Round score", "Hand score", "This round") if by_round else ("Total", "Final score", "Total points")
    if way == PARTS:
        return _parts(dice)
    if way == RUNNING:
        headings = SCORE + RUNNING_TOTAL if len(club.games) > 1 else RUNNING_TOTAL
        return [Column(dice.choice(headings), Line.so_far, in_totals=True)]
    columns = [Column(dice.choice(SCORE + own), Line.score, in_totals=True)]
    if way == BESIDE:
        columns.insert(dice.pick(0, 1, 1, 1, 1), Column(dice.choice(RUNNING_TOTAL), Line.so_far))
    return columns


def _parts(dice):
    def part(heading, points):
        return Column(heading, lambda line: Points(sum(map(points, line.hands()))), in_totals=True)

    bonus, cards = dice.pick(
        ("Book bonus", "Card points"),
        ("Base", "Count"),
        ("Books", "Cards"),
        ("Bonus", "Cards"),
        ("Book points", "Card points"),
        ("Book score", "Card score"),
        ("Canastas", "Card count"),
    )
    threes, left = dice.chance(0.4), dice.chance(0.35)
    parts = [
        part(bonus, lambda hand: hand.bonus + (0 if threes else hand.threes)),
        part(cards, lambda hand: hand.cards - (0 if left else hand.left)),
    ]
    if threes:
        parts.insert(dice.pick(1, 2), part(dice.pick("Red threes", "Red 3s"), lambda hand: hand.threes))
    if left:
        sign = 1 if dice.chance(0.5, "penalty with no minus") else -1
        parts.append(part(dice.pick("Penalty", "Left in hand", "Minus", "Deductions"), lambda hand: sign * hand.left))
    if dice.chance(0.6, "parts with a total"):
        adds = () if "penalty with no minus" in dice.traits else tuple(parts)
        parts.append(Column(dice.pick("Total", "Total", "Score", "Total score"), Line.score, in_totals=True, adds=adds))
    return parts
