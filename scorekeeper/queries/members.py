"""The clubs that a phone has joined."""

from datetime import timedelta

from django.utils import timezone

from scorekeeper.models import Club, Link, Member, Player
from scorekeeper.queries.joined import Joined

STAYS_JOINED = timedelta(days=366)

_MEMBERS = Joined(
    "scorekeeper_member m JOIN scorekeeper_link l ON l.id = m.link_id JOIN scorekeeper_club c ON c.id = m.club_id "
    "LEFT JOIN scorekeeper_player p ON p.id = m.player_id",
    m=Member,
    l=Link,
    c=Club,
    p=Player,
)


def of_phone(phone: str) -> list[Member]:
    """The last used first. A replaced link, or a year away, ends a membership."""
    found = []
    for member, link, club, player in _MEMBERS.rows("WHERE m.phone = %s ORDER BY m.last_seen DESC", [phone]):
        if not link.revoked and timezone.now() - member.last_seen < STAYS_JOINED:
            member.link, member.club, member.player = link, club, player
            found.append(member)
    return found
