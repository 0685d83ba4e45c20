"""The clubs that a phone has joined."""

from datetime import timedelta

from django.utils import timezone

from scorekeeper.models import Member

STAYS_JOINED = timedelta(days=366)


def of_phone(phone: str) -> list[Member]:
    """The last used first. A replaced link, or a year away, ends a membership."""
    joined = Member.objects.filter(phone=phone, link__revoked=False, last_seen__gt=timezone.now() - STAYS_JOINED)
    return list(joined.select_related("link", "club", "player").order_by("-last_seen"))
