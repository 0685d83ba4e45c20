"""Tables and their constraints."""

from scorekeeper.models.arrivals import Arrival
from scorekeeper.models.clubs import Club, Link, Member, Player, Role, Season, Title
from scorekeeper.models.events import Event
from scorekeeper.models.games import Game, Import, RoundNote, Seat, Side, Tally, Turn
from scorekeeper.models.hosting import Attempt, FirstClubLink
from scorekeeper.models.nights import Attendance, Night, Wish
from scorekeeper.models.profiles import Profile, ProfileVersion

__all__ = [
    "Arrival",
    "Attempt",
    "Attendance",
    "Club",
    "Event",
    "FirstClubLink",
    "Game",
    "Import",
    "Link",
    "Member",
    "Night",
    "Player",
    "Profile",
    "ProfileVersion",
    "Role",
    "RoundNote",
    "Season",
    "Seat",
    "Side",
    "Tally",
    "Title",
    "Turn",
    "Wish",
]
