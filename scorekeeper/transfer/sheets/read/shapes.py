"""Finds how a block is laid out: a row for each side, sides that face each other in a row, or a column for each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from scorekeeper.transfer.sheets.read import cells, dates, headers
from scorekeeper.transfer.sheets.read.headers import NAMING
from scorekeeper.transfer.sheets.read.layout import SCORING, Columns, Layout, NoLayout, Slot
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.score_columns import FIGURES, score_among
from scorekeeper.transfer.sheets.read.team_columns import wide_slots

_TWO_SCORES = re.compile(r"\d[\d,.]{2,} ?(?:[-–/:]|to|vs?\.?) ?-?\d[\d,.]{2,}")
_VERSUS = re.compile(r" (vs?\.?|versus|against) ", re.IGNORECASE)
_COUNTED = ("players", "teams")
_DAY = re.compile(r"\d\d?[/.]\d\d?")
_IN_ONE_CELL = "several players' scores are written in one cell, under {}; give each player or team a column or row"


def find_slots(layout: Layout, report: Report) -> None:
    """Raises NoLayout."""
    _tell_names_from_scores(layout)
    _refuse_other_shapes(layout)
    if facing := _each_before_its_score(layout) or _names_then_scores(layout):
        layout.slots = [_slot(layout, report, *each) for each in _with_their_parts(layout, facing)]
    elif names := layout.columns("side", "partner", "one of the sides"):
        layout.slots = [_slot(layout, report, names, _own(layout, layout.columns(*FIGURES)))]
        layout.opponents = tuple(
            column
            for column in layout.columns("rival")
            if column in layout.picked or re.search(r"opp|against|vs|versus|other", layout.header[column].casefold())
        )
    else:
        layout.slots = wide_slots(layout, report)


def _tell_names_from_scores(layout: Layout) -> None:
    """One heading may stand over names and again over their scores, and "Team 1" over either."""
    if layout.is_exported:
        return
    contents, roles = layout.contents, layout.roles
    free = [column for column in layout.columns("", *NAMING, *SCORING) if column not in layout.picked]
    words = {
        layout.header[each].casefold(): each for each in free if layout.header[each] and contents.holds_words(each)
    }
    whose = {
        column: words[key]
        for column in free
        if contents.holds_numbers(column) and (key := headers.owner(layout.header[column]).casefold()) in words
    }
    if len(set(whose.values())) > 1:
        for column, name in whose.items():
            roles[name] = "one of the sides"
            roles[column] = roles[column] if roles[column] in SCORING else "score"
            layout.reasons[column] = f"it holds the scores of {layout.name(name)}"
    # Host, Score, Visitor, Score.
    scores = [each for each in layout.columns(*SCORING) if not headers.is_a_statistic(layout.header[each])]
    before = [each - 1 for each in scores if each - 1 in free and contents.holds_words(each - 1)]
    teams = [set(map(str.casefold, contents.texts(each))) for each in before]
    is_alike = len({layout.header[each + 1].casefold() for each in before}) == 1
    if len(before) > 1 and (is_alike or set.intersection(*teams) or not layout.columns(*NAMING[:3])):
        for column in before:
            roles[column] = roles[column] or "one of the sides"
    _settle_names_over_numbers(
        layout,
        [each for each in free if roles[each] in NAMING and _is_over_numbers(layout, each)],
    )


def _is_over_numbers(layout: Layout, column: int) -> bool:
    contents = layout.contents
    if headers.phrase(layout.header[column]) in _COUNTED:
        return bool(contents.numbers(column)) and not contents.holds_words(column)
    return contents.holds_numbers(column)


def _settle_names_over_numbers(layout: Layout, columns: list[int]) -> None:
    """ "Team 1" may stand over its scores, "Team" over teams' numbers, and "Players" over how many there were."""
    is_named = any(map(layout.contents.holds_words, layout.columns(*NAMING[:3])))
    is_scored = any(
        layout.contents.holds_numbers(each) and not headers.owner_of_a_part(layout.header[each]).strip("0123456789 ")
        for each in layout.columns(*SCORING)
    )
    for column in columns:
        role = layout.roles[column]
        if role == "one of the sides" and not is_named and not layout.columns("score"):
            layout.roles[column] = ""
        elif headers.phrase(layout.header[column]) in _COUNTED:
            layout.leave_out(column, f"it counts the {headers.phrase(layout.header[column])}")
        elif not (is_scored and (not is_named or (role == "side" and _is_a_team(layout, column)))):
            layout.leave_out(column, "it holds numbers, and no names")


def _refuse_other_shapes(layout: Layout) -> None:
    contents = layout.contents
    scores = layout.columns(*SCORING)
    teams = [each for each in _names(layout) if _is_a_team(layout, each) or layout.roles[each] == "rival"]
    has_both = len(teams) > 1 or any(_VERSUS.search(text) for each in _names(layout) for text in contents.texts(each))
    for column in scores if not any(map(contents.holds_numbers, scores)) or len(scores) == 1 else ():
        texts = contents.texts(column)
        several = [
            text
            for text in texts
            if (
                len(re.findall(r"\d[\d,.]*(?:E[+-]\d+)?", text[:200])) > 1
                and not cells.is_score(text)
                and not dates.is_date(text)
            )
            or (has_both and _TWO_SCORES.fullmatch(text))
        ]
        if 2 * len(several) > len(texts):
            raise NoLayout(_IN_ONE_CELL.format(layout.name(column)), can_be_picked=False)
    by_game = [
        column
        for column, role in enumerate(layout.roles)
        if role == "one game" or (role == "" and _names_a_day(layout.header[column]))
    ]
    if len(by_game) > 1 and layout.columns("side"):
        raise NoLayout("each game has a column; give each game a row, and each team a column", can_be_picked=False)


def _names_a_day(heading: str) -> bool:
    return dates.is_date(heading) or bool(_DAY.fullmatch(heading) or dates.in_year(heading, "2000"))


def _is_a_team(layout: Layout, column: int) -> bool:
    return bool(re.search(r"team|side|opponents?$", headers.phrase(layout.header[column])))


def _names(layout: Layout) -> Columns:
    """A Winner column names a side of its own only beside a Loser."""
    names = layout.columns(*NAMING)
    has_losers = any("los" in layout.header[column].casefold() for column in layout.columns("rival"))
    if has_losers and not layout.columns(*NAMING[:3]):
        return names
    return tuple(each for each in names if each in layout.picked or not re.match("(?i)win|los", layout.header[each]))


def _each_before_its_score(layout: Layout) -> list[tuple[Columns, Columns]]:
    """Team 1, Score 1, Team 2, Score 2, or Player, Partner, Points and the same again."""
    names = _names(layout)
    figures = [each for each in layout.columns(*FIGURES) if layout.roles[each] or layout.contents.holds_numbers(each)]
    in_order = sorted([*names, *(each for each in figures if names and each > names[0])])
    runs = [tuple(run) for _, run in groupby(in_order, key=names.__contains__)]
    groups = list(zip(runs[::2], runs[1::2], strict=False))
    scored = all(any(layout.roles[each] for each in own) for _, own in groups)
    if len(groups) < 2 or not scored or len({len(named) for named, _ in groups}) > 1:
        return []
    if any(layout.roles[named[0]] == "partner" for named, _ in groups):
        return []
    # What follows the last side's own columns is about the whole game.
    return [(named, own[: len(groups[0][1])]) for named, own in groups]


def _names_then_scores(layout: Layout) -> list[tuple[Columns, Columns]]:
    """Team 1, Team 2, Score 1, Score 2, with a column for each team or for each player."""
    sides, numbered = layout.columns("side"), layout.columns("one of the sides")
    names = numbered or (sides if len(sides) > 1 else _names(layout))
    scores = next(filter(None, (_of_sides(layout, role, names) for role in SCORING)), ())
    if len(scores) < 2 or not names or len(names) % len(scores) or (numbered and len(sides) == 1):
        return []
    # With a row for each partnership, every score is some other row's "Points against".
    own, against = (sorted(filter(None, layout.contents.values(column))) for column in scores[:2])
    if own and own == against and headers.is_of_a_rival(layout.header[scores[1]]) and not layout.columns("rival"):
        return []
    headings = [layout.header[column].casefold() for column in scores]
    owners = [headers.owner(heading) for heading in headings]
    size = len(names) // len(scores)
    one_each = (
        len(set(headings)) == 1
        or all(re.search(r"\d|\b[a-h]\b", heading) for heading in headings)
        or (any(map(headers.is_of_a_rival, headings)) and not any(map(headers.is_part, headings)))
    )
    if sorted(owners) == sorted(layout.header[column].casefold() for column in names):
        return [((name,), (scores[owners.index(layout.header[name].casefold())],)) for name in names]
    # Otherwise it is one score in parts, of one side or of Player 1 and Player 2 as partners.
    are_players = any(re.search("player|partner|name", layout.header[each].casefold()) for each in names)
    are_teams = size == 1 and not (
        are_players or any(map(headers.is_part, owners)) or any(layout.roles[each] == "rival" for each in names)
    )
    teams = [names[at : at + size] for at in range(0, len(names), size)]
    # "Points against" may come before "Points for", and "Score 2" before "Score 1".
    for mark in (headers.is_of_a_rival, _number_in):
        by_mark = {mark(layout.header[column]): column for column in scores}
        wanted = [mark(layout.header[team[0]]) for team in teams]
        if len(by_mark) == len(scores) and Counter(wanted) == Counter(list(by_mark)):
            scores = tuple(by_mark[each] for each in wanted)
    groups: list[tuple[Columns, Columns]] = [(team, (score,)) for team, score in zip(teams, scores, strict=True)]
    return groups if (one_each or are_teams) and all(layout.roles[named[0]] != "partner" for named, _ in groups) else []


def _number_in(heading: str) -> str:
    """The 2 of "Score 2", or the B of "Team B"."""
    found = re.search(r"\b(\d|[a-h])\b", headers.phrase(heading))
    return found[1] if found else ""


def _with_their_parts(layout: Layout, facing: list[tuple[Columns, Columns]]) -> Iterator[tuple[Columns, Columns, str]]:
    """ "Bonus 2" goes with Score 2 and "Home bonus" with Home, wherever they stand. Each comes with that mark."""
    taken = {column for _, own in facing for column in own}
    loose = [each for each in layout.columns(*FIGURES) if each not in taken and layout.contents.holds_numbers(each)]
    numbers = [_number_in(layout.header[own[0]]) for _, own in facing]
    for (names, own), number in zip(facing, numbers, strict=True):
        if len(set(numbers)) == len(facing) and number and layout.roles[own[0]] != "one round":
            mark = number
            more = [
                each
                for each in loose
                if _number_in(layout.header[each]) == number and layout.roles[each] != "one round"
            ]
        else:
            mark = layout.header[names[0]]
            more = [each for each in loose if mark and layout.header[each].startswith(f"{mark} ")]
        yield names, own + tuple(more), mark if more else ""


def _of_sides(layout: Layout, role: str, names: Columns) -> Columns:
    """Beside Team 1 and Team 2, "Winning score" is neither's."""
    has_winner = any(headers.is_of_the_winner(layout.header[each]) for each in names)
    return tuple(
        column
        for column in layout.columns(role)
        if not headers.is_a_statistic(heading := layout.header[column])
        and (has_winner or not headers.is_of_the_winner(heading))
        and not layout.contents.holds_words(column)
    )


def _own(layout: Layout, columns: Columns) -> Columns:
    """In a row for one side, other figures may be the opponents' or the winner's."""
    for column in (column for column in columns if column not in layout.picked and layout.roles[column]):
        heading = layout.header[column]
        if (headers.is_of_a_rival(heading) and not headers.is_part(heading)) or headers.is_of_the_winner(heading):
            layout.leave_out(column, "it is another team's score")
    return tuple(column for column in columns if column in layout.columns(*FIGURES))


def _slot(layout: Layout, report: Report, names: Columns, figures: Columns, mark: str = "") -> Slot:
    """One of several columns may hold the team's own name, and the rest its players."""
    teams = [
        column
        for column in names
        if layout.roles[column] == "side" and layout.header[column].casefold().startswith(("team", "side"))
    ]
    teams = [column for column in names if layout.picked.get(column) == "team-name"] or teams
    numbered = tuple(column for column in names if layout.roles[column] == "one of the sides")
    others = [column for column in names if column not in numbered]
    if numbered and "partner" not in {layout.roles[each] for each in others}:
        team_name, players = next(iter(others), None), numbered
    elif len(teams) == 1 and sum(layout.roles[column] == "side" for column in names) > 1:
        team_name, players = teams[0], tuple(column for column in names if column != teams[0])
    else:
        team_name, players = None, names
    return replace(score_among(layout, report, figures, players, mark), names=players, team_name=team_name)
