"""Starting a club, and changing its details."""

from django.db import transaction

from rules.presets import DEFAULT
from scorekeeper.models import Club, Event, Link, Member, Role
from scorekeeper.services import members, players, profiles
from scorekeeper.services.writes import Sender, Write, lock_club


@transaction.atomic
def start(*, name: str, time_zone: str, phone: str, key: str = "", your_name: str = "") -> Member:
    """The phone that starts a club joins it as an owner."""
    earlier = Event.objects.filter(kind="club_started", request_key=key, club__name=name).first() if key else None
    club = earlier.club if earlier else Club.objects.create(name=name, time_zone=time_zone)
    if not earlier:
        Link.objects.bulk_create(Link(club=club, role=role) for role in Role)
    player = players.find_or_add(club, your_name) if your_name else None
    member = members.join(link=club.links.get(role=Role.OWNER, revoked=False), phone=phone, player=player)
    if not earlier:
        Write(Sender(member, key), "club_started").record({}, {"name": name, "time_zone": time_zone})
        profiles.version_for(DEFAULT, Sender(member))
    return member


@transaction.atomic
def change(*, name: str, time_zone: str, by: Sender) -> None:
    lock_club(by.club)
    club = Club.objects.get(pk=by.club.pk)
    write = Write(by, "club_changed", name, time_zone)
    before, after = {"name": club.name, "time_zone": club.time_zone}, {"name": name, "time_zone": time_zone}
    if before != after and not write.already_made():
        Club.objects.filter(pk=club.pk).update(**after)
        write.record(before, after)
