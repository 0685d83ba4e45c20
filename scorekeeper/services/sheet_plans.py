"""What importing a sheet would add to a club. Nothing here writes."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from difflib import get_close_matches
from functools import cached_property

from rules import game as rules
from rules.profile import Profile
from rules.tally import Tally
from scorekeeper.models import Club
from scorekeeper.models.keys import name_key
from scorekeeper.queries.games import SHOWN

_HALF = 24
_MOST_NAMES_COMPARED = 400


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:_HALF]


@dataclass(frozen=True)
class SheetGame:
    place: str
    label: str
    date: date | None
    sides: tuple[rules.Side, ...]
    rounds: tuple[tuple[int, ...], ...]
    totals_only: bool = False
    season: str = ""
    friendly: bool = False
    guests: tuple[str, ...] = ()

    @cached_property
    def fingerprint(self) -> str:
        """Half says which game it is, and half what it scored. Stored, so the recipe can never change."""
        names = [sorted(map(name_key, side.players)) for side in self.sides]
        scored = sorted(zip(names, zip(*self.rounds, strict=True), strict=True))
        day = self.date.isoformat() if self.date else [scores[0] for _, scores in scored]
        return _digest(day, self.label, sorted(names)) + _digest(day, scored)

    def under(self, profile: Profile) -> rules.Game:
        rounds = tuple(tuple(Tally(total=points) for points in scores) for scores in self.rounds)
        return rules.Game(profile, self.sides, rounds, "recorded")


@dataclass
class Plan:
    games: list[SheetGame] = field(default_factory=list)
    """The new ones."""
    known: int = 0
    changed: list[SheetGame] = field(default_factory=list)
    """Imported before with other scores. They are left out, since adding them would count a game twice."""
    new_players: list[str] = field(default_factory=list)
    lookalikes: dict[str, str] = field(default_factory=dict)
    """A new name, and the name that it may be a slip for."""


def plan(club: Club | None, games: Sequence[SheetGame], same_as: Mapping[str, str] | None = None) -> Plan:
    """`same_as` gives the name that a misspelt one stands for."""
    held = list(club.games.filter(SHOWN).values_list("id", "fingerprint", "deleted")) if club else []
    ids = {game_id for game_id, _, _ in held}
    scored = Counter(fingerprint[_HALF:] for _, fingerprint, _ in held if fingerprint)
    found, unmatched = Plan(), []
    for game in games:
        # The games export labels each game with its id.
        if game.label in ids or scored[game.fingerprint[_HALF:]] > 0:
            scored[game.fingerprint[_HALF:]] -= 1
            found.known += 1
        else:
            unmatched.append(game)
    waiting = Counter(each[:_HALF] for _, each, deleted in held if each and not deleted and scored[each[_HALF:]] > 0)
    for game in unmatched:
        waiting[game.fingerprint[:_HALF]] -= 1
        (found.changed if waiting[game.fingerprint[:_HALF]] >= 0 else found.games).append(game)
    _find_players(found, {player.key: player.name for player in club.players.all()} if club else {})
    if same_as:
        meant = _meant(same_as)
        found.games = [_respelt(game, meant) for game in found.games]
    return found


def _find_players(found: Plan, known: dict[str, str]) -> None:
    """Each is spelt as the sheet most often spells it, capitals first."""
    spellings = Counter(name for game in found.games for side in game.sides for name in side.players)
    seats: Counter[str] = Counter()
    new: dict[str, str] = {}
    for name, times in sorted(spellings.items(), key=lambda each: (each[0].islower() or each[0].isupper(), -each[1])):
        seats[name_key(name)] += times
        if name_key(name) not in known:
            new.setdefault(name_key(name), name)
    found.new_players = sorted(new.values(), key=name_key)
    names = known | new
    if not new or len(names) > _MOST_NAMES_COMPARED:
        return
    # Two names that sat in one game are two people.
    met: dict[str, set[str]] = defaultdict(set)
    for seated in map(_seated, found.games):
        for key in seated:
            met[key] |= seated
    for key in new:
        likelier = [other for other in names if other in known or (seats[other], other) > (seats[key], key)]
        for other in get_close_matches(key, [each for each in likelier if each not in met[key]], 1, cutoff=0.74):
            found.lookalikes[names[key]] = names[other]


def _seated(game: SheetGame) -> set[str]:
    return {name_key(name) for side in game.sides for name in side.players}


def _meant(same_as: Mapping[str, str]) -> dict[str, str]:
    """By each slip's key. A slip for a slip stands for the name at the end of the chain."""
    meant: dict[str, str] = {}
    for slip, name in same_as.items():
        final = meant.get(name_key(name), name)
        meant = {key: final if name_key(each) == name_key(slip) else each for key, each in meant.items()}
        meant[name_key(slip)] = final
    return meant


def _respelt(game: SheetGame, meant: Mapping[str, str]) -> SheetGame:
    sides = tuple(
        replace(side, players=tuple(meant.get(name_key(name), name) for name in side.players)) for side in game.sides
    )
    respelt = replace(game, sides=sides)
    # The sheet still has the slip, and must be known again as it is.
    respelt.__dict__["fingerprint"] = game.fingerprint
    return respelt if len(_seated(respelt)) == len(_seated(game)) else game
