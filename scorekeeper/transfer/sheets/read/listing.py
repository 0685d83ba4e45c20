"""Puts rows back in the order of play, where they were sorted or broken up."""

from collections import Counter, defaultdict
from itertools import groupby, pairwise

from scorekeeper.transfer.sheets.read.scored_rows import Line, Players, seats_in


def as_played(lines: list[Line]) -> list[Line]:
    if any(line.is_total for line in lines):
        return _without_stray_gaps(lines)
    return _without_stray_gaps(_by_game(lines[::-1] if _counts_down(lines) else lines))


def _counts_down(lines: list[Line]) -> bool:
    """The newest row is at the top."""
    firsts = (line.scores[0].round for line in lines if line.scores and line.has_round)
    steps = Counter(now - before for before, now in pairwise(each or 0 for each, _ in groupby(firsts)))
    return steps[-1] > 2 * steps[1] + 1


def _by_game(lines: list[Line]) -> list[Line]:
    """In a sheet that is sorted by player, a game's rows are seldom together."""
    runs = (run for _, run in groupby(lines, key=lambda line: line.which_game))
    alone = Counter(len({score.key for line in run for score in line.scores}) < 2 for run in runs)
    if alone[True] <= alone[False]:
        return lines
    games: dict[object, list[Line]] = defaultdict(list)
    for line in lines:
        games[line.which_game].append(line._replace(paragraph=0))
    return [line for own in games.values() for line in own]


def _without_stray_gaps(lines: list[Line]) -> list[Line]:
    """A gap among players who are more often listed without one does not part two tables."""
    if not lines or lines[0].paragraph == lines[-1].paragraph:
        return lines
    runs = [list(run) for _, run in groupby(lines, key=lambda line: line.which_game)]
    times = Counter((_players(run), _has_gap(run)) for run in runs)
    found = []
    for run in runs:
        players = _players(run)
        seats = seats_in(run)
        is_stray = _has_gap(run) and players and times[players, False] >= times[players, True]
        found += (
            [line._replace(paragraph=run[0].paragraph) for line in run]
            if is_stray and len(set(seats)) == len(seats)
            else run
        )
    return found


def _players(run: list[Line]) -> Players:
    """Nobody, if there are partnerships."""
    sides = {score.key for line in run for score in line.scores}
    return frozenset().union(*sides) if all(len(side) == 1 for side in sides) else frozenset()


def _has_gap(run: list[Line]) -> bool:
    return len({line.paragraph for line in run if line.scores}) > 1
