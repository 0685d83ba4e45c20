"""Whether a sheet's figures are each round's own score or running totals, and taking running totals apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise
from operator import itemgetter

from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.read import cells
from scorekeeper.transfer.sheets.read.answers import EACH, RUNNING, Answers
from scorekeeper.transfer.sheets.read.drafts import Draft, Team, in_order
from scorekeeper.transfer.sheets.read.headers import phrase, role_of
from scorekeeper.transfer.sheets.read.reading import Reading
from scorekeeper.transfer.sheets.read.score_columns import suggests_totals
from scorekeeper.transfer.sheets.read.scored_rows import Players

_WIDEST = 30
_FEWEST_STEPS = 6
"""Fewer whole games' scores could rise by chance."""


def settle(readings: Sequence[Reading], answers: Answers) -> None:
    """One answer is for the whole file, but a worksheet that shows what it holds is taken at its word."""
    open_to_doubt = [each for each in readings if each.drafts and not (each.layout.running or each.layout.is_exported)]
    lots = _lots(open_to_doubt, answers)
    rising = [lot for lot in lots if lot.rises or lot.carries_on]
    several = sum(len(lot.in_rounds) or len(lot.drafts) for lot in rising) > 1
    stated = _stated(readings) if rising and len(readings) > 1 else set()
    for lot in lots:
        shown = lot.shown_by_totals() or EACH * lot.says_own or (lot.shown_by(stated) if lot in rising else "")
        if answers.scores:
            said = answers.scores if lot in rising or not rising or lot.says_running else shown or EACH
            lot.take(said, "you said")
        elif shown:
            lot.take(shown, "the sheet's own totals show")
        elif lot.says_running and (lot in rising or not lot.in_rounds):
            lot.take(RUNNING, "its heading says")
        elif lot.says_running or (lot in rising and (several or lot.says_total)):
            own = "Each round's own score" if lot.in_rounds else "Each game's own score"
            for reading in lot.readings:
                reading.report.ask(
                    f"Are these figures {own.lower()}, or running totals?",
                    (own, Answers(scores=EACH)),
                    ("Running totals", Answers(scores=RUNNING)),
                )
        elif lot in rising and len(lot.drafts[0].rounds) > 2:
            told = "the figures rise in every round, and are taken as each round's own score, not as running totals"
            lot.readings[0].report.note(lot.drafts[0].first.row, told)


def _lots(readings: list[Reading], answers: Answers) -> list["_Lot"]:
    """A worksheet is judged by itself, unless it has only one game to judge by."""
    by_worksheet: dict[str, list[Reading]] = defaultdict(list)
    for reading in readings:
        by_worksheet[reading.worksheet].append(reading)
    lots: dict[object, list[Reading]] = defaultdict(list)
    for name, own in by_worksheet.items():
        lots[name if sum(len(each.drafts) for each in own) > 1 else None] += own
    return [_Lot(each, is_told=answers.scores == RUNNING) for each in lots.values()]


def _stated(readings: Sequence[Reading]) -> set[tuple[str, int]]:
    """Each number that a section with no rounds gives beside, or under, a player's name."""
    stated = set()
    for reading in (each for each in readings if not each.layout.columns("round", "one round")):
        for row in reading.layout.contents.rows:
            figures = {column: value for column, cell in enumerate(row[:_WIDEST]) if (value := cells.figure(cell))}
            names = [
                name
                for column, cell in enumerate(row[:_WIDEST])
                if column not in figures
                for name in cells.players(cell)
            ]
            for column, value in figures.items():
                stated |= {(name_key(name), value) for name in (*names, *cells.players(reading.layout.header[column]))}
    return stated


def _rise(series: Sequence[list[int]]) -> bool:
    """Nearly every side's figures rise throughout. Or most do, and by about as much each time as they began with,
    as running totals would with a few rounds below nothing."""
    steps = [[now > before for before, now in pairwise(each) if now != before] for each in series]
    if not (steps := [each for each in steps if each]):
        return False
    if 5 * sum(map(all, steps)) >= 4 * len(steps):
        return True
    return 3 * sum(map(sum, steps)) >= 2 * sum(map(len, steps)) and _grow(series)


def _grow(series: Sequence[list[int]]) -> bool:
    return 2 * sum(each[-1] - each[0] for each in series) > sum(abs(each[0]) * (len(each) - 1) for each in series)


class _Lot:
    """Readings that are judged together."""

    def __init__(self, readings: list[Reading], *, is_told: bool) -> None:
        self.readings = readings
        self.drafts = sorted((each for reading in readings for each in reading.drafts), key=_day)
        self.in_rounds = [draft for draft in self.drafts if len(draft.teams[0].scores) > 1]
        self.rises = _rise([team.points for draft in self.in_rounds for team in draft.teams])
        self.carries_on = self._carries_on(1 if is_told and not self.in_rounds else 2 if self.rises else _FEWEST_STEPS)
        headings = [
            reading.layout.header[column]
            for reading in readings
            for slot in reading.layout.slots
            for column in slot.rounds or slot.scores
        ]
        self.says_running = all(role_of(heading) == "running" for heading in headings)
        self.says_own = all(map(_says_own, headings)) and not self.carries_on
        self.says_total = any(map(suggests_totals, headings))

    def _by_side(self) -> list[list[Team]]:
        played: dict[Players, list[Team]] = defaultdict(list)
        for draft in self.drafts:
            for team in draft.teams:
                played[team.key].append(team)
        return [teams for teams in played.values() if len(teams) > 1]

    def _carries_on(self, fewest: int) -> bool:
        """The totals run on from game to game."""
        by_side = self._by_side()
        steps = [now.points[0] > before.points[-1] for teams in by_side for before, now in pairwise(teams)]
        if len(steps) < fewest or 10 * sum(steps) < 8 * len(steps):
            return False
        return _grow([[team.points[-1] for team in teams] for teams in by_side]) and (self.rises or not self.in_rounds)

    def shown_by_totals(self) -> str:
        """A game's total is the sum of its own scores, or the last of its running totals."""
        votes = Counter(self._votes())
        return max(votes, key=votes.__getitem__, default="")

    def shown_by(self, stated: set[tuple[str, int]]) -> str:
        """A summary may give each game's totals, or each player's."""
        if self.carries_on:
            return ""
        fits = {}
        for way, total in ((EACH, sum), (RUNNING, itemgetter(-1))):
            teams = [team for draft in self.in_rounds for team in draft.teams]
            results = [(player, total(team.points)) for team in teams for player in team.key]
            overall: Counter[str] = Counter()
            for player, points in results:
                overall[player] += points
            fits[way] = len(stated & {*results, *overall.items()})
        fewer, more = sorted(fits, key=fits.__getitem__)
        return more if fits[more] > 1 + 3 * fits[fewer] else ""

    def _votes(self) -> Iterator[str]:
        for team in (team for draft in self.in_rounds for team in draft.teams):
            for claim in team.claims:
                points = team.points[: claim.rounds]
                if points and sum(points) != points[-1] and claim.points in (sum(points), points[-1]):
                    yield EACH if claim.points == sum(points) else RUNNING

    def take(self, way: str, reason: str) -> None:
        if way == EACH or not (self.in_rounds or self.carries_on):
            return
        before: dict[Players, int] = defaultdict(int)
        for team in (team for draft in self.drafts for team in draft.teams):
            last = before[team.key] if self.carries_on else 0
            for each in in_order(team.scores):
                team.scores[each], last = team.scores[each] - last, team.scores[each]
            before[team.key] = last
        over = " from game to game" * self.carries_on
        for reading in self.readings:
            columns = [column for slot in reading.layout.slots for column in slot.rounds or slot.figures]
            reading.layout.reasons |= dict.fromkeys(columns, f"it holds running totals{over}, as {reason}")


def _says_own(heading: str) -> bool:
    return bool(re.fullmatch(r"(this|each|per) (round|hand)|(round|hand) (score|points|pts)", phrase(heading)))


def _day(draft: Draft) -> date:
    return draft.first.date or date.min
