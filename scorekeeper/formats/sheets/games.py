"""Gathers a worksheet's rows into games, and checks them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules import limits
from rules.words import number
from scorekeeper.formats.sheets.rows import Line, Report, Score
from scorekeeper.services.sheet_plans import SheetGame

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
        return {score.key: score for score in reversed(self.scores.values())}


def gather(lines: Sequence[Line], report: Report, *, long: bool) -> list[SheetGame]:
    if not long and all(score.round is None for line in lines for score in line.scores):
        lines = list(_numbered(lines))
    games: list[_Gathered] = []
    labelled: dict[object, _Gathered] = {}
    so_far: Counter[SideKey] = Counter()
    now = None
    for line in lines:
        if not line.scores:
            continue
        key = (line.date, line.game, line.season)
        same = now is not None and (now.lines[0].date, now.lines[0].game) == key[:2]
        if line.is_total and now and (same or not line.game):
            _check_total(now, line, so_far, report)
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


def _numbered(lines: Sequence[Line]) -> Iterator[Line]:
    """A wide sheet with no round column: a row is a game, unless rows share a game number or a Total row."""
    has_totals = any(line.is_total for line in lines)
    run: list[Line] = []

    def finished() -> Iterator[Line]:
        are_rounds = len(run) > 1 and (run[0].game or (has_totals and len({line.date for line in run}) == 1))
        for at, line in enumerate(run, 1):
            yield line._replace(scores=[score._replace(round=at) for score in line.scores]) if are_rounds else line
        run.clear()

    for line in lines:
        if line.is_total or (
            run and (line.game or run[0].game) and (line.date, line.game) != (run[0].date, run[0].game)
        ):
            yield from finished()
        if line.is_total:
            yield line
        else:
            run.append(line)
    yield from finished()


def _check_total(game: _Gathered, line: Line, so_far: Counter[SideKey], report: Report) -> None:
    """It is the game's total, or the whole worksheet's so far."""
    game.closed = True
    for score in line.scores:
        added = sum(each.points for each in game.scores.values() if each.key == score.key)
        if score.points not in (added, so_far[score.key]):
            cause = f"the total for {score.side} is {number(score.points)}, but the rounds add up to {number(added)}"
            report.fault(line.row, score.column, cause)


def _checked(game: _Gathered, report: Report) -> SheetGame | None:
    first = game.lines[0]
    sides = {key: game.sides[key] for key in dict.fromkeys(key for _, key in game.scores)}
    rounds = sorted({each for each, _ in game.scores}, key=lambda each: each or 0)
    seats = Counter(player for key in sides for player in key)
    missing = next(((each, key) for each in rounds for key in sides if (each, key) not in game.scores), None)
    if len(sides) < 2:
        cause = f"{first.scores[0].side} is the only team in the game that starts here"
    elif len(sides) > limits.SIDES or len(rounds) > limits.ROUNDS:
        cause = f"a game can have at most {limits.SIDES} teams and {limits.ROUNDS} rounds; is there a game column?"
    elif max(seats.values()) > 1:
        cause = f"{seats.most_common(1)[0][0].title()} is in two teams in the game that starts here"
    elif None in rounds and len(rounds) > 1:
        cause = "some rows of the game that starts here have no round"
    elif missing:
        row = next(line.row for line in game.lines if any(score.round == missing[0] for score in line.scores))
        report.fault(
            row, None, f"{sides[missing[1]].side} has no score in round {missing[0]}; enter 0 if that is right"
        )
        return None
    elif any(abs(score.points) > limits.TOTAL for score in game.scores.values()):
        cause = f"a score is past the limit of ±{number(limits.TOTAL)}"
    else:
        if not first.game and rounds == [None] and len(sides) > 3 and len(game.lines) > 1:
            report.notes.append(
                f"{report.place(first.row)}: with no game column, {len(sides)} rows are taken as one game"
            )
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
    report.fault(first.row, None, cause)
    return None
