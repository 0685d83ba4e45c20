"""What importing a sheet would add to a club. Nothing here writes."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from difflib import get_close_matches

from scorekeeper.models import Club
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.match import Changed, Matched, match

_MOST_NAMES_COMPARED = 400
BY_DATE = "\t"
"""In place of a season's name, to ignore a sheet's Season column. No season can be called this."""


@dataclass
class Plan:
    games: list[SheetGame] = field(default_factory=list)
    """The new ones."""
    known: int = 0
    changed: list[Changed] = field(default_factory=list)
    deleted: int = 0
    """Games that were deleted in the club, and stay out."""
    unknown: list[str] = field(default_factory=list)
    """Every name that the club doesn't know, whether or not it has been matched."""
    new_players: list[str] = field(default_factory=list)
    old_names: dict[str, str] = field(default_factory=dict)
    """A name that the club remembers, and whom it means today."""
    matches: dict[str, str] = field(default_factory=dict)
    """The matched names that the club would remember. With no new game, `write` still saves these."""
    clashes: list[str] = field(default_factory=list)
    """A sentence for each match that would seat one player twice in a game. `write.begin` refuses these."""
    name_notes: list[str] = field(default_factory=list)
    """A sentence for each name that could have meant someone else. They stop nothing."""
    new_seasons: list[str] = field(default_factory=list)
    by_sheet: int = 0
    """How many new games take their season from the sheet's column, and not from their date."""
    lookalikes: dict[str, str] = field(default_factory=dict)
    """A new name, and the name that it may be a slip for."""

    @property
    def days(self) -> list[date]:
        return sorted({game.date for game in self.games if game.date})

    def dated_after(self, today: date) -> list[SheetGame]:
        return [game for game in self.games if game.date and game.date > today]


def plan(
    club: Club | None,
    games: Sequence[SheetGame],
    same_as: Mapping[str, str] | None = None,
    different: Collection[str] = (),
    season: str = "",
) -> Plan:
    """`same_as` gives the name that a misspelt one stands for. `different` are the fingerprints of games that only
    look like ones that the club has."""
    matched = match(club, games) if club else Matched(list(games))
    changed = [each for each in matched.changed if each.game.fingerprint not in different]
    new = matched.new + [each.game for each in matched.changed if each.game.fingerprint in different]
    found = Plan(new, matched.known, changed)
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
