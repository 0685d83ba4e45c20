"""A whole game: its rounds scored in order, when it ends, and who won."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from rules import findings, limits, supply
from rules.findings import Finding
from rules.profile import Profile
from rules.sayings import say
from rules.scoring import score
from rules.substitutes import EARLIEST, Seat
from rules.tally import Tally

Ending = Literal["finished", "abandoned", "recorded"]
"""A game from an old sheet is "recorded": finished as it stands, however many rounds it has."""
Entries = tuple[Tally | None, ...]
"""A tally for each side. None is not entered, which is not 0."""


@dataclass(frozen=True)
class Side:
    players: tuple[str, ...]
    """Those who started."""
    name: str = ""
    shared: tuple[Seat[str], ...] = ()
    """The seats that change hands."""

    @property
    def seats(self) -> list[Seat[str]]:
        shared = {seat.starter: seat for seat in self.shared}
        return [shared.get(player) or Seat(player) for player in self.players]

    def within(self, rounds: int) -> Self:
        """Without substitutes who were to sit down after the game's end."""
        return replace(self, shared=tuple(seat.within(rounds) for seat in self.shared)) if self.shared else self

    def __str__(self) -> str:
        names = (" / ".join(seat.players) for seat in self.seats) if self.shared else self.players
        return self.name or " & ".join(names)


@dataclass(frozen=True)
class Game:
    profile: Profile
    sides: tuple[Side, ...]
    rounds: tuple[Entries, ...] = ()
    ended: Ending | None = None
    """Set when the players stopped before the rules did."""
    note: str = ""

    def entries(self, round_number: int) -> Entries:
        return self.rounds[round_number - 1] if round_number <= len(self.rounds) else (None,) * len(self.sides)

    def with_tally(self, round_number: int, side: int, tally: Tally | None) -> Self:
        return self.with_tallies({(round_number, side): tally})

    def with_tallies(self, tallies: Mapping[tuple[int, int], Tally | None]) -> Self:
        """By round number and side."""
        last = max([len(self.rounds), *(round_number for round_number, _ in tallies)])
        rounds = [list(self.entries(each)) for each in range(1, last + 1)]
        for (round_number, side), tally in tallies.items():
            rounds[round_number - 1][side] = tally
        return replace(self, rounds=tuple(map(tuple, rounds)))


@dataclass(frozen=True)
class ScoredRound:
    number: int
    openings: tuple[int, ...]
    scores: tuple[int | None, ...]
    findings: tuple[Finding, ...]
    totals: tuple[int, ...]
    """Each side's total after this round."""
    counted: bool

    @property
    def complete(self) -> bool:
        return None not in self.scores


@dataclass(frozen=True)
class Result:
    rounds: tuple[ScoredRound, ...]
    totals: tuple[int, ...]
    finished: bool
    open_round: int | None
    """The first round that still needs a count, or None once the game is over."""
    tie_break: int | None
    """The extra round that a tie called for."""

    @property
    def leaders(self) -> tuple[int, ...]:
        return _leaders(self.totals)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.finished else ()

    @property
    def half_counted(self) -> bool:
        """Some sides have counted the open round."""
        return any(score is not None for each in self.rounds if each.number == self.open_round for score in each.scores)

    @property
    def lead(self) -> int:
        first, second, *_ = sorted(self.totals, reverse=True)
        return first - second

    def outcome(self, side: int) -> Literal["won", "tied", "lost"] | None:
        if not self.finished:
            return None
        if side not in self.winners:
            return "lost"
        return "won" if len(self.winners) == 1 else "tied"

    def totals_before(self, round_number: int) -> tuple[int, ...]:
        earlier = self.rounds[: round_number - 1]
        return earlier[-1].totals if earlier else (0,) * len(self.totals)

    def as_json(self) -> dict[str, object]:
        rounds = [
            {"openings": each.openings, "scores": each.scores, "findings": [found.as_json() for found in each.findings]}
            for each in self.rounds
        ]
        return {"rounds": rounds, "totals": self.totals, "finished": self.finished, "winners": self.winners}


def play(game: Game) -> Result:
    """Scores every round. A finding never changes a score, and rounds past the end are kept but not counted."""
    profile, by_the_rules = game.profile, game.ended != "recorded"
    totals = (0,) * len(game.sides)
    rounds: list[ScoredRound] = []
    last: int | None = None
    waiting: int | None = None
    tie_break: int | None = None
    for number, entries in enumerate(game.rounds, 1):
        complete = all(tally is not None for tally in entries)
        if not complete and last is None and by_the_rules:
            if game.ended:
                # Half a round would favour whoever counted first.
                last = number - 1
            waiting = waiting or number
        openings = tuple(profile.opening(number, total) for total in totals)
        scores = tuple(None if tally is None else score(profile, tally, number) for tally in entries)
        found = round_findings(game, number, openings)
        counted = last is None
        if counted:
            totals = tuple(total + (points or 0) for total, points in zip(totals, scores, strict=True))
        elif any(entries):
            found.append(_after_end(number, last or 0))
        rounds.append(ScoredRound(number, openings, scores, tuple(found), totals, counted))
        if (
            by_the_rules
            and counted
            and waiting is None
            and (number == tie_break or _ends_after(profile, number, totals))
        ):
            tied = len(_leaders(totals)) > 1
            if tied and profile.tie == "extra_round" and tie_break is None and number < limits.ROUNDS:
                tie_break = number + 1
            else:
                last = number
    over = last is not None or game.ended is not None
    open_round = None if over else waiting or len(rounds) + 1
    return Result(tuple(rounds), totals, over and game.ended != "abandoned", open_round, tie_break)


def length(profile: Profile, result: Result) -> int:
    """The rounds that counted, once the game is over. Until then, as many as it is known to need."""
    counted = sum(each.counted for each in result.rounds)
    if result.open_round is None:
        return counted
    return max(result.open_round, len(profile.rounds) if profile.play_to is None else counted)


def substitute_rounds(profile: Profile, result: Result) -> range:
    """The rounds from which a substitute can take a seat. A game that is played to a score may yet go on."""
    one_more = result.open_round is not None and profile.play_to is not None
    return range(EARLIEST, min(length(profile, result) + one_more, limits.ROUNDS) + 1)


def round_findings(game: Game, number: int, openings: Sequence[int], newest: int | None = None) -> list[Finding]:
    """`newest` is the side that counted last, on which a second claim to have gone out falls."""
    entered = {side: tally for side, tally in enumerate(game.entries(number)) if tally is not None}
    found = [
        replace(finding, side=side)
        for side, tally in entered.items()
        for finding in findings.of_side(
            game.profile, tally, round_number=number, minimum=openings[side], players=len(game.sides[side].players)
        )
    ]
    out = sorted((side for side, tally in entered.items() if tally.went_out), key=lambda side: side == newest)
    for side in out[1:]:
        who = "team" if any(len(each.players) > 1 for each in game.sides) else "player"
        message = say(f"two_out {who}", name=game.sides[out[0]], round=number)
        found.append(Finding("two_out", message, "went_out", side))
    if with_counts := [tally for tally in entered.values() if tally.total is None]:
        found += supply.too_many_cards(game.profile, with_counts, sum(len(side.players) for side in game.sides))
    return found


def _leaders(totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(side for side, total in enumerate(totals) if total == max(totals))


def _ends_after(profile: Profile, number: int, totals: Sequence[int]) -> bool:
    if profile.play_to is None:
        return number == len(profile.rounds)
    return max(totals) >= profile.play_to or number == limits.ROUNDS


def _after_end(number: int, last: int) -> Finding:
    when = f"after round {last}" if last else "before any round was complete"
    return Finding("after_end", f"The game ended {when}, so round {number} is kept but not counted.")
