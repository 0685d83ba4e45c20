"""`scorekeeper score`: scores a game file."""

from argparse import Namespace

from rules.game import Game, Result, play
from rules.gamefile import read_game
from rules.words import listed, number
from scorekeeper.cli.output import print_json, print_table, refuse
from scorekeeper.transfer.jsonfile import read_path


def run(options: Namespace) -> int:
    game = read_path(options.file, read_game)
    result = play(game)
    if options.json:
        print_json(result.as_json())
    else:
        _print_sheet(game, result)
        for doubt in _findings(game, result, "doubt"):
            print(f"Doubt: {doubt}")
    return refuse([f"{options.file}: {error}" for error in _findings(game, result, "error")])


def _findings(game: Game, result: Result, level: str) -> list[str]:
    return [
        f"round {each.number}{'' if found.side is None else f', {game.sides[found.side]}'}: {found.message}"
        for each in result.rounds
        for found in each.findings
        if found.level == level
    ]


def _print_sheet(game: Game, result: Result) -> None:
    rounds = [
        [str(each.number), *("not entered" if points is None else number(points) for points in each.scores)]
        for each in result.rounds
    ]
    print_table([["Round", *map(str, game.sides)], *rounds, ["Total", *map(number, result.totals)]])
    winners = listed(str(game.sides[side]) for side in result.winners)
    if result.finished:
        print(f"Shared win: {winners}" if len(result.winners) > 1 else f"Winner: {winners}")
    else:
        print(f"Round {result.open_round} is still open." if result.open_round else "The game was abandoned.")
