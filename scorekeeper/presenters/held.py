"""The question that a phone's held change puts on a scoreboard."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from rules.game import play
from rules.scoring import Breakdown, breakdown, differing
from scorekeeper.models import Arrival
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import slip
from scorekeeper.services.pad import changes, people, starts, whole_games
from scorekeeper.services.pad.changes import Count, Start
from scorekeeper.services.pad.weighing import Weighed


@dataclass(frozen=True)
class SecondGame:
    arrival: Arrival
    teams: list[tuple[str, int]]
    """Each with its total."""
    rounds: int
    strangers: list[str]
    """Those at the phone's table who are not in the club's game."""
    other_day: date | None


@dataclass(frozen=True)
class HeldCount:
    arrival: Arrival
    count: Count
    weighed: Weighed
    name: str
    sent: Breakdown
    saved: Breakdown | None
    more: int
    with_it: int = 0
    """The same team's other counts that the answer holds for."""

    @property
    def differ(self) -> set[str]:
        return differing(self.sent, self.saved) if self.saved else set()


@dataclass(frozen=True)
class HeldRounds:
    """All that a phone sent for a night's table, which has a slip or other people now."""

    arrival: Arrival
    weighed: Weighed
    teams: Sequence[tuple[str, int | None]]
    """None for a team that has no counts among them."""
    rounds: int
    slip: list[tuple[str, int]]
    unfinished: bool = False


def of(loaded: LoadedGame) -> dict[str, SecondGame | HeldCount | HeldRounds]:
    """The first question, under its template's name for it."""
    rows = list(loaded.game.arrivals.filter(held=True).order_by("id")) if loaded.game.has_question else []
    if not rows:
        return {}
    own = [(row, changes.of(row)) for row in rows if row.sent_as == rows[0].sent_as]
    counts = [(row, change) for row, change in own if isinstance(change, Count)]
    for row, start in own:
        if isinstance(start, Start):
            return {"second_game": _second_game(loaded, row, start, [count for _, count in counts])}
    weighed = whole_games.held_on(loaded, [row for row, _ in counts])
    # A count that only waits for an earlier round is asked about last, and a slip once every count has its side.
    row, count, found = min(weighed, key=lambda each: each[2].question in ("not open", "slip"))
    if found.question in whole_games.QUESTIONS:
        ask = _for_other_people if found.earlier else _beside_the_slip
        return {"held_rounds": ask(loaded, whole_games.alike(weighed, found))}
    named = " & ".join(person.name for person in count.players)
    saved = None if found.side is None else loaded.scorecard.entries(count.round)[found.side]
    lines = breakdown(loaded.profile, found.tally, count.round)
    theirs = breakdown(loaded.profile, saved, count.round) if saved else None
    name = named if found.side is None else loaded.names[found.side]
    with_it = len(whole_games.of_one_team(weighed, count)) - 1 if found.question == "teams" else 0
    return {"held": HeldCount(row, count, found, name, lines, theirs, len(rows) - 1 - with_it, with_it)}


def _for_other_people(loaded: LoadedGame, held: list[whole_games.Held]) -> HeldRounds:
    latest = {count.place: count for _, count, _ in held}.values()
    names = {count.place[1]: " & ".join(person.name for person in count.players) for count in latest}
    teams = [(name, sum(count.score for count in latest if count.place[1] == team)) for team, name in names.items()]
    row, _, weighed = held[0]
    return HeldRounds(row, weighed, teams, max(count.round for count in latest), [])


def _beside_the_slip(loaded: LoadedGame, held: list[whole_games.Held]) -> HeldRounds:
    game = replace(loaded.scorecard, rounds=(), ended=None)
    beneath = slip.beneath(loaded).tallies
    for number, side, each in beneath:
        game = game.with_tally(number, side, each.counts)
    for _, count, found in held:
        game = game.with_tally(count.round, found.side or 0, found.tally)
    result, (row, _, weighed) = play(game), held[0]
    counted = {side for _, side, _ in beneath} | {found.side for _, _, found in held}
    sent = [(name, result.totals[side] if side in counted else None) for side, name in enumerate(loaded.names)]
    typed = list(zip(loaded.names, loaded.result.totals, strict=True))
    return HeldRounds(row, weighed, sent, len(game.rounds), typed, unfinished=not result.finished)


def _second_game(loaded: LoadedGame, row: Arrival, start: Start, counts: list[Count]) -> SecondGame:
    scores = starts.scores_sent(loaded, counts)
    teams = [
        (name, sum(score for (_, at), score in scores.items() if at == side)) for side, name in enumerate(loaded.names)
    ]
    day = starts.day_of(loaded.game.club, start)
    rounds = max((count.round for count in counts), default=0)
    return SecondGame(row, teams, rounds, people.strangers(loaded, start), day if day != loaded.game.date else None)
