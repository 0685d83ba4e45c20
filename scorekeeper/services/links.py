"""Replacing a join link."""

from django.db import transaction

from scorekeeper.events.club import LinkReplaced, LinkRole
from scorekeeper.models import Link, Member, Role
from scorekeeper.services.writes import Sender, Write, lock_club


@transaction.atomic
def replace(*, role: Role, by: Sender) -> None:
    """Shuts out every phone that joined by the old link, except the one that replaces it."""
    lock_club(by.club)
    write = Write(by, LinkReplaced, role)
    if write.already_made():
        return
    by.club.links.filter(role=role).update(revoked=True)
    link = Link.objects.create(club=by.club, role=role)
    Member.objects.filter(pk=by.member.pk, link__role=role).update(link=link)
    write.record(LinkReplaced(after=LinkRole(role=role)))
