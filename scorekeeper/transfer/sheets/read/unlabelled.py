"""Rows that don't say what they are: totals with no label, and rounds with no number."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from rules.presets import CLASSIC
from scorekeeper.transfer.sheets.read.answers import GAMES, ROUNDS, RUNNING, Answers
from scorekeeper.transfer.sheets.read.drafts import Draft
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.scored_rows import Line, Players

MOST_LIKELY_ROUNDS = 6


def with_bare_totals(lines: Sequence[Line], report: Report) -> list[Line]:
    """A row that adds up the game above it, or the whole column, is a total. If a round follows and is added on to
    it, it was only the total so far."""
    found: list[Line] = []
    added: Counter[Players] = Counter()
    column: Counter[Players] = Counter()
    carried: dict[Players, int] = {}
    run = 0
    for line in lines:
        starts_again = line.has_round and line.scores and line.scores[0].round == 1
        if starts_again or (found and not line.is_total and line.which_game != found[-1].which_game):
            added, carried, run = Counter(), {}, 0
        points = {score.key: score.points for score in line.scores or line.totals}
        goes_on = run == 1 and bool(carried) and points == {key: each + added[key] for key, each in carried.items()}
        adds_up = goes_on or _adds_up(points, added, run)
        is_bare = not (line.has_date or (line.has_game and line.game.isdecimal()))
        if not (line.is_total or line.has_round) and (adds_up or (is_bare and _adds_up(points, column, len(found)))):
            report.note(line.row, "this row adds up the rows above it, and is taken as their total")
            line = line._replace(scores=[], totals=tuple(line.scores), is_total=True)
        if not line.is_total:
            added.update(points)
            column.update(points)
            run += bool(points)
        else:
            if goes_on and found[-2].is_total:
                del found[-2]
            added, carried, run = Counter(), points if adds_up else {}, 0
        found.append(line)
    return found


def _adds_up(points: dict[Players, int], added: Counter[Players], rows: int) -> bool:
    """Below three rows or more it may be a tie, or have a slip in its adding, which the check of totals then names."""
    if rows < 2 or len(points) != len(added) or not any(points.values()):
        return False
    slips = [abs(each - added[key]) for key, each in points.items() if each != added[key]]
    if rows == 2:
        return not slips and len(set(points.values())) > 1
    return len(slips) < 2 and 10 * sum(slips) < max(points.values())


def numbered(lines: Sequence[Line], answers: Answers, report: Report) -> Iterator[Line]:
    """Rows with several sides and no round: each is a game, unless they share a game number or a Total row."""
    totals = [line.row for line in lines if line.is_total]
    for (is_total, game), group in groupby(lines, key=lambda line: (line.is_total, line.game and line.which_game)):
        run = list(group)
        sides = Counter(score.key for line in run for score in line.scores)
        # Rows with different sides are tables or games, and not rounds.
        lacking = sum(len(line.scores) < len(sides) for line in run)
        are_rounds = not is_total and len(run) > 1 and 2 * lacking <= len(run) and bool(game or lacking < 2)
        if are_rounds and not game:
            are_rounds = bool(totals) and len({line.which_game for line in run}) == 1 and answers.rows != GAMES
            # One Total could as well be the foot of a list of games, above all if it stands apart.
            is_at_the_foot = len(totals) == 1 and (
                len(run) != len(CLASSIC.rounds) or totals[0] > run[-1].row + 1 == run[0].row + len(run)
            )
            if are_rounds and (len(run) > MOST_LIKELY_ROUNDS or is_at_the_foot) and not answers.rows:
                _ask(report)
                are_rounds = False
            elif are_rounds and len(totals) == 1 and not answers.rows:
                report.note(run[0].row, "the rows from here to the Total are taken as the rounds of one game")
        for at, line in enumerate(run, 1):
            yield line._replace(scores=[score._replace(round=at) for score in line.scores]) if are_rounds else line


def _ask(report: Report) -> None:
    report.ask(
        "Is each score a whole game's, or one round's? The sheet has no column for the game or the round.",
        ("Each is a whole game's", Answers(rows=GAMES)),
        ("Each is one round's", Answers(rows=ROUNDS)),
    )


def rounds_joined(drafts: list[Draft], answers: Answers, report: Report) -> list[Draft]:
    """The same sides may have as many results in a row as a game has rounds. Those could be one game, or several."""
    if not drafts or any(draft.first.game or draft.rounds != [None] for draft in drafts):
        return drafts
    runs = _runs(drafts, by_paragraph=True)
    if len(runs) == len(drafts):
        runs = _runs(drafts, by_paragraph=False)
    if answers.rows == ROUNDS:
        return [_joined(run) for run in runs]
    are_four = 2 * sum(len(run) == len(CLASSIC.rounds) for run in runs) > len(runs)
    if not answers.rows and (are_four or (answers.scores == RUNNING and 2 * len(runs) <= len(drafts))):
        _ask(report)
    elif not answers.rows and 2 * len(runs) <= len(drafts):
        report.note(drafts[0].first.row, "with no game or round column, each score is taken as a whole game's")
    return drafts


def _runs(drafts: list[Draft], *, by_paragraph: bool) -> list[list[Draft]]:
    def alike(draft: Draft) -> object:
        return draft.first.which_game, {team.key for team in draft.teams}, by_paragraph and draft.first.paragraph

    return [list(run) for _, run in groupby(drafts, key=alike)]


def _joined(run: list[Draft]) -> Draft:
    teams = {team.key: team for team in run[0].teams}
    for number, draft in enumerate(run if len(run) > 1 else (), 1):
        for team in draft.teams:
            whole = teams[team.key]
            whole.scores[number] = team.scores.pop(None)
            if team is not whole:
                whole.lines += team.lines
                whole.claims += [claim._replace(rounds=number) for claim in team.claims]
    return run[0]
