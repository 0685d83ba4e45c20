"""What importing a sheet would add to a club. Nothing here writes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from scorekeeper.events import old_names
from scorekeeper.models import Club, Season
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.sheets.game import SheetGame
from scorekeeper.transfer.sheets.match import Changed, Matched, match
from scorekeeper.transfer.sheets.names import Names

BY_DATE = "\t"
"""In place of a season's name, to ignore a sheet's Season column. No season can be called this."""


@dataclass
class Plan:
    games: list[SheetGame] = field(default_factory=list)
    """The new ones, with today's names."""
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
    """A sentence for each name that could have meant someone else, or that keeps a game out. They stop no import."""
    new_seasons: list[str] = field(default_factory=list)
    by_sheet: int = 0
    """How many new games take their season from the sheet's column, and not from their date."""
    lookalikes: dict[str, str] = field(default_factory=dict)
    """A new name, and the name that it may be a slip for."""
    player_ids: dict[str, str] = field(default_factory=dict)
    """By the key of each player's name when the plan was made, since one may be renamed before it is written."""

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
    """`same_as` gives the player that a name in the sheet stands for. `different` are the fingerprints of games that
    only look like ones that the club has. `season` is as for `season_of`."""
    names = Names(old_names.bearers(club) if club else {}, games, same_as or {})
    matched = match(club, games, names) if club else Matched(names, list(games))
    new = matched.new + [each.game for each in matched.changed if each.game.fingerprint in different]
    new = names.settle(new)
    newcomers = names.newcomers(new)
    found = Plan(
        games=list(map(names.respelt, new)),
        known=matched.known,
        changed=[each for each in matched.changed if each.game.fingerprint not in different],
        deleted=matched.deleted,
        unknown=names.unknown,
        new_players=newcomers,
        old_names=names.old,
        matches=names.to_remember(newcomers),
        clashes=names.clashes,
        name_notes=names.notes,
        lookalikes=names.lookalikes(games),
        player_ids={key: player.id for key, player in names.players.items()},
    )
    _find_seasons(found, {each.key: each for each in club.seasons.all()} if club else {}, season)
    return found


def season_of(game: SheetGame, season: str) -> str:
    """The name of the game's season, or none if its date decides. `season` is a name for every game, or "" for what
    the sheet says, or BY_DATE."""
    return "" if season == BY_DATE else season or game.season


def _find_seasons(found: Plan, known: Mapping[str, Season], season: str) -> None:
    new: dict[str, str] = {}
    for game in found.games:
        if (name := season_of(game, season)) and (key := name_key(name)):
            if key not in known:
                new.setdefault(key, name)
            found.by_sheet += not (season or (key in known and known[key].holds(game.date)))
    found.new_seasons = list(new.values())
