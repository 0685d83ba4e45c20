"""The wishes in a file that a club lacks."""

from rules import limits
from scorekeeper.failure import Refused
from scorekeeper.models import Club, Wish
from scorekeeper.transfer.club.plan.ids import Ids
from scorekeeper.transfer.club.plan.roster import Players
from scorekeeper.transfer.club.schema import ClubFile


def missing(file: ClubFile, club: Club, ids: Ids, players: Players) -> list[Wish]:
    """One person or pair has one wish, and the club's own stands. Raises Refused."""
    own = {row.id: row for row in Wish.objects.filter(club=club.id)}
    taken = {frozenset((row.player_id, row.other_id)) for row in own.values()}
    free = ids.free((each.id for each in file.wishes), Wish.objects.all())
    new = []
    for each in file.wishes:
        if players.staying_out & {each.player, each.other}:
            continue
        player, other = players.today(each.player), players.today(each.other) if each.other else None
        people = frozenset((player.id, other.id if other else None))
        if player != other and people not in taken and not ids.find(each.id, own):
            taken.add(people)
            new.append(Wish(id=free[each.id], club=club, kind=each.kind, player=player, other=other, table=each.table))
    if (total := len(own) + len(new)) > limits.WISHES:
        raise Refused(f"The club would have {total} wishes, and can have at most {limits.WISHES}. Remove some first.")
    return new
