"""Which side a phone's team now is, once someone has said that its rounds belong to a table whose seats changed."""

from collections.abc import Mapping, Sequence

from scorekeeper.models import Arrival
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.pad import people, redrawn
from scorekeeper.services.pad.changes import Count

_Team = frozenset[str]


def place(loaded: LoadedGame, answered: Arrival) -> None:
    """Gives a side, where there is no doubt of it, to the counts that were said to belong here with this one."""
    if "seats" not in answered.answers:
        return
    rows = loaded.game.arrivals.filter(sent_as=answered.sent_as, answers__seats=answered.answers["seats"])
    counts = {row: Count.model_validate(row.change) for row in rows.order_by("id")}
    teams = {row: people.team_of(loaded.game.club, count) for row, count in counts.items()}
    given = {team: row.answers["teams"] for row, team in teams.items() if "teams" in row.answers}
    now = [frozenset(player.key for seat in seats for player in seat.players) for seats in loaded.seats]
    for row, count in counts.items():
        if not row.held or "teams" in row.answers or people.side_of(loaded, count) is not None:
            continue
        earlier = redrawn.earlier(loaded, count, None)
        if earlier and (side := sides(earlier.players, now, given).get(teams[row])) is not None:
            row.answers["teams"] = side
            row.save(update_fields=["answers"])


def sides(before: set[_Team], now: Sequence[_Team], given: Mapping[_Team, int]) -> dict[_Team, int]:
    """A team is where most of its players are. The last one left has the last side left."""
    most = {team: at for team in before for at, side in enumerate(now) if 2 * len(team & side) > len(team)}
    claims = list((most | dict(given)).values())
    found = {team: at for team, at in most.items() if claims.count(at) == 1} | dict(given)
    left, free = before - found.keys(), set(range(len(now))) - set(found.values())
    if len(left) == len(free) == 1:
        found[left.pop()] = free.pop()
    return found
