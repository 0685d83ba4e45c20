"""Join links, as they are shown to others."""

from django.conf import settings

from scorekeeper.hosting import addresses
from scorekeeper.models import Link, Member
from scorekeeper.queries import clubs


def shareable(member: Member, seen_as: str) -> list[tuple[Link, str]]:
    """The links that a member may show, each with its whole address. A viewer has none."""
    base = settings.PUBLIC_URL or addresses.for_other_phones(seen_as.removesuffix("/"))
    links = clubs.links(member.club) if member.is_scorer else []
    return [(link, base + link.get_absolute_url()) for link in links if member.link.grants(link.role)]
