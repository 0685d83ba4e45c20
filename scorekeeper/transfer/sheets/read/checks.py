"""Whether gathered rows make games, and whether the sheet's own totals agree with them."""

from collections import Counter, defaultdict
from itertools import pairwise

from rules import limits
from rules.words import number
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.read.answers import ABSENT, PLAYED, Answers
from scorekeeper.transfer.sheets.read.arithmetic import SMALL_SCORE
from scorekeeper.transfer.sheets.read.drafts import Draft
from scorekeeper.transfer.sheets.read.layout import Layout
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.scored_rows import Players
from scorekeeper.transfer.sheets.read.unlabelled import MOST_LIKELY_ROUNDS


def played(drafts: list[Draft], layout: Layout, answers: Answers, report: Report) -> list[Draft]:
    """Formulas give 0 for a game or a round that is still to be played, and for a player who stayed at home."""
    if layout.is_exported:
        return drafts
    scored = [[team for team in draft.teams if any(team.scores.values())] for draft in drafts]
    noughts = sum(len(draft.teams) - len(teams) for draft, teams in zip(drafts, scored, strict=True) if len(teams) > 1)
    no_blanks = all(len(draft.teams) == len(layout.slots) for draft in drafts)
    kept = []
    for draft, teams in zip(drafts, scored, strict=True):
        if not teams:
            report.note(draft.first.row, "a game in which every score is 0 is left out")
            continue
        if layout.is_wide and 1 < len(teams) < len(draft.teams):
            # Where scores are small, 0 is as likely as any.
            is_unlikely = max(abs(sum(team.scores.values())) for team in teams) > SMALL_SCORE
            if answers.zeros:
                draft.teams = teams if answers.zeros == ABSENT else draft.teams
            elif is_unlikely and (len(draft.rounds) > 1 or (noughts > 1 and no_blanks)):
                report.ask(
                    "Where a player has 0 for a whole game, did they play?",
                    ("No, they sat that game out", Answers(zeros=ABSENT)),
                    ("Yes, and scored nothing", Answers(zeros=PLAYED)),
                )
            elif is_unlikely:
                report.note(draft.first.row, "a player with 0 is taken to have played; empty the cell if they didn't")
        for each in reversed(draft.rounds):
            if any(team.scores.get(each) for team in draft.teams):
                break
            for team in draft.teams:
                team.scores.pop(each, None)
        kept.append(draft)
    return kept


def check(draft: Draft, report: Report) -> None:
    teams, rounds, row = draft.teams, draft.rounds, draft.first.row
    seats = Counter(player for team in teams for player in team.key)
    if len(teams) < 2:
        report.fault(row, None, f"{teams[0].side} is the only team in the game that starts here", "alone")
    elif len(teams) > limits.SIDES or len(rounds) > limits.ROUNDS:
        most = f"{limits.SIDES} teams and {limits.ROUNDS} rounds"
        advice = "number the games, or put an empty row between the tables"
        report.fault(row, None, f"a game can have at most {most}; {advice}")
    elif max(seats.values()) > 1:
        twice = seats.most_common(1)[0][0].title()
        report.fault(row, None, f"{twice} is in two teams in the game that starts here", "two teams")
    elif None in rounds and len(rounds) > 1:
        report.fault(row, None, "some rows of the game that starts here have no round")
    elif missing := next(((each, team) for each in rounds for team in teams if each not in team.scores), None):
        lacking, team = missing
        row = next(line.row for line in draft.lines if any(score.round == lacking for score in line.scores))
        tables = ", or put an empty row between tables" * (len(teams) > 3)
        cause = f"{team.side} has no score in round {lacking}; check how the names are spelt, or enter 0{tables}"
        report.fault(row, None, cause, "no round")
    elif len(names := [team.side.name for team in teams if team.side.name]) > len(set(names)):
        report.note(row, "rows with the same team name and other scores are taken as opponents")


def check_starts(drafts: list[Draft], report: Report) -> None:
    """A slip in a date or a number cuts a game in two. Its second part then has no first round."""
    for before, draft in pairwise(drafts):
        earlier, rounds = before.rounds, draft.rounds
        last, first = earlier[-1] or 0, rounds[0] or 0
        is_rest = (
            first > (earlier[0] or 0) > 0 and first - last in (0, 1) and len(earlier + rounds) <= MOST_LIKELY_ROUNDS
        )
        is_one = len(earlier + rounds) > 2 or (draft.first.game and draft.first.game == before.first.game)
        is_one = is_one or (len(drafts) <= MOST_LIKELY_ROUNDS and draft.is_a_day_after(before))
        if is_rest and is_one and {team.key for team in draft.teams} & {team.key for team in before.teams}:
            cause = (
                f"a game starts here at round {first}; check this row's date, numbers and names against the row above"
            )
            report.fault(draft.first.row, None, cause)


def check_totals(drafts: list[Draft], report: Report) -> None:
    """A total is the game's, the day's or the whole worksheet's so far."""
    before: dict[Players, Counter[object]] = defaultdict(Counter)
    has_totals = any(team.claims for draft in drafts for team in draft.teams)
    for draft in drafts:
        spans = ("all", draft.first.date)
        for team in draft.teams:
            points = team.points
            if max(map(abs, points)) > limits.TOTAL:
                report.fault(draft.first.row, None, f"a score is past the limit of ±{number(limits.TOTAL)}")
            for claim in team.claims:
                added = sum(points[: claim.rounds])
                if claim.points - added not in (0, *(before[team.key][span] for span in spans)):
                    cause = (
                        f"the total for {team.side} is {number(claim.points)}, but the rounds add up to {number(added)}"
                    )
                    report.fault(claim.row, claim.column, cause, "total")
            if has_totals:
                before[team.key].update(dict.fromkeys(spans, sum(points)))


def finished(draft: Draft, report: Report) -> SheetGame:
    first = draft.first
    note = "; ".join(dict.fromkeys(line.note for line in draft.lines if line.note))
    if len(note) > limits.GAME_NOTE:
        report.note(first.row, f"this game's note is left out, because it is over {limits.GAME_NOTE} characters")
    return SheetGame(
        place=report.place(first.row),
        label=first.game,
        date=first.date,
        sides=tuple(team.side for team in draft.teams),
        rounds=tuple(zip(*(team.points for team in draft.teams), strict=True)),
        totals_only=draft.rounds == [None],
        season=first.season,
        friendly=first.friendly,
        guests=tuple(name for team in draft.teams for name in team.guests),
        note="" if len(note) > limits.GAME_NOTE else note,
    )
