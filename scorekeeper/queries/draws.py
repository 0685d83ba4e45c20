"""What a draw takes account of, beyond the night itself."""

from collections import defaultdict

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from pydantic import TypeAdapter

from rules import draw
from scorekeeper.models import Attendance, Club, Game, Night, Role, Seat, Wish
from scorekeeper.queries import nights
from scorekeeper.queries.members import STAYS_JOINED

_WISH = TypeAdapter(draw.Wish)


def wishes(club: Club) -> QuerySet[Wish]:
    return club.wishes.select_related("player", "other").order_by("player__key", "kind", "other__key")


def value_of(wish: Wish) -> draw.Wish:
    values = {"kind": wish.kind, "player": wish.player_id, "other": wish.other_id or "", "table": wish.table}
    return _WISH.validate_python(values)


def earlier(night: Night) -> list[draw.Seating]:
    """The games of the last nights that had any, oldest first."""
    before = Q(date__lt=night.date) | Q(date=night.date, created__lt=night.created)
    played = Exists(Game.objects.filter(night=OuterRef("pk"), deleted=False))
    ids = list(nights.of_club(night.club).filter(before, played).values_list("id", flat=True)[: draw.NIGHTS_REMEMBERED])
    games: dict[tuple[str, int], dict[int, dict[int, list[str]]]] = defaultdict(dict)
    seats = Seat.objects.filter(game__night__in=ids, game__deleted=False).order_by("game__table", "side", "position")
    for night_id, number, table, side, player in seats.values_list(
        "game__night", "game__number", "game__table", "side", "player"
    ):
        games[night_id, number].setdefault(table, {}).setdefault(side, []).append(player)
    resting: dict[tuple[str, int], list[str]] = defaultdict(list)
    for each in Attendance.objects.filter(night__in=ids).order_by("player"):
        for number in each.rested:
            resting[each.night_id, number].append(each.player_id)
    return [
        draw.Seating(tuple(tuple(map(tuple, sides.values())) for sides in games[key].values()), tuple(resting[key]))
        for key in sorted(games, key=lambda key: (-ids.index(key[0]), key[1]))
    ]


def phones(club: Club) -> set[str]:
    """The players whose own phones can keep score."""
    joined = club.members.filter(link__revoked=False, last_seen__gt=timezone.now() - STAYS_JOINED)
    return set(filter(None, joined.exclude(link__role=Role.VIEWER).values_list("player", flat=True)))
