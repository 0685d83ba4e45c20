"""Sheets that tell each result more than once: in a row for each partner, or from each team's side."""

from collections import Counter, defaultdict
from itertools import islice, pairwise

from rules.words import number
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read.layout import Layout
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.scored_rows import Line, Players

_SAMPLE = 200


def told_once(lines: list[Line], layout: Layout, report: Report) -> list[Line]:
    """A row mirrors an earlier one that has the same teams in the same game and round, but another name first."""
    if layout.is_wide or layout.is_exported or not _has_mirrors(lines):
        return lines
    times: Counter[object] = Counter()
    first: dict[object, int] = {}
    mirrored: dict[int, int] = {}
    for index, line in enumerate(lines):
        if line.scores:
            result = line.which_game, frozenset((score.key, score.round) for score in line.scores)
            times[teller := (result, name_key(line.scores[0].side.players[0]))] += 1
            if (earlier := first.setdefault((result, times[teller]), index)) != index:
                mirrored[index] = earlier
    differing = [index for index, earlier in mirrored.items() if _points(lines[index]) != _points(lines[earlier])]
    # Otherwise it is only that someone wrote "Ben & Ada" for a change.
    most_agree = 4 * (len(mirrored) - len(differing)) >= len(lines)
    if not mirrored or not (most_agree or (layout.columns("partner") and 2 * len(mirrored) >= len(lines))):
        return lines
    for index in differing:
        line, other = lines[index], lines[mirrored[index]]
        theirs = _points(other)
        score = next(each for each in line.scores if each.points != theirs[each.key, each.round])
        cause = (
            f"{score.side} have {number(score.points)} here, but {number(theirs[score.key, score.round])} in row "
            f"{other.row}; give the team's whole score in both rows"
        )
        report.fault(line.row, score.column, cause, "mirrors differ")
    paired = {*mirrored, *mirrored.values()}
    _find_misspelt([line for index, line in enumerate(lines) if line.scores and index not in paired], report)
    report.note(lines[min(mirrored)].row, "rows that give the same team's score again count once")
    kept = list(lines)
    for index, earlier in mirrored.items():
        kept[earlier] = kept[earlier]._replace(note=kept[earlier].note or lines[index].note)
    return [line for index, line in enumerate(kept) if index not in mirrored]


def _find_misspelt(unpaired: list[Line], report: Report) -> None:
    """Two rows with one score and a player in common were meant to mirror each other."""
    for before, line in pairwise(unpaired):
        one, other = before.scores[0], line.scores[0]
        if (before.date, one.points, one.round) == (line.date, other.points, other.round) and one.key & other.key:
            cause = f"this row names {other.side}, but row {before.row} names {one.side} with the same score"
            report.fault(line.row, None, cause, "mirrors misspelt")


def _has_mirrors(lines: list[Line]) -> bool:
    """Most sheets have none, which their first teams' rows show in little memory."""
    results = (frozenset(line.sides) for line in lines)
    some = set(islice(results, _SAMPLE))
    tellers: dict[object, set[str]] = defaultdict(set)
    for line in (line for line in lines if line.scores):
        if (sides := frozenset(line.sides)) in some:
            tellers[line.which_game, sides].add(name_key(line.scores[0].side.players[0]))
    return any(len(names) > 1 for names in tellers.values())


def _points(line: Line) -> dict[tuple[Players, int | None], int]:
    return {(score.key, score.round): score.points for score in line.scores}


def with_agreed_tables(lines: list[Line]) -> list[Line]:
    """The opponents tell who was at a table only if the opponents' rows say the same."""
    if not any(line.table for line in lines):
        return lines
    sides: dict[Players, set[Players]] = defaultdict(set)
    scored = [line for line in lines if line.scores]
    for line in scored:
        sides[line.table].add(line.scores[0].key)
    if 5 * sum(bool(line.table) and len(sides[line.table]) > 1 for line in scored) <= 3 * len(scored):
        return [line._replace(table=frozenset()) for line in lines]
    # Where a name is missing or misspelt, that day's rows are left to their order.
    unsure = {(line.date, line.game) for line in scored if not line.table or len(sides[line.table]) < 2}
    return [line._replace(table=frozenset()) if (line.date, line.game) in unsure else line for line in lines]
