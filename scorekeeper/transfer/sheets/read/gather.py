"""Gathers a block's rows into games."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from scorekeeper.transfer.sheets.read import game_numbers, listing, mirrors, unlabelled
from scorekeeper.transfer.sheets.read.answers import Answers
from scorekeeper.transfer.sheets.read.drafts import Claim, Draft, Team
from scorekeeper.transfer.sheets.read.layout import Layout
from scorekeeper.transfer.sheets.read.report import Report
from scorekeeper.transfer.sheets.read.scored_rows import Line, Players, table_of
from scorekeeper.transfer.sheets.read.tables import AFTER_A_GAP
from scorekeeper.transfer.sheets.read.unlabelled import MOST_LIKELY_ROUNDS


def gather(lines: list[Line], layout: Layout, answers: Answers, report: Report) -> list[Draft]:
    """They are not checked yet, and one may still hold several tables."""
    lines = mirrors.with_agreed_tables(mirrors.told_once(lines, layout, report))
    if not layout.is_long:
        lines = unlabelled.with_bare_totals(lines, report)
        if all(score.round is None for line in lines for score in line.scores):
            lines = list(unlabelled.numbered(lines, answers, report))
    lines = listing.as_played(lines if layout.is_long or layout.is_wide else _with_a_table_each(lines))
    if (column := layout.column("game")) is not None:
        game_numbers.find_missing([line for line in lines if line.scores], column, report)
    if report.faults:
        return []
    trial = Report(report.worksheet)
    drafts = _Gatherer(lines, trial).drafts()
    if (column := layout.column("round")) is not None and layout.column("game") is None and _are_games(drafts):
        layout.roles[column], layout.reasons[column] = "game", "the teams change from one to the next"
        return _Gatherer([_with_round_as_game(line) for line in lines], report).drafts()
    report.faults += trial.faults
    report.notes += trial.notes
    return drafts


def _with_a_table_each(lines: list[Line]) -> list[Line]:
    """Where each row names all of its sides, other sides in the same round are at another table."""
    scored = [line for line in lines if line.scores and line.has_round]
    if not any(
        (one.which_game, one.scores[0].round) == (other.which_game, other.scores[0].round)
        and not one.sides & other.sides
        for one, other in pairwise(scored)
    ):
        return lines
    return [line._replace(table=table_of(line.sides)) for line in lines]


def _are_games(drafts: list[Draft]) -> bool:
    """At a tournament, a "round" is a whole game, with new opponents."""
    teams = [team for draft in drafts for team in draft.teams]
    firsts = [next(iter(team.scores)) or 0 for team in teams]
    opening = min(firsts, default=0)
    late = len(firsts) - firsts.count(opening)
    if len(drafts) <= MOST_LIKELY_ROUNDS and all(now.is_a_day_after(before) for before, now in pairwise(drafts)):
        return False
    from_the_start = {player for team in teams if opening in team.scores for player in team.key}
    # At one table, a name that comes in late is more likely misspelt.
    if len(drafts) < 3 and not all(team.key <= from_the_start for team in teams):
        return False
    return (
        len(drafts) > 1
        and 4 * late >= len(teams)
        and 4 * sum(len(team.scores) == 1 for team in teams) >= 3 * len(teams)
    )


def _with_round_as_game(line: Line) -> Line:
    label = str(line.scores[0].round or "") if line.scores else ""
    return line._replace(game=label, scores=[score._replace(round=None) for score in line.scores])


@dataclass(slots=True)
class _Open:
    """A game that more rows may join."""

    first: Line
    last: Line
    teams: dict[Players, Team] = field(default_factory=dict)
    seated: set[str] = field(default_factory=set)
    latest: int = 0
    """Its highest round."""
    round_by_round: bool = True
    closed: bool = False
    """A Total row has been seen."""

    def add(self, line: Line) -> None:
        for score in line.scores:
            if score.key not in self.teams:
                self.teams[score.key] = Team(score.side, score.key, score.guests)
                self.seated |= score.key
            elif len(self.teams) == 1:
                self.round_by_round = False
            self.teams[score.key].add(line, score)
            self.latest = max(self.latest, score.round or 0)
        self.last, self.closed = line, False

    def repeats(self, line: Line) -> bool:
        return any(score.key in self.teams and score.round in self.teams[score.key].scores for score in line.scores)

    def reseats(self, line: Line) -> bool:
        return any(score.key not in self.teams and score.key & self.seated for score in line.scores)

    def goes_on(self, line: Line) -> bool:
        """After a total so far."""
        return line.has_round and (line.scores[0].round or 0) > self.latest


class _Gatherer:
    def __init__(self, lines: Sequence[Line], report: Report) -> None:
        self.lines, self.report = lines, report
        self.games: list[_Open] = []
        self.latest: dict[Players, Team] = {}
        self.sides_in: dict[int, set[Players]] = defaultdict(set)
        self.meetings: dict[object, list[_Open]] = defaultdict(list)
        self.met: dict[object, int] = {}
        self.labelled: dict[object, _Open] = {}
        for line in lines:
            self.sides_in[line.paragraph].update(line.sides)

    def drafts(self) -> list[Draft]:
        now = None
        for line in self.lines:
            if line.scores:
                now = self._meeting(line) if line.table else self._game_for(line, now)
                now.add(line)
                self.latest |= {score.key: now.teams[score.key] for score in line.scores}
            elif now:
                self._close(now, line)
            for total in line.totals:
                if (team := self.latest.get(total.key)) and (total.points or (now and total.key in now.teams)):
                    team.claims.append(Claim(line.row, total.column, total.points, len(team.scores)))
        return [Draft(list(game.teams.values())) for game in self.games]

    def _close(self, game: _Open, line: Line) -> None:
        """A team's total may come straight after its own rounds, before the next team's."""
        game.closed = line.is_total and (not line.totals or (len(game.teams) > 1 and game.round_by_round))

    def _start(self, line: Line) -> _Open:
        self.games.append(game := _Open(line, line))
        return game

    def _meeting(self, line: Line) -> _Open:
        """The rows name everyone at the table, so they may come in any order."""
        games, who = self.meetings[line.which_game], (line.which_game, line.scores[0].key)
        at = self.met.get(who, 0)
        while at < len(games) and (games[at].repeats(line) or games[at].reseats(line)):
            at = self.met[who] = at + 1
        if at == len(games):
            games.append(self._start(line))
        return games[at]

    def _game_for(self, line: Line, now: _Open | None) -> _Open:
        key = (line.which_game, line.season)
        if now is None or now.first.which_game != line.which_game:
            # Tables may take turns down the sheet. Game numbers may start again with nothing to tell nights apart.
            game = self.labelled.get(key) if line.game or any(line.sitting) else None
            if game is None or game.repeats(line) or game.closed or game.reseats(line) or _is_whole(game, line):
                game = self.labelled[key] = self._start(line)
            return game
        if line.game and now.repeats(line):
            cause = f"{line.scores[0].side} already has a score here in game {line.game[:40]}"
            self.report.fault(line.row, None, cause, "twice in a game")
        elif now.repeats(line) and line.carries_round:
            self.report.fault(line.row, None, "this row has scores, but no round")
        elif self._starts_another(now, line):
            now = self.labelled[key] = self._start(line)
        return now

    def _starts_another(self, game: _Open, line: Line) -> bool:
        this, last = line.scores[0].round, game.last.scores[0].round
        sides = line.sides
        is_whole = this is None or len(line.scores) > len(sides)
        are_others = not any(side & game.seated for side in sides)
        goes_back = not is_whole and (this or 0) < (last or 0) and game.round_by_round
        if len(sides) > 1 and (is_whole or are_others):
            return is_whole or goes_back or game.closed
        if line.game:
            return goes_back and are_others and this == game.first.scores[0].round and len(game.teams) > 1
        if (game.closed and not game.goes_on(line)) or game.repeats(line) or goes_back:
            return True
        if game.reseats(line):
            if not is_whole and this != game.first.scores[0].round and (this or 0) - game.latest in (0, 1):
                cause = f"{line.scores[0].side} first play in round {this}; check how the names are spelt"
                self.report.fault(line.row, None, cause, "reseated")
            return True
        apart = (
            line.paragraph != game.last.paragraph
            and min(len(self.sides_in[each.paragraph]) for each in (line, game.last)) > 1
        )
        if apart and len(game.teams) > 1 and (is_whole or (this or 0) < (last or 0)):
            self.report.note(line.row, AFTER_A_GAP)
            return True
        return False


def _is_whole(game: _Open, line: Line) -> bool:
    return line.date is None and line.scores[0].round is None and len(game.teams) > 1
