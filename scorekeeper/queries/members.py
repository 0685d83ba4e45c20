"""The clubs that a phone has joined, and its place in each."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from scorekeeper.models import Club, Member, Player, Role

STAYS_JOINED = timedelta(days=366)


def _joined() -> QuerySet[Member]:
    """A replaced link, or a year away, ends a membership."""
    return Member.objects.filter(link__revoked=False, last_seen__gt=timezone.now() - STAYS_JOINED)


def of_phone(phone: str) -> list[Member]:
    """The last used first."""
    return list(_joined().filter(phone=phone).select_related("link", "club", "player").order_by("-last_seen"))


def is_only_owner(member: Member) -> bool:
    others = _joined().filter(club=member.club_id, link__role=Role.OWNER).exclude(pk=member.pk)
    return member.is_owner and not others.exists()


def who_it_could_be(club: Club, member: Member | None) -> QuerySet[Player]:
    """Those who still play, and the phone's own player even if they have retired."""
    return club.players.filter(Q(retired=False) | Q(pk=member.player_id if member else None)).order_by("key")
