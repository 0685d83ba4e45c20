"""The one-time link that starts a hosted server's first club."""

from django.db import transaction

from scorekeeper.failure import Refused
from scorekeeper.models import Club, FirstClubLink, Member
from scorekeeper.services import clubs


def link() -> FirstClubLink | None:
    """The same for every process until it is used. None once there is a club."""
    return None if Club.objects.exists() else FirstClubLink.objects.get_or_create(pk=1)[0]


@transaction.atomic
def start(*, secret: str, name: str, time_zone: str, phone: str, key: str, your_name: str = "") -> Member:
    """Of two people who send the form at once, only one deletes the link."""
    deleted, _ = FirstClubLink.objects.filter(secret=secret).delete()
    if not deleted and not clubs.started_with(key=key, phone=phone).filter(name=name).exists():
        raise Refused("This link has been used.")
    return clubs.start(name=name, time_zone=time_zone, phone=phone, key=key, your_name=your_name)
