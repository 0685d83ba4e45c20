"""Decides from a header, and the rows below it, where each side's score is."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from scorekeeper.transfer.sheets.read import cells
from scorekeeper.transfer.sheets.read.headers import SCORE_WORDS, role_of
from scorekeeper.transfer.sheets.read.layout import Layout, NoLayout, Row, Slot, at, letter

Columns = tuple[int, ...]

_SAMPLE = 2000
_PLAIN_TOTAL = re.compile(r"((round|hand|grand)[ _]?)?(total|final)s?([ _]?(score|points))?", re.IGNORECASE)
_OF_A_RIVAL = re.compile(r"\b(opp|against|their|loser|losing|away)", re.IGNORECASE)
_NAMES_A_ROUND = re.compile(r"(round|hand|deal|rd|r)\.? ?#?\d+", re.IGNORECASE)


def with_slots(layout: Layout, below: Sequence[tuple[int, Row]]) -> Layout:
    """Raises NoLayout."""
    rows = [row for _, row in below]
    sample = rows[:_SAMPLE]
    if layout.columns("summary") and not layout.columns("date", "game", "round"):
        raise NoLayout("it looks like a table of standings, with no column for the date, game or round")
    _settle_roles(layout, sample)
    if facing := _facing_partners(layout) or _facing_slots(layout):
        layout.slots = facing
    elif layout.columns("side", "partner", "one of the sides"):
        layout.team_name, names = _long_names(layout)
        layout.round_columns = () if layout.columns("round") else layout.columns("one round")
        layout.slots = [Slot(_long_scores(layout, sample, names), names)]
    else:
        layout.slots = _wide_slots(layout, rows)
    return layout


def _settle_roles(layout: Layout, sample: Sequence[Row]) -> None:
    """Where the header alone does not say: "Team 1" over scores is a side, and nothing over "Round 1" is the round."""
    numbered = layout.columns("one of the sides")
    over_scores = any(cells.is_score(at(row, column)) for row in sample[:1] for column in numbered)
    if over_scores and not layout.columns("score", "total"):
        layout.roles = ["" if role == "one of the sides" else role for role in layout.roles]
    for column in layout.columns(""):
        if "round" not in layout.roles and any(_NAMES_A_ROUND.fullmatch(at(row, column)) for row in sample[:2]):
            layout.roles[column] = "round"
    # "We" and "They" over names, beside "We score" and "They score".
    whose = [_owner(layout.header[column]).casefold() for column in layout.columns("score")]
    named = [column for column in layout.columns("") if layout.header[column].casefold() in whose]
    over_names = all(at(row, column) and not cells.is_score(at(row, column)) for row in sample[:1] for column in named)
    if len(whose) > 1 and [layout.header[column].casefold() for column in named] == whose and over_names:
        layout.roles = ["one of the sides" if column in named else role for column, role in enumerate(layout.roles)]


def _owner(header: str) -> str:
    """ "Ada's score" is Ada's."""
    return SCORE_WORDS.sub("", header).strip(" _-:()").removesuffix("'s").removesuffix("’s")


def _facing_partners(layout: Layout) -> list[Slot]:
    """Each score follows its own players: Player 1, Player 2, Score, Player 3, Player 4, Score."""
    names = layout.columns("side", "partner", "one of the sides")
    scores = layout.columns("score") or layout.columns("total")
    slots = [
        Slot((score,), tuple(name for name in names if before < name < score))
        for before, score in pairwise((-1, *scores))
    ]
    sizes = {len(slot.names) for slot in slots}
    are_players = not any(layout.header[name].casefold().startswith(("team", "side")) for name in names)
    return slots if len(slots) > 1 and len(sizes) == 1 and min(sizes) > 1 and are_players else []


def _facing_slots(layout: Layout) -> list[Slot]:
    """A row names each side and gives its score: Team 1, Score 1, Team 2, Score 2."""
    sides, numbered = layout.columns("side"), layout.columns("one of the sides")
    scores = layout.columns("score") or layout.columns("total")
    names = numbered or (sides if len(sides) > 1 else layout.columns("side", "rival")[: len(scores)])
    if len(names) < 2 or len(names) != len(scores) or layout.columns("partner") or (numbered and len(sides) == 1):
        return []
    headers = [layout.header[column].casefold() for column in scores]
    one_each = (
        any(scores[0] < column < scores[-1] for column in names)
        or len(set(headers)) == 1
        or all(re.search(r"\d|\b[a-h]\b", header) for header in headers)
        or any(_OF_A_RIVAL.search(header) for header in headers)
    )
    # Otherwise it is one score in two parts: beside a "Winner", or of Player 1 and Player 2 as partners.
    are_teams = not any(layout.roles[each] == "rival" or "player" in layout.header[each].casefold() for each in names)
    return [Slot((score,), (name,)) for name, score in zip(names, scores, strict=True) if one_each or are_teams]


def _long_names(layout: Layout) -> tuple[int | None, Columns]:
    """The column of the team's own name, if there is one, and the columns of its players."""
    sides, numbered = layout.columns("side", "partner"), layout.columns("one of the sides")
    if numbered:
        return next(iter(sides), None), numbered
    teams = [column for column in sides if layout.header[column].casefold().startswith(("team", "side"))]
    if len(teams) == 1 and len(layout.columns("side")) > 1:
        return teams[0], tuple(column for column in sides if column != teams[0])
    return None, sides


def _long_scores(layout: Layout, sample: Sequence[Row], names: Columns) -> Columns:
    """A total column is the score, unless it spans rounds. With none, the score columns are added up."""
    scores = tuple(column for column in layout.columns("score") if not _OF_A_RIVAL.search(layout.header[column]))
    totals = layout.columns("total")
    if not (scores or totals or layout.round_columns):
        raise NoLayout("no column is called score, points or total")
    if (whole := _sum_of_the_others(sample, scores + totals)) is not None:
        return (whole,)
    if len(totals) > 1:
        plain = [column for column in totals if _PLAIN_TOTAL.fullmatch(layout.header[column])]
        if not plain:
            raise NoLayout(f"the score could be {' or '.join(layout.header[column][:40] for column in totals[:4])}")
        totals = (plain[0],)
    if not totals or (scores and _spans_rounds(sample, names, scores, totals[0])):
        return scores
    return totals


def _figures(row: Row, columns: Columns) -> list[int] | None:
    try:
        return [cells.score(at(row, column) or "0") for column in columns]
    except ValueError:
        return None


def _sum_of_the_others(sample: Sequence[Row], columns: Columns) -> int | None:
    """On most rows, so that one slip in the adding does not count every score twice."""
    if len(columns) < 3:
        return None
    rows = [figures for row in sample if (figures := _figures(row, columns)) and sum(map(bool, figures)) > 1]
    for index in reversed(range(len(columns))):
        if 2 * sum(2 * figures[index] == sum(figures) for figures in rows) > len(rows):
            return columns[index]
    return None


def _spans_rounds(sample: Sequence[Row], names: Columns, scores: Columns, total: int) -> bool:
    """The total runs on from round to round, or is the whole game's, more often than it is anything else."""
    by_side: dict[tuple[str, ...], list[tuple[int, int]]] = defaultdict(list)
    side: tuple[str, ...] = ()
    for row in sample:
        written = tuple(at(row, name).casefold() for name in names)
        side = written if any(written) else side
        if figures := _figures(row, (*scores, total)):
            by_side[side].append((sum(figures[:-1]), figures[-1]))
    spanning = other = 0
    for rows in by_side.values():
        before = waiting = 0
        for shown, run in groupby(rows, key=lambda row: row[1]):
            own = [points for points, _ in run]
            if not shown:
                waiting += sum(own)
                continue
            if any(points != shown for points in own):
                fits = shown - sum(own) in (0, before, waiting)
                spanning, other = spanning + fits, other + (not fits)
            before, waiting = shown, 0
    return spanning > 0 and spanning >= other


def _wide_slots(layout: Layout, rows: Sequence[Row]) -> list[Slot]:
    slots: list[Slot] = []
    for column in layout.columns("", "score"):
        name = _owner(layout.header[column])
        if not name and layout.roles[column] == "score":
            slots = []
            break
        if role_of(name) == "rival":
            continue
        if not any(cells.is_score(text) or cells.is_failed(text) for row in rows if (text := at(row, column))):
            continue
        if not name:
            layout.notes.append(f"column {letter(column)} is left out, because it has numbers but no name")
        elif layout.roles[column] == "" and _holds_counts(rows, column):
            layout.notes.append(f"the column {name[:40]} is left out, because its numbers are too small for scores")
        else:
            slots.append(Slot((column,), header=name))
    if len(slots) < 2:
        raise NoLayout("no column is called team or player, and there is not a column of scores for each team")
    return slots


def _holds_counts(rows: Sequence[Row], column: int) -> bool:
    """Such as books or piles. Cards score in fives."""
    texts = {text for row in rows if (text := at(row, column))}
    return all(text.isdecimal() and len(text) < 3 for text in texts) and any(int(text) % 5 for text in texts)
