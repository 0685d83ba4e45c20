"""How often one address may try a wrong link, or start a club."""

import hashlib
import math
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from scorekeeper.models import Attempt


@dataclass(frozen=True)
class Limit:
    kind: str
    most: int
    within: timedelta
    reason: str


# A hall's phones share one address. Good links never count, and a whole club opening one old link counts once.
WRONG_LINKS = Limit("wrong_link", 100, timedelta(minutes=10), "Too many wrong links were opened from this network.")
NEW_CLUBS = Limit("new_club", 10, timedelta(hours=1), "Too many clubs were started from this network.")


class TooMany(Exception):
    def __init__(self, limit: Limit, wait: timedelta) -> None:
        super().__init__(limit.reason)
        self.seconds = max(1, math.ceil(wait.total_seconds()))


def check(limit: Limit, source: str) -> None:
    """Raises TooMany if the address has no room left."""
    _refuse_at(limit.most, limit, source)


def spend(limit: Limit, source: str, tried: str) -> None:
    """Raises TooMany. It writes before it counts, so call it outside a transaction and no race gets past it."""
    now = timezone.now()
    Attempt.objects.filter(expires__lte=now).delete()
    attempt, new = Attempt.objects.get_or_create(
        kind=limit.kind,
        source=source,
        digest=hashlib.sha256(tried.encode()).hexdigest(),
        defaults={"expires": now + limit.within},
    )
    try:
        _refuse_at(limit.most + 1, limit, source)
    except TooMany:
        if new:
            attempt.delete()
        raise


def _refuse_at(count: int, limit: Limit, source: str) -> None:
    now = timezone.now()
    live = Attempt.objects.filter(kind=limit.kind, source=source, expires__gt=now).order_by("-expires")
    if oldest := live[count - 1 :].first():
        raise TooMany(limit, oldest.expires - now)
