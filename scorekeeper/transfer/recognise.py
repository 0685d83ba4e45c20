"""Which of a file's games a club has under another id, by their days, teams and scores."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from django.db.models import QuerySet

import rules.game
from scorekeeper.models import Game, Seat, Tally

OTHER_SCORES, OTHER_PLAYERS, ANOTHER_DATE = "other scores", "other players", "another date"
STRANGER = "?"
"""Goes before whatever stands for a player whom the club doesn't know."""


@dataclass(frozen=True)
class Scores:
    """As much of a game as every way into a club keeps."""

    id: str
    date: datetime.date | None
    teams: tuple[frozenset[str], ...]
    """The club's ids of those whom it counts for."""
    columns: tuple[tuple[int, ...], ...]
    """Each team's, round by round."""
    copied: bool = False
    """From a sheet or from paper, where a date is typed and may be a slip."""
    deleted: bool = False

    @classmethod
    def of(
        cls, key: str, day: datetime.date | None, game: rules.game.Game, *, copied: bool = False, whole: bool = False
    ) -> Self:
        """With the players as the game names them. `whole` says that its one round is a whole game's totals."""
        result = rules.game.play(game)
        length = len(game.profile.rounds) if whole else rules.game.length(game.profile, result)
        teams = tuple(frozenset(seat.counts_for(length) for seat in side.seats) for side in game.sides)
        rounds = [each.scores for each in result.rounds if each.counted and set(each.scores) != {None}]
        columns = tuple(tuple(scores[at] or 0 for scores in rounds) for at in range(len(teams)))
        return cls(key, day, teams, columns, copied)

    def renamed(self, club_id: Callable[[str], str]) -> Self:
        return replace(self, teams=tuple(frozenset(map(club_id, team)) for team in self.teams))

    @property
    def length(self) -> int:
        return len(self.columns[0])

    @property
    def by_team(self) -> frozenset[tuple[frozenset[str], tuple[int, ...]]]:
        return frozenset(zip(self.teams, self.columns, strict=True))

    @property
    def totals(self) -> frozenset[tuple[frozenset[str], int]]:
        return frozenset(zip(self.teams, map(sum, self.columns), strict=True))

    def differs_from(self, other: "Scores") -> str:
        if set(self.teams) != set(other.teams):
            return OTHER_PLAYERS
        if not _same_scores(self, other):
            return OTHER_SCORES
        return ANOTHER_DATE if self.date != other.date else ""


class Match(NamedTuple):
    held: Scores
    differs: str = ""


def held(games: QuerySet[Game]) -> Iterator[Scores]:
    """From the stored scores, in three queries."""
    ids = games.order_by().values("id")
    teams: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for game, side, player in Seat.objects.filter(game__in=ids).values_list("game", "side", "player").iterator():
        teams[game][side].add(player)
    rounds: dict[str, dict[int, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))
    tallies = Tally.objects.filter(game__in=ids, counted=True).order_by("round")
    for game, number, side, score in tallies.values_list("game", "round", "side", "score").iterator():
        rounds[game][number][side] = score
    rows = games.order_by("date", "order").values_list("id", "date", "from_paper", "deleted")
    for game, day, from_paper, deleted in rows:
        if sides := teams.pop(game, None):
            own = rounds.pop(game, {}).values()
            columns = tuple(tuple(scores.get(side, 0) for scores in own) for side in sides)
            yield Scores(game, day, tuple(map(frozenset, sides.values())), columns, from_paper, deleted)


def match(
    given: Iterable[Scores], own: Iterable[Scores], may_be: Callable[[Scores, Scores], bool] = lambda *_: True
) -> dict[str, Match]:
    """By the given game's id. Each of the club's answers for one at most, so a rematch is kept though it is alike."""
    found: dict[str, Match] = {}
    left = [each for each in given if each.length]
    free = {each.id: each for each in own if each.length}
    for deleted, key, agree in _EVIDENCE:
        alike: dict[Hashable, list[Scores]] = defaultdict(list)
        for each in free.values() if left else ():
            if each.deleted == deleted:
                alike[key(each)].append(each)
        for game in left if alike else ():
            waiting = alike.get(key(game), [])
            if twin := next((each for each in waiting if agree(game, each) and may_be(game, each)), None):
                waiting.remove(free.pop(twin.id))
                found[game.id] = Match(twin, game.differs_from(twin))
        left = [each for each in left if each.id not in found]
    return found


def _same_scores(one: Scores, other: Scores) -> bool:
    """One of them may have been kept as its totals alone."""
    return one.totals == other.totals if 1 in (one.length, other.length) else one.by_team == other.by_team


def _corrected(one: Scores, other: Scores) -> bool:
    """Half of the rounds that both have are the same for every team, as after a slip or when one stops short."""
    if one.totals == other.totals and (one.copied or other.copied):
        return True
    theirs = dict(other.by_team)
    rounds = zip(zip(*one.columns, strict=True), zip(*(theirs[team] for team in one.teams), strict=True), strict=False)
    return 2 * sum(ours == its and any(ours) for ours, its in rounds) >= min(one.length, other.length)


def _one_total_differs(one: Scores, other: Scores) -> bool:
    """Where one was kept as its totals alone, no round can be compared."""
    shared = [total for _, total in one.totals & other.totals]
    as_totals = bool(one.date) and any(each.length == 1 and each.copied for each in (one, other))
    return as_totals and len(shared) == len(one.teams) - 1 and all(shared)


def _misnamed(one: Scores, other: Scores) -> bool:
    """One seat has someone else, or a few have names that are new to the club. Two totals can agree by chance."""
    sides = [sorted(zip(each.columns, map(sorted, each.teams), strict=True)) for each in (one, other)]
    unlike = [player for (_, ours), (_, its) in zip(*sides, strict=True) for player in ours if player not in its]
    seats = sum(map(len, one.teams))
    enough = seats == sum(map(len, other.teams)) and 2 * len(unlike) <= seats and (one.length > 1 or seats > 2)
    return enough and (len(unlike) == 1 or all(player.startswith(STRANGER) for player in unlike))


def _misdated(one: Scores, other: Scores) -> bool:
    return one.length > 1 and (one.copied or other.copied)


def _undated(one: Scores, other: Scores) -> bool:
    return None in (one.date, other.date) and _same_scores(one, other)


# Whether it is among the deleted games, what must be equal, and what else must hold. The surest comes first.
# Only an exact copy is matched with a deleted game, since deleting is how a person makes way for the file's.
_EVIDENCE: Sequence[tuple[bool, Callable[[Scores], Hashable], Callable[[Scores, Scores], bool]]] = (
    (False, lambda game: (game.date, game.by_team), _same_scores),
    (False, lambda game: (game.date, game.totals), _same_scores),
    (False, lambda game: (game.date, frozenset(game.teams)), _corrected),
    (False, lambda game: (game.date, tuple(sorted(game.columns))), _misnamed),
    (False, lambda game: (game.date, frozenset(game.teams)), _one_total_differs),
    (False, lambda game: game.by_team, _misdated),
    (False, lambda game: game.totals, _undated),
    (True, lambda game: (game.date, game.totals), _same_scores),
)
