"""Gathers a worksheet's rows into games, and checks them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from rules import limits
from rules.words import number
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read.lines import Line, Score
from scorekeeper.transfer.sheets.read.report import Report

SideKey = frozenset[str]


@dataclass
class _Gathered:
    lines: list[Line] = field(default_factory=list)
    scores: dict[tuple[int | None, SideKey], Score] = field(default_factory=dict)
    closed: bool = False
    """A Total row has been seen."""

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.scores |= {(score.round, score.key): score for score in line.scores}

    def repeats(self, line: Line) -> bool:
        return any((score.round, score.key) in self.scores for score in line.scores)

    @property
    def sides(self) -> dict[SideKey, Score]:
        """Each side's first score, in the sheet's order."""
        first: dict[SideKey, Score] = {}
        for score in self.scores.values():
            first.setdefault(score.key, score)
        return first


def gather(lines: Sequence[Line], report: Report, *, long: bool) -> list[SheetGame]:
    if not long:
        lines = list(_with_bare_totals(lines, report))
        if all(score.round is None for line in lines for score in line.scores):
            lines = list(_numbered(lines, report))
    games: list[_Gathered] = []
    labelled: dict[object, _Gathered] = {}
    so_far: Counter[SideKey] = Counter()
    now = None
    for line in lines:
        key = (line.which_game, line.season)
        same = now is not None and now.lines[0].which_game == line.which_game
        if line.is_total and now and (same or not line.game):
            _check_total(now, line, so_far, report)
            continue
        if not line.scores:
            continue
        if now is None or not same or _starts_another(now, line):
            now = labelled.get(key) if line.game and not same else None
            # Game numbers may start again with nothing to tell the nights apart.
            if now is None or now.repeats(line) or now.closed or _whole_and_undated(now, line):
                games.append(now := _Gathered())
                labelled[key] = now
        elif now.repeats(line):
            report.fault(line.row, None, f"{line.scores[0].side} already has a score here in game {line.game[:40]}")
        now.add(line)
        for score in line.scores:
            so_far[score.key] += score.points
        if len(now.scores) > limits.SIDES * limits.ROUNDS:
            report.fault(line.row, None, f"a game can have at most {limits.SIDES} teams and {limits.ROUNDS} rounds")
            now = None
    return [game for each in games if (game := _checked(each, report))]


def _whole_and_undated(game: _Gathered, line: Line) -> bool:
    return line.date is None and line.scores[0].round is None and len(game.scores) > 1


def _starts_another(game: _Gathered, line: Line) -> bool:
    """With no game number to go by."""
    if line.game:
        return False
    this, last = line.scores[0].round, game.lines[-1].scores[0].round
    if game.closed or game.repeats(line) or (this is None and len(line.scores) > 1):
        return True
    seated = {player for _, side in game.scores for player in side}
    if any(score.key not in game.sides and score.key & seated for score in line.scores):
        return True
    round_by_round = len({score.round for score in list(game.scores.values())[:2]}) == 1
    return this is not None and last is not None and this < last and round_by_round


def _with_bare_totals(lines: Sequence[Line], report: Report) -> Iterator[Line]:
    """A row that adds up the rows above it for every side is their total, though it does not say so."""
    added: Counter[SideKey] = Counter()
    run: list[Line] = []
    for line in lines:
        starts_again = run and line.has_round and line.scores and line.scores[0].round == 1
        if line.is_total or starts_again or (run and line.which_game != run[0].which_game):
            added, run = Counter(), []
        points = {score.key: score.points for score in line.scores}
        if len(run) > 1 and not line.has_round and points == dict(added) and len(set(points.values())) > 1:
            report.note(line.row, "this row adds up the rows above it, and is taken as their total")
            line, added, run = line._replace(is_total=True), Counter(), []
        elif points and not line.is_total:
            added.update(points)
            run.append(line)
        yield line


def _numbered(lines: Sequence[Line], report: Report) -> Iterator[Line]:
    """A wide sheet with no round column: a row is a game, unless rows share a game number or a Total row."""
    has_totals = any(line.is_total for line in lines)
    if len(lines) > 1 and not has_totals and not any(line.game or line.date for line in lines):
        report.note(lines[0].row, "with no date, game or round column, each row is taken as a whole game")
    for (is_total, game), group in groupby(lines, key=lambda line: (line.is_total, line.game and line.which_game)):
        run = list(group)
        if is_total or len(run) == 1 or not (game or (has_totals and len({line.date for line in run}) == 1)):
            yield from run
            continue
        for at, line in enumerate(run, 1):
            yield line._replace(scores=[score._replace(round=at) for score in line.scores])


def _check_total(game: _Gathered, line: Line, so_far: Counter[SideKey], report: Report) -> None:
    """It is the game's total, or the whole worksheet's so far."""
    game.closed = True
    for score in line.scores:
        added = sum(each.points for each in game.scores.values() if each.key == score.key)
        if score.points not in (added, so_far[score.key]):
            cause = f"the total for {score.side} is {number(score.points)}, but the rounds add up to {number(added)}"
            report.fault(line.row, score.column, cause)


def _cause(game: _Gathered, sides: dict[SideKey, Score], rounds: list[int | None]) -> str:
    """Why these rows are not a game. Empty if they are."""
    seats = Counter(player for key in sides for player in key)
    if len(sides) < 2:
        return f"{game.lines[0].scores[0].side} is the only team in the game that starts here"
    if len(sides) > limits.SIDES or len(rounds) > limits.ROUNDS:
        return f"a game can have at most {limits.SIDES} teams and {limits.ROUNDS} rounds; is there a game column?"
    if max(seats.values()) > 1:
        return f"{seats.most_common(1)[0][0].title()} is in two teams in the game that starts here"
    if None in rounds and len(rounds) > 1:
        return "some rows of the game that starts here have no round"
    if any(abs(score.points) > limits.TOTAL for score in game.scores.values()):
        return f"a score is past the limit of ±{number(limits.TOTAL)}"
    return ""


def _checked(game: _Gathered, report: Report) -> SheetGame | None:
    first, sides = game.lines[0], game.sides
    rounds = sorted({each for each, _ in game.scores}, key=lambda each: each or 0)
    if cause := _cause(game, sides, rounds):
        report.fault(first.row, None, cause)
        return None
    if missing := next(((each, key) for each in rounds for key in sides if (each, key) not in game.scores), None):
        lacking, key = missing
        row = next(line.row for line in game.lines if any(score.round == lacking for score in line.scores))
        spelling = "check how the names are spelt, or enter 0"
        report.fault(row, None, f"{sides[key].side} has no score in round {lacking}; {spelling}")
        return None
    if not first.game and rounds == [None] and len(sides) > 3 and len(game.lines) > 1:
        report.note(first.row, f"with no game column, {len(sides)} rows are taken as one game; if not, add one")
    names = [score.side.name for score in sides.values() if score.side.name]
    if len(set(names)) < len(names):
        report.note(first.row, "rows with the same team name and other players are taken as opponents")
    return SheetGame(
        place=report.place(first.row),
        label=first.game,
        date=first.date,
        sides=tuple(score.side for score in sides.values()),
        rounds=tuple(tuple(game.scores[each, key].points for key in sides) for each in rounds),
        totals_only=rounds == [None],
        season=first.season,
        friendly=first.friendly,
        guests=tuple(name for score in sides.values() for name in score.guests),
    )
