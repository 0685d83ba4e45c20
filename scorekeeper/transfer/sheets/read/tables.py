"""Who sat with whom, where a sheet lists players or teams together and doesn't say."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rules import limits
from rules.game import Side
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read.answers import IGNORE, Answers
from scorekeeper.transfer.sheets.read.drafts import Draft, Team
from scorekeeper.transfer.sheets.read.layout import Layout
from scorekeeper.transfer.sheets.read.report import Report

AFTER_A_GAP = "the teams from here are taken to be at another table"
_TWO_TABLES = 4
"""The fewest teams that could be at two."""


def seated(drafts: list[Draft], layout: Layout, answers: Answers, report: Report) -> list[Draft]:
    if layout.is_exported:
        return drafts
    if answers.teams != 0:
        drafts = _split_at_gaps(drafts, report)
    drafts = _with_teammates(_with_partners(drafts, report), layout, report)
    if answers.teams:
        return [table for draft in drafts for table in _split_in(answers.teams, draft, report)]
    if answers.teams is None:
        _doubt(drafts, layout, report)
    return drafts


def _split_at_gaps(drafts: list[Draft], report: Report) -> list[Draft]:
    """Teams that never share a paragraph were at different tables. One stray gap doesn't outweigh a game number."""
    split = [_by_paragraph(draft) if len(draft.teams) >= _TWO_TABLES else [draft] for draft in drafts]
    crowded = sum(len(draft.teams) >= _TWO_TABLES for draft in drafts)
    is_usual = (parted := sum(len(tables) > 1 for tables in split)) > 1 and 3 * parted >= 2 * crowded
    found = []
    for draft, tables in zip(drafts, split, strict=True):
        is_plain = not draft.first.game or is_usual or _are_pairs(draft) or len(draft.teams) > limits.SIDES
        found += tables if is_plain else [draft]
        if is_plain and len(tables) > 1:
            report.note(tables[1].first.row, AFTER_A_GAP)
    return found


def _by_paragraph(draft: Draft) -> list[Draft]:
    tables: list[list[Team]] = []
    at: dict[int, int] = {}
    for team in draft.teams:
        paragraphs = {line.paragraph for line in team.lines}
        shared = {at[each] for each in paragraphs if each in at}
        if len(shared) > 1:
            return [draft]
        if not shared:
            tables.append([])
        table = shared.pop() if shared else len(tables) - 1
        tables[table].append(team)
        at |= dict.fromkeys(paragraphs, table)
    return list(map(Draft, tables)) if all(len(teams) > 1 for teams in tables) else [draft]


def _are_pairs(draft: Draft) -> bool:
    return all(len(team.key) > 1 for team in draft.teams)


def _with_partners(drafts: list[Draft], report: Report) -> list[Draft]:
    """Where each player has the team's score, partners are those whose scores are the same in every round."""
    grouped = {
        at: _by_scores(draft)
        for at, draft in enumerate(drafts)
        if len(draft.teams) >= _TWO_TABLES and all(len(team.key) == 1 for team in draft.teams)
    }
    paired = [at for at, groups in grouped.items() if len(groups) > 1 and min(map(len, groups)) > 1]
    if not paired or (2 * len(paired) < len(grouped) and not any(len(drafts[at].rounds) > 1 for at in paired)):
        return drafts
    report.note(drafts[paired[0]].first.row, "players who have the same scores are taken to be partners")
    for at, groups in grouped.items():
        sizes = sorted(map(len, groups))
        if sizes[-1] == 1:
            continue
        if len(groups) == 1 or sizes[-1] > min(sizes[0] + 1, limits.PLAYERS_IN_A_SIDE) or sizes[:2] == [1, 1]:
            cause = "the scores don't show who were partners in this game; write them together, such as Ada & Ben"
            report.fault(drafts[at].first.row, None, cause)
        else:
            drafts[at] = Draft(list(map(_partnership, groups)))
    return drafts


def _with_teammates(drafts: list[Draft], layout: Layout, report: Report) -> list[Draft]:
    """Players who share a team's name may each have points of their own."""
    if (column := layout.slots[0].team_name) is None:
        return drafts
    for at, draft in enumerate(drafts):
        named: dict[str, list[Team]] = defaultdict(list)
        for team in draft.teams:
            named[name_key(team.side.name) or str(team.side)].append(team)
        if not 1 < len(named) < len(draft.teams):
            continue
        if column not in layout.picked:
            report.ask(
                f"Players with the same {layout.name(column)} have different scores. Did they play as partners?",
                ("No, each played alone", layout.answer((column,), IGNORE)),
                ("Yes, add their scores together", layout.answer((column,), "team-name")),
            )
        elif any(sum(len(each.key) for each in own) > limits.PLAYERS_IN_A_SIDE for own in named.values()):
            report.fault(draft.first.row, None, f"a team can have at most {limits.PLAYERS_IN_A_SIDE} players")
        else:
            drafts[at] = Draft(list(map(_added_up, named.values())))
    return drafts


def _added_up(players: list[Team]) -> Team:
    rounds = {each for player in players for each in player.scores}
    scores = {each: sum(player.scores.get(each, 0) for player in players) for each in rounds}
    return replace(_partnership(players), scores=scores, claims=[])


def _by_scores(draft: Draft) -> list[list[Team]]:
    groups: dict[object, list[Team]] = defaultdict(list)
    for team in draft.teams:
        groups[team.side.name, frozenset(team.scores.items())].append(team)
    return list(groups.values())


def _partnership(players: list[Team]) -> Team:
    first = players[0]
    return Team(
        Side(tuple(name for each in players for name in each.side.players), first.side.name),
        frozenset().union(*(each.key for each in players)),
        tuple(name for each in players for name in each.guests),
        [line for each in players for line in each.lines],
        first.scores,
        # A total over the season is one player's, and not the partnership's.
        [claim for each in players for claim in each.claims if claim.points == sum(each.points[: claim.rounds])],
    )


def _split_in(size: int, draft: Draft, report: Report) -> Iterator[Draft]:
    """In the order that they are listed."""
    teams = draft.teams
    if len(teams) < size + 2 or draft.first.table:
        yield draft
    elif len(teams) % size:
        cause = f"{len(teams)} teams can't sit {size} to a table; put an empty row between the tables"
        report.fault(draft.first.row, None, cause)
    else:
        table_of = {team.key: at // size for at, team in enumerate(teams)}
        for each in draft.rounds:
            listed = [
                table_of[s.key] for line in draft.lines for s in line.scores if s.round == each and s.key in table_of
            ]
            if sum(before != now for before, now in pairwise(listed)) >= len(teams) // size:
                report.fault(draft.first.row, None, "these teams change tables from round to round; add a Game column")
                return
        yield from (Draft(teams[at : at + size]) for at in range(0, len(teams), size))


def _doubt(drafts: list[Draft], layout: Layout, report: Report) -> None:
    """Eight people seldom share a table. A game number says that they did, unless it only counts the night's games."""
    days = defaultdict(set)
    for draft in drafts:
        days[draft.first.game].add(draft.first.date)
    for draft in drafts:
        count, first = len(draft.teams), draft.first
        if count < _TWO_TABLES or first.table or _names_the_table(layout):
            continue
        too_many = count > limits.SIDES
        sizes = [size for size in ((2, 3) if _are_pairs(draft) else (4, 3, 2)) if count % size == 0 and size < count]
        is_numbered = first.game and len(days[first.game]) == 1
        is_open = (too_many or not is_numbered) if _are_pairs(draft) else (too_many and not is_numbered)
        if sizes and is_open and not layout.is_wide:
            report.ask(
                f"{count} teams are listed together from {report.place(first.row)}. How many sat at each table? "
                "If it varies, put an empty row between the tables in the sheet.",
                *((f"{size} at each table, in the order listed", Answers(teams=size)) for size in sizes),
                ("They all played one game", Answers(teams=0)),
            )
        elif not too_many and (_are_pairs(draft) or (not first.game and layout.is_long)):
            told = f"{count} teams are taken to have played one game; if not, put an empty row between the tables"
            report.note(first.row, told if layout.is_long else f"{count} teams are taken to have played one game")


def _names_the_table(layout: Layout) -> bool:
    return any(each in layout.picked or "t" in layout.header[each][:1].casefold() for each in layout.columns("table"))
