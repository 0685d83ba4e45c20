"""Who came. A tick says here or not, never "the other way", so several phones can tick at once."""

from collections.abc import Sequence

from django.db import transaction

from rules import limits
from scorekeeper.events.renames import Renames
from scorekeeper.failure import Refused
from scorekeeper.models import Night, Player
from scorekeeper.models.keys import name_key
from scorekeeper.services import players
from scorekeeper.services.nights.tables import must_be_on
from scorekeeper.services.writes import Sender, lock_night


@transaction.atomic
def tick(*, night: Night, player: Player, here: bool) -> None:
    _mark(lock_night(night), [players.afresh(player)], here)


@transaction.atomic
def tick_by_id(*, night: Night, player_id: str, here: bool, by: Sender) -> None:
    """For a tap on a page that may be old. Someone who has come is brought back, if they were deleted."""
    night, names = lock_night(night), Renames(by.club, None)
    if player := by.club.players.filter(pk=player_id).first():
        tick(night=night, player=player, here=here)
    elif name := names.of_deleted(player_id):
        players.bring_back(names.gone([name] if here else []), by)
        _mark(night, list(by.club.players.filter(key=name_key(name))), here)
    else:
        raise Refused("That player has just been merged into another. Tap their name again.")


def _mark(night: Night, people: Sequence[Player], here: bool) -> None:
    must_be_on(night)
    for player in people:
        row, _ = night.attendance.update_or_create(player=player, defaults={"here": here})
        # A name that was tapped by mistake leaves no trace.
        if not (here or row.rested or row.ticket or player.seats.filter(game__night=night).exists()):
            row.delete()
    if night.attendance.filter(here=True).count() > limits.NIGHT_PLAYERS:
        raise Refused(f"A night can have at most {limits.NIGHT_PLAYERS} people.")
    night.revision += 1
    night.save()


@transaction.atomic
def add(*, night: Night, names: Sequence[str], guest: bool = False, here: bool = True, by: Sender) -> list[Player]:
    """Returns those whom the club had already. A retired player who is named plays again."""
    night, keys = lock_night(night), list(map(name_key, names))
    known = {player.key: player for player in by.club.players.filter(key__in=keys)}
    for name, key in zip(names, keys, strict=True):
        if (player := known.get(key)) is None:
            players.save(player=None, name=name, guest=guest, retired=False, by=Sender(by.member))
        elif player.retired:
            players.save(player=player, name=player.name, guest=player.guest, retired=False, by=Sender(by.member))
    if here:
        _mark(night, list(by.club.players.filter(key__in=keys)), here=True)
    return list(known.values())
