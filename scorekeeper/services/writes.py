"""What every write shares: the lock, the request key, the stored totals and the event."""

import hashlib
import json
from dataclasses import dataclass

from scorekeeper.events.base import TypedEvent
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Event, Game, Member, Night
from scorekeeper.queries import events, games, loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import rows


@dataclass(frozen=True)
class Sender:
    """Who sent a form, and the key that the form was drawn with."""

    member: Member
    key: str = ""
    pressed: int = 0
    """When Save was pressed, by the phone's clock, which only orders one form's saves. A plain form doesn't say."""
    sent_by: str = ""
    """Whose change it is, if it was held until this member let it in."""

    @property
    def name(self) -> str:
        return self.sent_by or str(self.member)

    @property
    def club(self) -> Club:
        return self.member.club


class Write:
    """One request's change. Make it inside a transaction, after taking the lock."""

    def __init__(self, by: Sender, kind: type[TypedEvent], *values: object, undoes: Event | None = None) -> None:
        self.by, self.undoes = by, undoes
        self.loaded: LoadedGame | None = None
        """The game as this write left it."""
        request = json.dumps([kind.kind, values], sort_keys=True, default=str)
        self.fingerprint = hashlib.sha256(request.encode()).hexdigest()

    def already_made(self) -> Event | None:
        """A retry repeats its key's latest event. The same key with other values is a new write."""
        if not self.by.key:
            return None
        latest = events.latest_with_key(self.by.club, self.by.key)
        return latest if latest and latest.fingerprint == self.fingerprint else None

    def record(self, event: TypedEvent, game: Game | None = None) -> Event:
        """For a game, this also raises its revision and stores its totals."""
        if game:
            game.revision += 1
            self.loaded = store(game)
        (row := self.row(event, game)).save()
        return row

    def row(self, event: TypedEvent, game: Game | None = None) -> Event:
        """Not yet saved."""
        return Event(
            club=self.by.club,
            game=game,
            revision=game.revision if game else None,
            who=self.by.name,
            undoes=self.undoes,
            request_key=self.by.key,
            fingerprint=self.fingerprint,
            **event.columns(),
        )


def lock_club(club: Club) -> None:
    """SQLite has no row locks, and locks the whole file when the transaction begins."""
    Club.objects.select_for_update(no_key=True).get(pk=club.pk)


def lock_game(game: Game) -> LoadedGame:
    """Reads the game afresh, and holds it until the transaction ends."""
    if (row := games.one(game.pk, lock=True)) is None:
        raise Refused("This game is no longer in the club.")
    return loading.load(row)


def lock_night(night: Night) -> Night:
    """Reads the night afresh. Its club's lock holds it."""
    lock_club(night.club)
    return night.club.nights.get(pk=night.pk)


def must_not_be_deleted(game: Game) -> None:
    if game.deleted:
        raise Refused("This game has been deleted. Restore it before you change it.")


def store(game: Game) -> LoadedGame:
    """Saves the game, with the scores, totals and results that its tallies now give."""
    loaded = loading.load(game)
    for changed in rows.score(loaded):
        changed.save()
    # A team that has saved is no longer counting, so its table can go back to polling slowly.
    game.counting = {at: hint for at, hint in game.counting.items() if (hint["round"], int(at)) not in loaded.tallies}
    game.save()
    return loaded
