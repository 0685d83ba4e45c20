"""Phones joining and leaving a club."""

from django.db import transaction
from django.utils import timezone

from scorekeeper.models import Link, Member, Player
from scorekeeper.services import players
from scorekeeper.services.writes import lock_club


@transaction.atomic
def join(*, link: Link, phone: str, player: Player | None = None) -> Member:
    """A phone keeps the stronger of its links, so an owner who scans the table's code stays an owner."""
    lock_club(link.club)
    member, _ = Member.objects.get_or_create(club=link.club, phone=phone, defaults={"link": link})
    if member.link.revoked or link.grants(member.role):
        member.link = link
    member.player = player and players.afresh(player)
    member.last_seen = timezone.now()
    member.save()
    return member


def seen(member: Member) -> None:
    Member.objects.filter(pk=member.pk).update(last_seen=timezone.now())


@transaction.atomic
def say_who(*, member: Member, player: Player | None) -> None:
    lock_club(member.club)
    Member.objects.filter(pk=member.pk).update(player=player and players.afresh(player))


def leave(*, member: Member) -> None:
    member.delete()
