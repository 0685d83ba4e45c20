"""The club that an import goes into."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from django.db import DatabaseError

from rules.reading import Name, Value
from scorekeeper.hosting import startup

if TYPE_CHECKING:
    from scorekeeper.models import Club


class Names(Value):
    club: Name
    season: Name | None


def new_club(club: "Club | None", names: Names) -> list[str]:
    """A slip in the name, or in the environment, would otherwise go unseen."""
    return [] if club else [f"{names.club} is a new club, in {startup.database_name()}"]


@contextmanager
def started_if_new(club: "Club | None", name: str) -> Iterator["Club"]:
    """A club that is started for an import goes again if the import fails."""
    from scorekeeper.services import clubs, members

    if club:
        yield club
        return
    # No phone joins a club that a command starts; `scorekeeper links` gives its links.
    starter = clubs.start(name=name, time_zone="UTC", phone="")
    try:
        members.leave(member=starter)
        yield starter.club
    except BaseException:
        with suppress(DatabaseError):
            clubs.delete(club=starter.club)
        raise
