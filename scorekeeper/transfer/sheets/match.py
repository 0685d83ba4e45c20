"""Which of a sheet's games a club has already, though the sheet or the club may have corrected them since."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import NamedTuple

import rules.game
from scorekeeper.models import Club, Side
from scorekeeper.models.keys import name_key
from scorekeeper.queries import games as lists
from scorekeeper.queries import loading
from scorekeeper.transfer.sheets.game import HALF, SheetGame

Key = Callable[[SheetGame], Hashable]


class Changed(NamedTuple):
    """The club has this game in another form. It is left out, since adding it would count it twice."""

    game: SheetGame
    held_id: str
    differs: str


@dataclass
class Matched:
    new: list[SheetGame]
    known: int = 0
    changed: list[Changed] = field(default_factory=list)
    taken: set[str] = field(default_factory=set)
    """Each of the club's games answers for one of the sheet's at most."""

    def take(self, held: Sequence[tuple[str, Hashable]], key: Key, differs: str = "") -> None:
        """Moves out of `new` each game whose key is that of a held one. A key of None matches nothing."""
        waiting: dict[Hashable, list[str]] = defaultdict(list)
        for game_id, each in reversed(held):
            if each is not None and game_id not in self.taken:
                waiting[each].append(game_id)
        if not waiting:
            return
        games, self.new = self.new, []
        for game in games:
            if not (alike := waiting.get(key(game))):
                self.new.append(game)
                continue
            self.taken.add(game_id := alike.pop())
            if differs:
                self.changed.append(Changed(game, game_id, differs))
            else:
                self.known += 1

    def take_like(self, held: Sequence[SheetGame], key: Key, differs: str = "") -> None:
        """The same for the club's games as they are now, each labelled with its id."""
        self.take([(game.label, key(game)) for game in held], key, differs)


def match(club: Club, games: Sequence[SheetGame]) -> Matched:
    """The surest evidence goes first."""
    found = Matched(list(games))
    held = list(club.games.filter(lists.SHOWN).order_by("deleted").values_list("id", "fingerprint", "deleted"))
    # The games export labels each game with its id.
    found.take([(game_id, game_id) for game_id, _, _ in held], lambda game: game.label)
    found.take([(game_id, each[HALF:]) for game_id, each, _ in held if each], lambda game: game.fingerprint[HALF:])
    same_sheet, imported = found.known > 0, {game_id for game_id, each, _ in held if each}
    now = list(_candidates(club, found))
    found.take_like(now, _day_teams_and_totals)
    kept = [(game_id, each[:HALF]) for game_id, each, deleted in held if each and not deleted]
    found.take(kept, lambda game: game.fingerprint[:HALF], "other scores")
    # One slip leaves the first round or the second as it was.
    for at in (0, 1):
        found.take_like(now, partial(_day_teams_and_round, at), "other scores")
    found.take_like(now, _day_and_scores, "other players")
    # Another sheet's games are not taken for this one's on other days.
    movable = [game for game in now if same_sheet or game.label not in imported]
    found.take_like(movable, _teams_and_rounds, "another date")
    return found


def _day_teams_and_totals(game: SheetGame) -> Hashable:
    return game.date, _by_team(game, _totals(game))


def _day_teams_and_round(at: int, game: SheetGame) -> Hashable:
    return (game.date, _by_team(game, game.rounds[at])) if at < len(game.rounds) else None


def _day_and_scores(game: SheetGame) -> Hashable:
    """Totals alone can agree by chance, so they need a date to agree too."""
    return (game.date, tuple(sorted(_rounds(game)))) if game.date or len(game.rounds) > 1 else None


def _teams_and_rounds(game: SheetGame) -> Hashable:
    return _by_team(game, _rounds(game)) if len(game.rounds) > 1 else None


def _rounds(game: SheetGame) -> list[tuple[int, ...]]:
    return list(zip(*game.rounds, strict=True))


def _totals(game: SheetGame) -> list[int]:
    return list(map(sum, _rounds(game)))


def _by_team(game: SheetGame, scores: Sequence[Hashable]) -> Hashable:
    return frozenset(zip((frozenset(map(name_key, side.players)) for side in game.sides), scores, strict=True))


def _candidates(club: Club, found: Matched) -> Iterator[SheetGame]:
    """The unmatched games that share a day or their totals with a new one, as they are now, labelled with their ids."""
    if not found.new:
        return
    days, wanted = {game.date for game in found.new}, {tuple(sorted(_totals(game))) for game in found.new}
    totals: dict[tuple[str, date | None], list[int]] = defaultdict(list)
    sides = Side.objects.filter(game__in=lists.kept(club).order_by().values("id"))
    for game_id, day, total in sides.values_list("game_id", "game__date", "total"):
        totals[game_id, day].append(total)
    ids = (
        game_id
        for (game_id, day), own in totals.items()
        if game_id not in found.taken and (day in days or tuple(sorted(own)) in wanted)
    )
    for loaded in loading.load_in_batches(lists.kept(club), ids):
        rounds = tuple(tuple(score or 0 for score in each.scores) for each in loaded.result.rounds if each.counted)
        if rounds:
            teams = tuple(rules.game.Side(tuple(map(str, players))) for players in loaded.counts_for)
            yield SheetGame("", loaded.game.id, loaded.game.date, teams, rounds)
