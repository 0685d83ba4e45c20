"""`scorekeeper draw`: prints a club night's tables."""

import secrets
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict

from rules import limits
from rules.draw import Seating, draw
from rules.names import name_key, visible
from rules.words import listed
from scorekeeper.cli.output import print_json, print_table
from scorekeeper.failure import Failure

_SEEDS = 1_000_000


def run(options: Namespace) -> int:
    seed = secrets.randbelow(_SEEDS) if options.seed is None else options.seed
    try:
        games = draw(_names(options.names), games=options.games, rest=options.rest, seed=seed).games
    except ValueError as error:
        raise Failure(str(error)) from None
    if options.json:
        print_json({"games": [asdict(game) for game in games]})
        return 0
    for number, game in enumerate(games, 1):
        print(f"Game {number}")
        print_table(_rows(game), words=2)
        print()
    print(f"To get this draw again, give --seed {seed}.")
    return 0


def _names(typed: Sequence[str]) -> list[str]:
    names: dict[str, str] = {}
    for place, text in enumerate(typed, 1):
        name, key = visible(text), name_key(text)
        if not key or len(name) > limits.NAME:
            raise Failure(f"name {place}: must have 1 to {limits.NAME} characters")
        if key in names:
            raise Failure(f"{names[key]} is named more than once. Add an initial to tell two people apart.")
        names[key] = name
    return list(names.values())


def _rows(game: Seating) -> list[tuple[str, str]]:
    rows = [
        (f"  Table {number}", "  v  ".join(" & ".join(side) for side in table))
        for number, table in enumerate(game.tables, 1)
    ]
    return [*rows, ("  Resting", listed(game.resting))] if game.resting else rows
