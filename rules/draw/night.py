"""Draws a night's games."""

from collections import Counter
from collections.abc import Collection, Sequence

from rules import limits
from rules.draw.chance import Chance
from rules.draw.problem import Entrant, Past, pose
from rules.draw.search import best_orders
from rules.draw.seats import Seats
from rules.draw.shapes import FOUR, shapes
from rules.draw.teams import form_teams
from rules.draw.values import Draw, Seating, Wish
from rules.draw.wishes import broken


def draw(
    players: Sequence[str],
    *,
    games: int = 1,
    rest: bool = False,
    fixed_pairs: bool = False,
    wishes: Sequence[Wish] = (),
    tonight: Sequence[Seating] = (),
    earlier: Sequence[Seating] = (),
    phones: Collection[str] = (),
    seed: int = 0,
) -> Draw:
    """Plans `games` more games together, after those of `tonight`. `earlier` holds the games of recent nights.

    `phones` are the players who can keep score. Of wishes that conflict, the first is met. The same seed gives the
    same draw, in whatever order the players are given.
    """
    _check(players, games)
    chance, past, everyone = Chance(seed), Past(tonight, earlier), sorted(players)
    entrants: list[Entrant] = [(player,) for player in everyone]
    seats = Seats(*shapes(len(players), rest=rest), usual=FOUR)
    if fixed_pairs and len(players) >= 4:
        entrants = form_teams(everyone, wishes, past, chance, rest=rest)
        tables, resting = shapes(len(players), rest=rest, fixed_pairs=True)
        seats = Seats([(1,) * len(table) for table in tables], resting // 2, usual=(1, 1))
    problem = pose(entrants, seats, games, wishes, past, phones)
    drawn = tuple(map(problem.seating, best_orders(problem, chance)))
    unmet = {wish for at, game in enumerate(drawn) for wish in broken(wishes, game, [*tonight, *drawn[:at]])}
    return Draw(drawn, tuple(wish for wish in dict.fromkeys(wishes) if wish in unmet))


def _check(players: Sequence[str], games: int) -> None:
    if not 2 <= len(players) <= limits.NIGHT_PLAYERS:
        raise ValueError(f"A draw is for 2 to {limits.NIGHT_PLAYERS} players, not {len(players):,}.")
    player, times = Counter(players).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{player} is named more than once.")
    if not 1 <= games <= limits.NIGHT_GAMES:
        raise ValueError(f"A draw is for 1 to {limits.NIGHT_GAMES} games, not {games:,}.")
