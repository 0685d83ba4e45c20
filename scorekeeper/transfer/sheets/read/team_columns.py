"""In a sheet with a column for each team, which columns of numbers are teams."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import combinations, pairwise

from rules.words import listed
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read import arithmetic, cells, headers
from scorekeeper.transfer.sheets.read.answers import IGNORE
from scorekeeper.transfer.sheets.read.contents import Figures
from scorekeeper.transfer.sheets.read.layout import SCORING, Layout, NoLayout, Slot
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.score_columns import FIGURES, score_among

_ENOUGH_ROWS = 3
"""Fewer could agree by chance."""
_NEIGHBOURS = 8
_LACKING = "no column is called team or player, and there is not a column of scores for each team"


def _gaps(row: list[int]) -> list[int]:
    best, second = sorted(row)[:-3:-1]
    return [best - second, best - min(row), row[0] - row[1], row[1] - row[0]]


_WORKED_OUT: dict[str, Callable[[list[int]], Iterable[int]]] = {
    "it is the sum of the scores in its row": lambda row: [sum(row)],
    "it is the sum of two scores in its row": lambda row: map(sum, combinations(row[:_NEIGHBOURS], 2)),
    "it is the gap between the scores in its row": _gaps,
    "it is the highest or lowest score in its row": lambda row: [max(row), min(row)],
    "it is the average score in its row": lambda row: [sum(row) // len(row), -(-sum(row) // len(row))],
}


def wide_slots(layout: Layout, report: Report) -> list[Slot]:
    """Raises NoLayout."""
    contents = layout.contents
    picked = [each for each in layout.columns(*FIGURES) if each in layout.picked]
    columns = [each for each in sorted({*layout.columns("", *SCORING), *picked}) if contents.may_hold_scores(each)]
    teams = _by_team(layout, columns)
    nameless = teams.pop("", [])
    words = [each for each in layout.columns("", "round") if contents.holds_words(each)]
    # Books and Cards beside a column of names under an unknown heading.
    if len(teams) < 2 or (words and not any(map(headers.owner_of_a_part, teams)) and not layout.columns("player")):
        raise NoLayout(_LACKING)
    _refuse_parts_in_rows(layout, words)
    slots = [_slot(layout, report, name, own) for name, own in teams.items()]
    for column in nameless:
        if _leave_out_if_running(layout, column, slots):
            continue
        if layout.roles[column] == "score" and not headers.owner(layout.header[column]):
            raise NoLayout(_LACKING)
        if not layout.header[column] and column < len(layout.block.header):
            report.note(layout.block.row, f"{layout.name(column)} is left out, because it has numbers but no name")
    for column in layout.columns(""):
        if layout.header[column] and column not in columns and contents.has_any_number(column):
            layout.leave_out(column, "its numbers are not whole, as scores are")
            report.note(layout.block.row, f"{layout.name(column)} is left out, because its numbers are not whole")
    _drop_the_rest(layout, report, slots)
    _find_rounds_by_openings(layout)
    size = max(contents.size(slot.figures[0]) for slot in slots)
    free = [slot.figures[0] for slot in slots if _is_free(layout, slot)]
    if len(slots) < 3 and any(arithmetic.are_counts(contents.values(column), size) for column in free):
        raise NoLayout(_LACKING)
    return slots


def _refuse_parts_in_rows(layout: Layout, columns: list[int]) -> None:
    """As on a paper pad. They would pass for rounds."""
    for column in columns:
        labels = [
            text for text in layout.contents.texts(column) if not cells.is_total(text) and not headers.round_in(text)
        ]
        parts = [text for text in labels if not headers.owner_of_a_part(text)]
        if len(set(parts)) > 1 and 2 * len(parts) > len(labels):
            named = listed(text[:40] for text in [*dict.fromkeys(parts)][:3])
            raise NoLayout(
                f"{named} each have a row; give each round one row, with its whole score", can_be_picked=False
            )


def _find_rounds_by_openings(layout: Layout) -> None:
    """A paper pad may know its rounds only as 50, 90, 120 and 150."""
    for column in [
        each for each in layout.columns(IGNORE) if each not in layout.picked and not layout.columns("round")
    ][:_NEIGHBOURS]:
        values = layout.contents.values(column)
        in_turn = all(now > before or now == min(values) != before for before, now in pairwise(values))
        if (
            arithmetic.are_openings(values)
            and len(set(values)) > 2
            and in_turn
            and not layout.columns("one round", "round")
        ):
            layout.roles[column], layout.reasons[column] = "round", "it holds each round's points needed to open"


def _is_free(layout: Layout, slot: Slot) -> bool:
    return layout.roles[slot.figures[0]] == "" and layout.contents.holds_numbers(slot.figures[0])


def _by_team(layout: Layout, columns: list[int]) -> dict[str, list[int]]:
    """ "Ada books" is Ada's only beside other columns of hers, since a team may be called the Wild Cards."""
    short = {column: headers.owner_of_a_part(layout.header[column]) for column in columns}
    times = Counter(name_key(headers.owner_of_a_part(layout.header[each])) for each in layout.columns(*FIGURES))
    shared = {key for key, count in times.items() if key and count > 1}
    totals = len(layout.columns("total"))
    names: dict[str, str] = {}
    teams: dict[str, list[int]] = {}
    for column in columns:
        heading, role = layout.header[column], layout.roles[column]
        if name_key(short[column]) in shared and len(shared) > 1:
            name = short[column]
        elif role in ("part", "penalty") and teams:
            name = next(reversed(teams))
        elif role == "total" and totals == 1 and times[name_key(short[column])] == 1 and heading.startswith("Total "):
            name = heading
        else:
            name = headers.owner(heading) if role in SCORING else heading
        if role in SCORING and column not in layout.picked and _is_about_the_game(heading):
            name = ""
        teams.setdefault(names.setdefault(name_key(name), name), []).append(column)
    return teams


def _is_about_the_game(heading: str) -> bool:
    """Such as "Table total" or "Winning score"."""
    is_of_a_place = headers.is_of_the_winner(heading) or bool(re.match(r"los(er|ing)", headers.phrase(heading)))
    is_of_all = headers.is_plain(heading) or headers.role_of(headers.owner(heading)) in ("table", "season", "date")
    return is_of_a_place or is_of_all or headers.is_a_statistic(heading)


def _slot(layout: Layout, report: Report, name: str, columns: list[int]) -> Slot:
    if len(columns) == 1:
        return Slot((columns[0],), header=name)
    for column in columns:
        if headers.round_in(layout.header[column].replace(name, "", 1)) and column not in layout.picked:
            layout.roles[column] = "one round"
    return replace(score_among(layout, report, tuple(columns), owner=name), header=name)


def _leave_out_if_running(layout: Layout, column: int, slots: list[Slot]) -> bool:
    figures = layout.contents.figures(column)
    is_named = layout.roles[column] in SCORING or not layout.header[column]
    for slot in sorted(slots, key=lambda slot: abs(slot.figures[0] - column + 0.5))[:_NEIGHBOURS]:
        found = arithmetic.spans(figures, layout.contents.figures(slot.figures[0]), [0] * len(figures))
        if found.is_sure or (is_named and found.is_likely):
            layout.leave_out_as_running(column, slot.header[:40])
            return True
    return False


def _drop_the_rest(layout: Layout, report: Report, slots: list[Slot]) -> None:
    """A column is a team's unless its numbers show otherwise. What is worked out stands to the right of its source."""
    doubts: dict[int, str] = {}
    # A sum can't be seen while another column that is no team's is counted in.
    for _ in range(2):
        doubts, before = {}, len(slots)
        for slot in reversed(slots.copy()):
            column = slot.figures[0]
            if (
                len(slots) < 3
                or len(slot.figures) > 1
                or column in layout.picked
                or not layout.contents.numbers(column)
            ):
                continue
            reason, is_sure = _against(layout, column, [each for each in slots if each is not slot])
            if is_sure:
                layout.leave_out(column, reason)
                slots.remove(slot)
            elif reason:
                doubts[column] = reason
        if len(slots) == before:
            break
    for column, reason in doubts.items() if len(slots) > 2 else ():
        report.ask(
            f"Is {layout.name(column)} a player or team? {reason[0].upper()}{reason[1:]}.",
            ("Yes, those are their scores", layout.answer((column,), "player")),
            ("No, leave that column out", layout.answer((column,), IGNORE)),
        )


def _against(layout: Layout, column: int, others: list[Slot]) -> tuple[str, bool]:
    """What suggests that a column is no team's, and whether that is sure."""
    contents, heading = layout.contents, headers.phrase(layout.header[column])
    figures, values = contents.figures(column), contents.values(column)
    size = max(contents.size(slot.figures[0]) for slot in others)
    scored = [slot.figures[0] for slot in others if not arithmetic.are_small(contents.values(slot.figures[0]), size)]
    beside = [contents.figures(each) for each in scored]
    if _leave_out_if_running(layout, column, others):
        return layout.reasons[column], True
    whose = next((slot.header for slot in others if layout.header[column].startswith(f"{slot.header} ")), "")
    if whose and headers.is_a_statistic(layout.header[column].removeprefix(whose)):
        return f"it is worked out from the scores of {whose[:40]}", True
    if arithmetic.follows(figures, beside, lambda row: [len(row)]) == (len(values), 0):
        return "it counts the players in its row", True
    if arithmetic.are_openings(values) and (len(set(values)) > 2 or heading in ("min", "meld")):
        return "it holds the points needed to open", True
    is_constant = len(values) >= _ENOUGH_ROWS and len(set(values)) == 1
    for reason, how in () if is_constant else _WORKED_OUT.items():
        found = arithmetic.follows(figures, beside, how)
        is_named = cells.is_summary(heading) or layout.roles[column] != ""
        if found.is_sure and (is_named or "highest" not in reason or not _are_partners(figures, beside)):
            return reason, is_named or found.fits >= _ENOUGH_ROWS
        if found == (1, 0) and (is_named or _is_no_name(layout.header[column])):
            return reason, is_named
    if layout.columns("round") and _is_per_game(figures, beside):
        is_sure = len(set(values)) > 1 or cells.is_summary(heading)
        return "it has one number for each game, and not for each round", is_sure
    if arithmetic.are_counts(values, size) and (max(values) < 100 or len(values) >= _ENOUGH_ROWS):
        # Someone who came once may have had a dreadful game.
        is_usual = 2 * len(values) > len(figures) or len(values) >= _ENOUGH_ROWS
        return f"its numbers are {'too ' * is_usual}small for scores", is_usual
    if len(values) >= _ENOUGH_ROWS and any(values):
        theirs = [value for each in scored[:_NEIGHBOURS] for value in contents.values(each)]
        if is_constant and len(set(theirs)) > len(scored):
            return "it has the same number in every row", False
        if arithmetic.are_small(values, size) and min(values) >= 0:
            return "its numbers are small for scores", False
        if arithmetic.share_in_fives(theirs) == 1 and arithmetic.share_in_fives(values) < 0.6:
            return "the other scores are in fives, and its numbers are not", False
    if whose and _is_no_name(layout.header[column]):
        return f"its heading seems to be about {whose[:40]}", False
    is_unlike = 2 * contents.size(column) < size or not any(value % 100 for value in values)
    if (
        is_unlike
        and not headers.owner_of_a_part(layout.header[column])
        and all(headers.owner_of_a_part(slot.header) for slot in others)
    ):
        return "its heading sounds like part of a score", False
    if layout.roles[column] in ("total", "running") and all(layout.roles[each] == "" for each in scored):
        return "its heading sounds like a total", False
    return "", False


def _is_no_name(heading: str) -> bool:
    """A phrase has a second word with no capital, and joins no partners."""
    return len(cells.players(heading)) == 1 and any(word.islower() for word in heading.split()[1:])


def _is_per_game(figures: Figures, beside: list[Figures]) -> bool:
    """It has one number for several rows, written once or in each, while the others' change."""

    def changes(column: Figures) -> float:
        steps = [now != before for before, now in pairwise(column) if before and now]
        return sum(steps) / len(steps) if len(steps) >= _ENOUGH_ROWS else 1

    def runs_on(column: Figures) -> bool:
        return any(None not in pair for pair in pairwise(column))

    if not runs_on(figures):
        return any(figures) and len(figures) >= _ENOUGH_ROWS and all(runs_on(each) for each in beside if any(each))
    return changes(figures) < 0.4 and all(changes(each) > 0.6 for each in beside)


def _are_partners(figures: Figures, beside: list[Figures]) -> bool:
    """Each score is written twice, so the loser's partner always has the lowest."""
    rows = (Counter(each for each in row if each is not None) for row in zip(figures, *beside, strict=True))
    return all(1 not in row.values() for row in rows)
