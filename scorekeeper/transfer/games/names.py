"""Who the names in a game file are in a club."""

from rules.gamefile import SavedGame
from scorekeeper.events import old_names
from scorekeeper.events.renames import Renames
from scorekeeper.models import Club, Player
from scorekeeper.models.keys import name_key
from scorekeeper.transfer.recognise import STRANGER


class Roster:
    """The club's players, by the keys of their present names and of their old ones."""

    def __init__(self, club: Club) -> None:
        self.club = club
        self.present = {player.key: player for player in club.players.all()}
        self.old = old_names.of_club(club)


class Names:
    """A pad's file says when its names date from, and a name that was nobody's then is someone new.

    Any other file's name may be an old one, unless that would give a player two seats.
    """

    def __init__(self, roster: Roster, saved: SavedGame) -> None:
        self._roster, self.renames = roster, Renames(roster.club, saved.about.named_at)
        keys = [name_key(name) for side in saved.game.sides for seat in side.seats for name in seat.players]
        meant = [roster.present.get(key) or roster.old.get(key) for key in keys]
        self._old = {key: roster.old[key] for key in keys if key in roster.old and meant.count(roster.old[key]) == 1}
        self._is_dated = saved.about.named_at is not None

    def remembered(self, name: str) -> Player | None:
        return None if self._is_dated else self._old.get(name_key(name))

    def today(self, name: str) -> str:
        return player.name if (player := self.remembered(name)) else self.renames.today(name)

    def likeliest(self, name: str) -> str:
        """Their id, for comparing games. The scores then bear an old name out, whenever the file was saved."""
        key = name_key(self.today(name))
        player = self._roster.present.get(key) or self._old.get(key)
        return player.id if player else STRANGER + key
