"""Who a phone's players are today. They may have been renamed, merged or deleted while it was away."""

from collections.abc import Sequence
from itertools import count

from django.db.models import Q

from rules import limits
from scorekeeper.events.games import Seated
from scorekeeper.events.renames import Renames
from scorekeeper.models import Club
from scorekeeper.models.keys import name_key, visible
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import players
from scorekeeper.services.pad.changes import Count, InARound, Person, Start
from scorekeeper.services.writes import Sender


def _today(club: Club, people: Sequence[Person], renames: Renames) -> list[str]:
    known = dict(club.players.filter(pk__in=[each.id for each in people if each.id]).values_list("id", "name"))
    return [
        (each.id and (known.get(each.id) or renames.of_deleted(each.id))) or renames.today(visible(each.name))
        for each in people
    ]


def bring_back(start: Start, by: Sender) -> None:
    """With the club locked, just before the game begins."""
    names = Renames(by.club, start.named_at)
    people = [person for side in start.sides for person in side.players]
    players.bring_back(names.gone(_today(by.club, people, names)), by)


def seated(club: Club, start: Start) -> tuple[Seated, ...]:
    """Two who sat at one table are two people, even if the club has since merged them."""
    people = [person for side in start.sides for person in side.players]
    names = _today(club, people, Renames(club, start.named_at))
    taken = {""}
    # Whoever still has their own name keeps it.
    for at in sorted(range(len(people)), key=lambda at: name_key(names[at]) != name_key(people[at].name)):
        own = visible(people[at].name)
        if name_key(names[at]) in taken:
            names[at] = own
        numbered = (f"{own[: limits.NAME - 6] or 'Unnamed'} ({number})" for number in count(2))
        while name_key(names[at]) in taken:
            names[at] = next(numbered)
        taken.add(name_key(names[at]))
    left = iter(names)
    return tuple(Seated(name=side.name, players=tuple(next(left) for _ in side.players)) for side in start.sides)


def _at_table(loaded: LoadedGame) -> set[str]:
    return {player.key for seats in loaded.seats for seat in seats for player in seat.players}


def strangers(loaded: LoadedGame, start: Start) -> list[str]:
    """Those at the phone's table who are not in the club's game."""
    sent, at_table = seated(loaded.game.club, start), _at_table(loaded)
    return [name for side in sent for name in side.players if name_key(name) not in at_table]


def team_of(club: Club, change: InARound) -> frozenset[str]:
    """The keys of its players' names today."""
    return frozenset(map(name_key, _today(club, change.players, Renames(club, change.named_at))))


def side_of(loaded: LoadedGame, change: InARound) -> int | None:
    """None if those players are no longer one team."""
    club = loaded.game.club
    today = _today(club, change.players, renames := Renames(club, change.named_at))
    today = [
        person.name if _kept_apart(loaded, person, name) else name
        for person, name in zip(change.players, today, strict=True)
    ]
    if (side := _side_named(loaded, today)) is not None:
        return side
    # Whoever has a deleted player's old name is someone else.
    as_sent = [
        name if renames.was_deleted(person.name) else person.name
        for person, name in zip(change.players, today, strict=True)
    ]
    return _side_named(loaded, as_sent)


def sides_of(loaded: LoadedGame, changes: Sequence[Count]) -> list[int | None]:
    """For all of one game's changes. If only one team can't be found, it has the side that is left."""
    found = [side_of(loaded, each) for each in changes]
    lost = {each.place[1] for each, side in zip(changes, found, strict=True) if side is None}
    free = list(set(range(len(loaded.sides))).difference(found))
    return [free[0] if side is None and len(lost) == len(free) == 1 else side for side in found]


def _side_named(loaded: LoadedGame, names: Sequence[str]) -> int | None:
    keys = set(map(name_key, names))
    for side, seats in enumerate(loaded.seats):
        if len(seats) == len(keys) and all(keys & {player.key for player in seat.players} for seat in seats):
            return side
    return None


def _kept_apart(loaded: LoadedGame, person: Person, today: str) -> bool:
    """Their name of today is someone else's at this table, so `seated` gave them their own name back."""
    if len({name_key(person.name), name_key(today)} & _at_table(loaded)) < 2:
        return False
    club = loaded.game.club
    # An arrival has no game until it has been weighed.
    for row in club.arrivals.filter(Q(game=loaded.game) | Q(game=None), change__kind="start"):
        start = Start.model_validate(row.change)
        for sent, side in zip(start.sides, seated(club, start), strict=True):
            if (person.name, person.name) in zip((each.name for each in sent.players), side.players, strict=True):
                return True
    return False
