"""In a sheet with a column for each team, which columns of numbers are teams."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from rules.words import listed
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read import arithmetic, cells, headers, not_a_team
from scorekeeper.transfer.sheets.read.answers import IGNORE
from scorekeeper.transfer.sheets.read.layout import SCORING, Layout, NoLayout, Slot
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.score_columns import FIGURES, score_among

_LACKING = "no column is called team or player, and there is not a column of scores for each team"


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
        if whose := not_a_team.runs_on_from(layout, column, slots):
            layout.leave_out_as_running(column, whose)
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
    for column in (column for column in layout.columns(IGNORE) if column not in layout.picked):
        values = layout.contents.values(column)
        if layout.columns("one round", "round") or len(set(values)) < 3 or not arithmetic.are_openings(values):
            continue
        if all(now > before or now == min(values) != before for before, now in pairwise(values)):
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
            others = [each for each in slots if each is not slot]
            reason, is_sure = not_a_team.against(layout, column, others)
            if is_sure:
                layout.leave_out(column, reason)
                layout.running |= {column} if not_a_team.runs_on_from(layout, column, others) else set()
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
