"""Draw a night's games."""

import random
from collections.abc import Collection, Sequence

from rules import limits
from rules.draw.shapes import shapes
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
    if not 2 <= len(players) <= limits.NIGHT_PLAYERS:
        raise ValueError(f"A draw is for 2 to {limits.NIGHT_PLAYERS} players.")
    if len(set(players)) < len(players):
        raise ValueError("A player is named twice.")
    if not 1 <= games <= limits.NIGHT_GAMES:
        raise ValueError(f"A draw is for 1 to {limits.NIGHT_GAMES} games.")
    chance = random.Random(seed)
    tables, _ = shapes(len(players), rest=rest, fixed_pairs=fixed_pairs)
    drawn: list[Seating] = []
    unmet: list[Wish] = []

    def from_a_hat() -> Seating:
        hat = iter(sorted(players, key=lambda _: chance.random()))
        seated = tuple(tuple(tuple(next(hat) for _ in range(size)) for size in table) for table in tables)
        return Seating(seated, tuple(hat))

    for _ in range(games):
        before = [*tonight, *drawn]
        game = min((from_a_hat() for _ in range(200)), key=lambda each: len(broken(wishes, each, before)))
        unmet += broken(wishes, game, before)
        drawn.append(game)
    return Draw(tuple(drawn), tuple(dict.fromkeys(unmet)))
