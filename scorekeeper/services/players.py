"""A club's players."""

from scorekeeper.models import Club, Player
from scorekeeper.models.keys import name_key


def find_or_add(club: Club, name: str) -> Player:
    """ "ann " is Ann."""
    return Player.objects.get_or_create(club=club, key=name_key(name), defaults={"name": name})[0]
