"""Starting a club, changing its details, and deleting it."""

from django.db import connection, transaction
from django.db.models import QuerySet

from rules.presets import DEFAULT
from scorekeeper.events.club import ClubChanged, ClubDetails, ClubStarted
from scorekeeper.models import Club, Event, FirstClubLink, Game, Link, Member, Role
from scorekeeper.services import members, players, profiles
from scorekeeper.services.writes import Sender, Write, lock_club

_GAMES_AT_A_TIME = 200


def started_with(*, key: str, phone: str) -> QuerySet[Club]:
    """What this phone's form has started already. The key alone would let anyone who learned it in as an owner."""
    owned = Member.objects.filter(phone=phone, link__role=Role.OWNER, link__revoked=False).values("club")
    started = Event.objects.filter(kind=ClubStarted.kind, request_key=key).values("club")
    return Club.objects.filter(pk__in=owned).filter(pk__in=started)


def _lock_phone(phone: str) -> None:
    """Makes a double tap take turns, when there is no club yet to lock. SQLite's writers always do."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext('scorekeeper phone'), hashtext(%s))", [phone])


@transaction.atomic
def start(*, name: str, time_zone: str, phone: str, key: str = "", your_name: str = "") -> Member:
    """The phone that starts a club joins it as an owner."""
    _lock_phone(phone)
    earlier = started_with(key=key, phone=phone).filter(name=name).first() if key else None
    club = earlier or Club.objects.create(name=name, time_zone=time_zone)
    if not earlier:
        Link.objects.bulk_create(Link(club=club, role=role) for role in Role)
    player = players.find_or_add(club, your_name) if your_name else None
    member = members.join(link=club.links.get(role=Role.OWNER, revoked=False), phone=phone, player=player)
    if not earlier:
        Write(Sender(member, key), ClubStarted).record(ClubStarted(after=ClubDetails(name=name, time_zone=time_zone)))
        profiles.version_for(DEFAULT, Sender(member))
    return member


@transaction.atomic
def change(*, name: str, time_zone: str, by: Sender) -> None:
    lock_club(by.club)
    club = Club.objects.get(pk=by.club.pk)
    write = Write(by, ClubChanged, name, time_zone)
    before, after = ClubDetails(name=club.name, time_zone=club.time_zone), ClubDetails(name=name, time_zone=time_zone)
    if before != after and not write.already_made():
        Club.objects.filter(pk=club.pk).update(name=name, time_zone=time_zone)
        write.record(ClubChanged(before=before, after=after))


@transaction.atomic
def delete(*, club: Club) -> None:
    """The one real deletion. It waits for saves that are under way, by taking their locks."""
    if not Club.objects.select_for_update(no_key=True).filter(pk=club.pk).first():
        return
    games = list(Game.objects.select_for_update().filter(club=club).values_list("pk", flat=True))
    # Django loads what it deletes, and years of games at once would pass SQLite's limits on a statement.
    for first in range(0, len(games), _GAMES_AT_A_TIME):
        Game.objects.filter(pk__in=games[first : first + _GAMES_AT_A_TIME]).delete()
    Club.objects.filter(pk=club.pk).delete()
    # A link that was printed and never used must not come back to life when the last club goes.
    FirstClubLink.objects.all().delete()
