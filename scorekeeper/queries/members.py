"""The clubs that a phone has joined."""

from datetime import timedelta

from django.utils import timezone

from scorekeeper.models import Member

STAYS_JOINED = timedelta(days=366)


def of_phone(phone: str) -> list[Member]:
    """The last used first. A replaced link, or a year away, ends a membership."""
    joined = Member.objects.filter(phone=phone).select_related("link", "club", "player")
    lasting = (each for each in joined if not each.link.revoked and timezone.now() - each.last_seen < STAYS_JOINED)
    return sorted(lasting, key=lambda each: each.last_seen, reverse=True)
