"""The club's list of players, and what is tied to each of them."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count, Q, QuerySet

from scorekeeper.models import Club, Game, Import, Night, Player, Season, Seat, Wish
from scorekeeper.models.keys import name_key
from scorekeeper.queries import seats


def named(club: Club, part: str) -> QuerySet[Player]:
    """Those with this in their name, the retired last."""
    return club.players.filter(key__contains=name_key(part)).order_by("retired", "key")


def games_played(players: list[Player]) -> dict[str, int]:
    """By id, for those who have any."""
    shown = Q(game__batch=None) | Q(game__batch__state=Import.State.SHOWN)
    kept = Seat.objects.filter(shown, player__in=players, game__deleted=False)
    return dict(kept.values_list("player").annotate(Count("id")))


@dataclass
class Ties:
    """What a merge moves, and what a deletion is stopped by or takes with it."""

    player: Player

    @cached_property
    def games(self) -> QuerySet[Game]:
        return seats.games_of(self.player)

    @cached_property
    def kept_games(self) -> int:
        return self.games.filter(deleted=False).count()

    @cached_property
    def deleted_games(self) -> int:
        return self.games.filter(deleted=True).count()

    @cached_property
    def nights(self) -> list[Night]:
        return list(Night.objects.filter(attendance__player=self.player).defer("plan").order_by("-date"))

    @cached_property
    def titles(self) -> list[Season]:
        return list(Season.objects.filter(titles__player=self.player).order_by("starts", "key"))

    @cached_property
    def wishes(self) -> list[Wish]:
        theirs = Wish.objects.filter(Q(player=self.player) | Q(other=self.player))
        return list(theirs.select_related("player", "other").order_by("kind", "id"))

    @cached_property
    def phones(self) -> int:
        return self.player.members.count()

    @property
    def in_the_record(self) -> bool:
        """Such a player can't be deleted."""
        return bool(self.kept_games or self.deleted_games or self.nights or self.titles)
