"""A club's players: adding, renaming, retiring and merging them."""

from django.db import transaction

from rules.words import counted
from scorekeeper.events.base import Nothing
from scorekeeper.events.nights import OfANight
from scorekeeper.events.players import MergedInto, PlayerSaved, PlayersMerged, PlayerState
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Game, Player
from scorekeeper.models.colours import ids_in_spare_colours
from scorekeeper.models.keys import name_key
from scorekeeper.queries import seats
from scorekeeper.services.nights import merging
from scorekeeper.services.writes import Sender, Write, lock_club


def find_or_add(club: Club, name: str) -> Player:
    """ "ann " is Ann."""
    newcomer = {"name": name, "id": lambda: _next_id(club)}
    return Player.objects.get_or_create(club=club, key=name_key(name), defaults=newcomer)[0]


def _next_id(club: Club) -> str:
    return next(ids_in_spare_colours(club.players.values_list("id", flat=True)))


def afresh(player: Player) -> Player:
    if found := Player.objects.filter(pk=player.pk).first():
        return found
    raise Refused(f"{player} has just been merged into another player.")


@transaction.atomic
def save(*, player: Player | None, name: str, guest: bool, retired: bool, by: Sender) -> None:
    """With no player, adds one."""
    lock_club(by.club)
    write = Write(by, PlayerSaved, player and player.id, name, guest, retired)
    if write.already_made():
        return
    row = afresh(player) if player else Player(club=by.club, id=_next_id(by.club))
    before = PlayerState.of(row) if player else Nothing()
    if other := by.club.players.filter(key=name_key(name)).exclude(pk=row.pk).first():
        raise Refused(f"The club already has {other}. If they are one person, an owner can merge them.")
    row.name, row.key, row.guest, row.retired = name, name_key(name), guest, retired
    if (after := PlayerState.of(row)) != before:
        row.save()
        write.record(PlayerSaved(before=before, after=after))


@transaction.atomic
def merge(*, duplicate: Player, into: Player, by: Sender) -> None:
    """Every seat, title and phone of the duplicate goes to the other player, and the duplicate is no more."""
    lock_club(by.club)
    write = Write(by, PlayersMerged, duplicate.id, into.id)
    if write.already_made():
        return
    duplicate, into = afresh(duplicate), afresh(into)
    if duplicate == into:
        raise Refused("Choose two different players.")
    if together := seats.games_of_both(duplicate, into).count():
        raise Refused(f"{duplicate} and {into} both sat in {counted(together, 'game')}, so they can't be one person.")
    if (game := seats.played_at_once(duplicate, into)) and game.night:
        night = OfANight(date=game.night.date).night
        raise Refused(
            f"{duplicate} and {into} sat at two tables in game {game.number} of {night}, "
            "so they can't be one person. If a seat is wrong, change it under that game's options first."
        )
    # One person can't have two seats, even at a table that was drawn for both names by mistake.
    seats.never_played(duplicate).filter(seats.sat_in_by(into)).delete()
    moved = list(Game.objects.filter(seats.sat_in_by(duplicate)).values_list("id", flat=True))
    # A count that is being saved may be about to hand a shared seat to the duplicate.
    list(Game.objects.select_for_update(no_key=True).filter(pk__in=duplicate.turns.values("seat__game")).values("id"))
    duplicate.seats.update(player=into)
    duplicate.turns.update(player=into)
    duplicate.members.update(player=into)
    duplicate.titles.filter(season__in=into.titles.values("season")).delete()
    duplicate.titles.update(player=into)
    merging.hand_over(duplicate, into)
    write.record(PlayersMerged(before=PlayerState.of(duplicate), after=MergedInto(name=into.name, games=moved)))
    duplicate.delete()
