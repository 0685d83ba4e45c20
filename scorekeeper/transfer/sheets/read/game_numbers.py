"""Finds the rows whose game number was forgotten."""

from itertools import groupby, pairwise

from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.scored_rows import Line, seats_in


def find_missing(lines: list[Line], column: int, report: Report) -> None:
    """An empty cell takes the number above. At the top there is none, and between two games it could be either."""
    on_every_row = 4 * sum(line.has_game for line in lines) >= 3 * len(lines) and any(
        before.has_game and now.has_game and before.which_game == now.which_game for before, now in pairwise(lines)
    )
    runs = [list(run) for _, run in groupby(lines, key=lambda line: line.which_game)]
    for run, following in pairwise(runs):
        below = following[0]
        if not below.has_game or below.date != run[0].date or below.sitting != run[0].sitting:
            continue
        above = [line for line in run if line.has_game]
        loose = run[run.index(above[-1]) + 1 :] if above else run
        if loose and (on_every_row or not above) and _could_begin(loose, following) and not _completes(loose, run):
            report.fault(loose[0].row, column, "the game number is missing")


def _could_begin(loose: list[Line], following: list[Line]) -> bool:
    return not set(seats_in(loose)) & set(seats_in(following))


def _completes(loose: list[Line], run: list[Line]) -> bool:
    """With them, the rows above make a game, which they don't without."""
    seats = seats_in(run)
    sides, rounds = {side for side, _ in seats}, {each for _, each in seats}
    is_whole = len(set(seats)) == len(seats) == len(sides) * len(rounds) and len(sides) > 1
    if len(loose) == len(run):
        return is_whole and (len(rounds) > 1 or None in rounds)
    return is_whole and (len(rounds) > 1 or len(run) - len(loose) < 2)
