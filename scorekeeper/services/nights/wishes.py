"""The organiser's wishes for the draw."""

from django.db import transaction
from django.db.models import Q

from rules import limits
from scorekeeper.events.nights import Wished, WishMade, WishRemoved
from scorekeeper.failure import Refused
from scorekeeper.models import Player, Wish
from scorekeeper.services import players
from scorekeeper.services.writes import Sender, Write, lock_club


@transaction.atomic
def add(*, kind: str, player: Player, other: Player | None = None, table: int = 0, by: Sender) -> list[Wished]:
    """One person, or one pair, has one wish. Returns the wish that this one replaces, if there was another."""
    lock_club(by.club)
    wish = Wish(club=by.club, kind=kind, player=players.afresh(player), other=other and players.afresh(other))
    wish.table = table
    old = list(by.club.wishes.filter(Q(player=player, other=other) | Q(player=other, other=player)))
    if any((each.kind, each.table) == (kind, table) for each in old):
        return []
    if by.club.wishes.count() - len(old) >= limits.WISHES:
        raise Refused(f"A club can have at most {limits.WISHES} wishes. Remove one first.")
    for each in old:
        remove(wish_id=each.id, by=by)
    wish.save(force_insert=True)
    Write(by, WishMade).record(WishMade(after=Wished.of(wish)))
    return list(map(Wished.of, old))


@transaction.atomic
def remove(*, wish_id: str, by: Sender) -> None:
    lock_club(by.club)
    if wish := by.club.wishes.filter(pk=wish_id).first():
        Write(by, WishRemoved).record(WishRemoved(before=Wished.of(wish)))
        wish.delete()
