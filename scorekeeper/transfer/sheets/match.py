"""Which of a sheet's games a club has already, though the sheet or the club may have corrected them since."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from itertools import islice
from typing import NamedTuple

from rules.words import listed
from scorekeeper.models import Club, Side
from scorekeeper.models.keys import name_key
from scorekeeper.queries.games import SHOWN
from scorekeeper.transfer.recognise import ANOTHER_DATE, OTHER_PLAYERS, OTHER_SCORES
from scorekeeper.transfer.sheets import held
from scorekeeper.transfer.sheets.game import HALF, SheetGame
from scorekeeper.transfer.sheets.held import Held
from scorekeeper.transfer.sheets.names import Names

_Scores = Sequence[tuple[int, ...]]
"""Something of each side's."""
_Evidence = Callable[[SheetGame | Held], tuple[date | None, _Scores] | None]
"""What two games must agree on. None agrees with nothing."""


class Changed(NamedTuple):
    """The club has this game in another form. It is left out, since adding it would count it twice."""

    game: SheetGame
    held_id: str
    differs: str


@dataclass
class Matched:
    names: Names
    new: list[SheetGame]
    same: list[str] = field(default_factory=list)
    """The ids of the club's games that the sheet has as they are, or as they were imported."""
    deleted: int = 0
    """How many of those were deleted."""
    changed: list[Changed] = field(default_factory=list)
    taken: set[str] = field(default_factory=set)
    """Each of the club's games answers for one of the sheet's at most."""

    @property
    def known(self) -> int:
        return len(self.same) - self.deleted

    def take(self, find: Callable[[SheetGame], str | None], differs: str = "") -> None:
        """Moves out of `new` each game for which one of the club's is found."""
        games, self.new = self.new, []
        for game in games:
            if (game_id := find(game)) is None:
                self.new.append(game)
                continue
            self.taken.add(game_id)
            if differs:
                self.changed.append(Changed(game, game_id, differs))
            else:
                self.same.append(game_id)

    def take_by_fingerprint(self, stored: Iterable[tuple[str, str]], part: slice, differs: str = "") -> None:
        waiting: dict[str, list[str]] = defaultdict(list)
        for game_id, fingerprint in stored:
            if fingerprint and game_id not in self.taken:
                waiting[fingerprint[part]].append(game_id)
        if waiting:
            self.take(lambda game: own.pop() if (own := waiting.get(game.fingerprint[part])) else None, differs)

    def take_like(
        self,
        games: Sequence[Held],
        evidence: _Evidence,
        differs: str = "",
        fits: Callable[[SheetGame, Held], bool] = lambda game, other: True,
    ) -> None:
        """The teams must agree too, unless they are what differs."""
        by_teams = differs != OTHER_PLAYERS
        waiting: dict[Hashable, dict[Hashable, list[Held]]] = defaultdict(lambda: defaultdict(list))
        for each in games:
            if each.id not in self.taken and (found := evidence(each)):
                day, scores = found
                waiting[day, *sorted(scores)][by_teams and _paired(each.teams, scores)].append(each)

        def find(readings: int | None, game: SheetGame) -> str | None:
            if not (found := evidence(game)) or not (alike := waiting.get((found[0], *sorted(found[1])))):
                return None
            for teams in islice(self.names.readings(game), readings):
                own = alike.get(by_teams and _paired(teams, found[1]), [])
                for at, each in enumerate(own):
                    if fits(game, each):
                        return own.pop(at).id
            return None

        if waiting:
            self.take(partial(find, 1), differs)
        if waiting and by_teams:
            self.take(partial(find, None), differs)


def match(club: Club, games: Sequence[SheetGame], names: Names) -> Matched:
    """The surest evidence goes first, and a game that was kept before one that was deleted."""
    found = Matched(names, list(games))
    kept: dict[str, str] = {}
    deleted: dict[str, str] = {}
    rows = club.games.filter(SHOWN).order_by("-date", "-order")
    for game_id, fingerprint, is_deleted in rows.values_list("id", "fingerprint", "deleted"):
        (deleted if is_deleted else kept)[game_id] = fingerprint

    _take_exported(club, found, kept)
    found.take_by_fingerprint(kept.items(), slice(HALF, None))
    same_sheet = bool(found.taken)
    now = list(_candidates(club, found, deleted=False))
    found.take_like(now, _day_and_totals, fits=_no_round_differs)

    if deleted:
        known = found.known
        found.take_by_fingerprint(deleted.items(), slice(HALF, None))
        same_sheet |= found.known > known
        found.take_like(list(_candidates(club, found, deleted=True)), _day_and_totals, fits=_no_round_differs)
        found.deleted = found.known - known

    found.take_by_fingerprint(kept.items(), slice(HALF), OTHER_SCORES)
    # One slip leaves the first round or the second as it was.
    for at in (0, 1):
        found.take_like(now, partial(_day_and_round, at), OTHER_SCORES)
    found.take_like(now, _day_and_totals, OTHER_SCORES)
    found.take_like(now, _day_and_totals, OTHER_PLAYERS, _surely_the_same_scores)
    found.take_like(now, _day, OTHER_SCORES, _one_total_differs)
    # Another sheet's games are not taken for this one's on other days.
    movable = [game for game in now if same_sheet or not kept.get(game.id)]
    found.take_like(movable, _rounds_on_any_day, ANOTHER_DATE)
    # A sheet may have been given its dates since it was imported.
    found.take_like(now, _totals_on_any_day, ANOTHER_DATE, _one_has_no_date)
    return found


def _take_exported(club: Club, found: Matched, kept: dict[str, str]) -> None:
    """The games export labels each game with its id, so any change to one can be named."""
    labelled: dict[str, list[SheetGame]] = defaultdict(list)
    for game in found.new:
        if game.label in kept:
            labelled[game.label].append(game)
    if not labelled:
        return
    seasons = set(club.seasons.values_list("key", flat=True))
    changed: dict[str, Changed] = {}
    for each in held.load(club, labelled):
        # Its rows may have been copied, id and all, to start a new game.
        compared = [(game, _differences(game, each, found.names, seasons)) for game in labelled[each.id]]
        game, differences = min(compared, key=lambda pair: len(pair[1]))
        changed[each.id] = Changed(game, each.id, listed(differences))

    def change_to(game: SheetGame) -> Changed | None:
        return change if (change := changed.get(game.label)) and change.game is game else None

    found.take(lambda game: game.label if (change := change_to(game)) and not change.differs else None)
    # A changed one may have been added since, as a different game.
    found.take_by_fingerprint(kept.items(), slice(None))
    found.changed += filter(None, map(change_to, found.new))
    found.taken.update(each.held_id for each in found.changed)
    found.new = [game for game in found.new if not change_to(game)]


def _differences(game: SheetGame, other: Held, names: Names, seasons: Collection[str]) -> list[str]:
    """A blank cell is no change, since its column may have been taken out, and nor is a season's old name."""
    scores = _rounds if min(len(game.rounds), len(other.rounds)) > 1 else _totals
    same_teams = [teams for teams in names.readings(game) if set(teams) == set(other.teams)][:1]
    if same_teams:
        same_scores = _paired(same_teams[0], scores(game)) == _paired(other.teams, scores(other))
    else:
        same_scores = sorted(scores(game)) == sorted(scores(other))
    season = names.key(game.season)
    differs = {
        OTHER_SCORES: not same_scores,
        OTHER_PLAYERS: not same_teams,
        ANOTHER_DATE: game.date not in (None, other.date),
        "another season": season in seasons and season != other.season,
        "another answer for Friendly": game.friendly != other.friendly,
        "another note": bool(game.note) and name_key(game.stored_note) != name_key(other.note),
    }
    return [words for words, does in differs.items() if does]


def _paired(teams: Sequence[frozenset[str]], scores: _Scores) -> Hashable:
    return frozenset(zip(teams, scores, strict=True))


def _rounds(game: SheetGame | Held) -> _Scores:
    return list(zip(*game.rounds, strict=True))


def _totals(game: SheetGame | Held) -> _Scores:
    return [(sum(own),) for own in _rounds(game)]


def _day(game: SheetGame | Held) -> tuple[date, _Scores] | None:
    return (game.date, [()] * len(game.rounds[0])) if game.date else None


def _day_and_totals(game: SheetGame | Held) -> tuple[date | None, _Scores]:
    return game.date, _totals(game)


def _day_and_round(at: int, game: SheetGame | Held) -> tuple[date | None, _Scores] | None:
    return (game.date, [(score,) for score in game.rounds[at]]) if at < len(game.rounds) else None


def _rounds_on_any_day(game: SheetGame | Held) -> tuple[None, _Scores] | None:
    return (None, _rounds(game)) if len(game.rounds) > 1 else None


def _totals_on_any_day(game: SheetGame | Held) -> tuple[None, _Scores]:
    return None, _totals(game)


def _one_is_totals(game: SheetGame, other: Held) -> bool:
    return 1 in (len(game.rounds), len(other.rounds))


def _no_round_differs(game: SheetGame, other: Held) -> bool:
    return _one_is_totals(game, other) or sorted(_rounds(game)) == sorted(_rounds(other))


def _surely_the_same_scores(game: SheetGame, other: Held) -> bool:
    """Totals alone can agree by chance, so they need a date to agree too."""
    return _no_round_differs(game, other) and bool(game.date or not _one_is_totals(game, other))


def _one_total_differs(game: SheetGame, other: Held) -> bool:
    """Where a game is only its totals, no round can be compared."""
    shared = Counter(_totals(game)) & Counter(_totals(other))
    return _one_is_totals(game, other) and shared.total() == len(game.sides) - 1 and (0,) not in shared


def _one_has_no_date(game: SheetGame, other: Held) -> bool:
    return None in (game.date, other.date) and _no_round_differs(game, other)


def _candidates(club: Club, found: Matched, *, deleted: bool) -> Iterator[Held]:
    """The unmatched games that share a day or their totals with a new one."""
    if not found.new:
        return iter(())
    totals: dict[tuple[str, date | None], list[tuple[int]]] = defaultdict(list)
    sides = Side.objects.filter(game__in=club.games.filter(SHOWN, deleted=deleted).values("id"))
    for game_id, day, total in sides.order_by("game__date", "game__order").values_list("game", "game__date", "total"):
        if game_id not in found.taken:
            totals[game_id, day].append((total,))
    if not totals:
        return iter(())
    days, wanted = {game.date for game in found.new}, {tuple(sorted(_totals(game))) for game in found.new}
    return held.load(club, (key for (key, day), own in totals.items() if day in days or tuple(sorted(own)) in wanted))
