"""What a table can do once its game is over."""

from dataclasses import dataclass

from scorekeeper.queries import games
from scorekeeper.queries.loading import LoadedGame


@dataclass(frozen=True)
class Again:
    loaded: LoadedGame
    next: LoadedGame | None
    """The game that the table has already started."""

    @property
    def can_swap(self) -> bool:
        """Partners can still change in a next game that has no score."""
        settled = self.next and (self.next.tallies or self.next.shared or not self._same_people)
        return self.loaded.has_partners and not settled

    @property
    def swapped(self) -> bool:
        return bool(self.next and _teams(self.next) != _teams(self.loaded))

    @property
    def _same_people(self) -> bool:
        return bool(self.next and set().union(*_teams(self.next)) == set().union(*_teams(self.loaded)))


def _teams(loaded: LoadedGame) -> set[frozenset[str]]:
    return {frozenset(player.id for player in side) for side in loaded.players_now}


def after(loaded: LoadedGame) -> Again | None:
    if loaded.result.open_round:
        return None
    following = games.next_after(loaded, loaded.game.club)
    # Nobody went on from an old sheet to the game that its players happen to be in today.
    unrelated = following and loaded.game.from_paper and following.game.follows_id != loaded.game.pk
    return Again(loaded, None if unrelated else following)
