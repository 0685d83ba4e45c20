"""A club's players: adding, renaming, retiring, merging and deleting them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from django.db import transaction

from rules.words import counted
from scorekeeper.events import renames
from scorekeeper.events.base import Nothing
from scorekeeper.events.nights import OfANight, Wished, WishRemoved
from scorekeeper.events.players import (
    Gone,
    MergedInto,
    PlayerDeleted,
    PlayerReturned,
    PlayerSaved,
    PlayersMerged,
    PlayerState,
)
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Game, Player
from scorekeeper.models.colours import ids_in_spare_colours
from scorekeeper.models.keys import name_key
from scorekeeper.queries import seats
from scorekeeper.queries.roster import Ties
from scorekeeper.services import imports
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
    if renames.deletion(player.club, player.pk):
        raise Refused(f"{player} has just been deleted.")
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
        way_out = "If they are one person, an owner can merge them." if player else "For another, add an initial."
        raise Refused(f"The club already has {other}. {way_out}")
    row.name, row.key, row.guest, row.retired = name, name_key(name), guest, retired
    if (after := PlayerState.of(row)) != before:
        row.save()
        write.record(PlayerSaved(before=before, after=after))


@transaction.atomic
def retire(*, player: Player, by: Sender) -> None:
    lock_club(by.club)
    player = afresh(player)
    save(player=player, name=player.name, guest=player.guest, retired=True, by=by)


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
    imports.must_wait(by.club)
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
    seats.out_of_sight(duplicate).delete()
    moved = list(Game.objects.filter(seats.sat_in_by(duplicate)).values_list("id", flat=True))
    # A count that is being saved may be about to hand a shared seat to the duplicate.
    list(Game.objects.select_for_update(no_key=True).filter(pk__in=duplicate.turns.values("seat__game")).values("id"))
    duplicate.seats.update(player=into)
    duplicate.turns.update(player=into)
    duplicate.members.update(player=into)
    _hand_over_titles(duplicate, into)
    merging.hand_over(duplicate, into)
    write.record(PlayersMerged(before=PlayerState.of(duplicate), after=MergedInto(name=into.name, games=moved)))
    duplicate.delete()


def _hand_over_titles(duplicate: Player, into: Player) -> None:
    duplicate.titles.filter(season__in=into.titles.values("season")).delete()
    duplicate.titles.update(player=into)
    # Or the owner would be asked again about a title that they have settled.
    for season in into.club.seasons.filter(closed=True):
        if season.passed_over and duplicate.id in season.passed_over:
            season.passed_over = sorted({*season.passed_over, into.id} - {duplicate.id})
            season.save(update_fields=["passed_over"])


@transaction.atomic
def delete(*, player: Player, by: Sender) -> None:
    """Whatever seats or ticks a player holds the club's lock too, so it comes wholly before this or wholly after."""
    lock_club(by.club)
    write = Write(by, PlayerDeleted, player.id)
    if write.already_made():
        return
    ties = Ties(player := afresh(player))
    imports.must_wait(by.club)
    if ties.in_the_record:
        raise Refused(f"{player} is in the club's record, and so was not deleted.")
    for wish in ties.wishes:
        Write(replace(by, key=""), WishRemoved).record(WishRemoved(before=Wished.of(wish)))
    seats.out_of_sight(player).delete()
    write.record(PlayerDeleted(before=Gone(player=player.id, **dict(PlayerState.of(player)))))
    player.delete()


def bring_back(gone: Mapping[Gone, str], by: Sender) -> None:
    """With the club locked. Takes what `Renames.gone` gives. Each keeps their id and colour, if the id is free."""
    for who, name in gone.items():
        if by.club.players.filter(key=name_key(name)).exists():
            continue
        player_id = _next_id(by.club) if Player.objects.filter(pk=who.player).exists() else who.player
        row = by.club.players.create(id=player_id, name=name, key=name_key(name), guest=who.guest, retired=who.retired)
        Write(replace(by, key=""), PlayerReturned).record(PlayerReturned(before=who, after=PlayerState.of(row)))


def bring_back_named(*, names: Sequence[str], named_at: datetime | None, by: Sender) -> None:
    """For a form that was drawn before a deletion. It then reads the names as it would after a rename."""
    if not any(map(renames.Renames(by.club, named_at).was_deleted, names)):
        return
    with transaction.atomic():
        lock_club(by.club)
        since = renames.Renames(by.club, named_at)
        bring_back(since.gone([since.today(name) for name in names]), by)
