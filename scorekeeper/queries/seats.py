"""The games that a player sat in, for all of their rounds or only some."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from scorekeeper.models import Game, Import, Player, Seat
from scorekeeper.queries import games


def sat_in_by(player: Player) -> Q:
    return Q(pk__in=player.seats.values("game").union(player.turns.values("seat__game")))


def games_of(player: Player) -> QuerySet[Game]:
    """Newest first. Deleted games too, since they can be restored."""
    own = player.club.games.filter(games.SHOWN, sat_in_by(player)).select_related("version")
    return own.order_by(F("date").desc(nulls_last=True), "-order")


def out_of_sight(player: Player) -> QuerySet[Seat]:
    """Their seats in what is left of an undone or failed import, which nobody can open or restore."""
    theirs = Q(pk__in=player.seats.values("id").union(player.turns.values("seat")))
    return Seat.objects.filter(theirs, game__batch__state__in=[Import.State.UNDONE, Import.State.FAILED])


def sitting_in(game: Game) -> QuerySet[Player]:
    return Player.objects.filter(Q(pk__in=game.seats.values("player")) | Q(pk__in=game.seats.values("turns__player")))


def never_played(player: Player) -> QuerySet[Game]:
    """Their tables that were drawn for a night and removed with no score."""
    return player.club.games.filter(
        sat_in_by(player), night__isnull=False, deleted=True, tallies=None, has_question=False
    )


def sat_at(player: Player) -> QuerySet[Game]:
    """Their games, without the tables that were drawn and never played."""
    return games_of(player).exclude(pk__in=never_played(player).values("id"))


def games_of_both(one: Player, other: Player) -> QuerySet[Game]:
    """Deleted games too, since they can be restored."""
    return sat_at(one).filter(sat_in_by(other)).order_by("date", "order")


def at_other_tables(game: Game) -> QuerySet[Game]:
    """The rest of its night's game of that number."""
    same = Game.objects.filter(night=game.night_id, number=game.number, deleted=False)
    return same.exclude(pk=game.pk) if game.night_id else Game.objects.none()


def played_at_once(one: Player, other: Player) -> Game | None:
    """A night's game that one of them sat in, while the other sat at another table."""
    theirs = Game.objects.filter(night=OuterRef("night"), number=OuterRef("number"), seats__player=other, deleted=False)
    own = Game.objects.filter(Exists(theirs), seats__player=one, deleted=False)
    return own.select_related("night").first()


def never_sat_with(player: Player) -> QuerySet[Player]:
    """A deleted game doesn't count here, so that the page of the merge can lead to it."""
    own = sat_at(player).filter(deleted=False).values("id")
    return player.club.players.exclude(pk=player.pk).exclude(seats__game__in=own).exclude(turns__seat__game__in=own)


def counted_for_another(player: Player, among: QuerySet[Game]) -> QuerySet[Game]:
    """Those in which the player had a turn at a seat, and which count for someone else who did."""
    turns = player.turns.exclude(seat__player=player).filter(
        Q(from_round=1) | Q(seat__side__tallies__round=F("from_round"), seat__side__tallies__counted=True)
    )
    return among.filter(pk__in=turns.values("seat__game"))
