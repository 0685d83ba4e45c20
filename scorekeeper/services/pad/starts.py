"""A game that began on a phone's pad."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import count

from django.db.models import Q
from django.utils import timezone

from rules import limits
from rules.presets import read_profile
from scorekeeper.events.games import FRIENDLY, Setup, Started
from scorekeeper.events.slips import has_a_slip
from scorekeeper.models import Club, Game, ProfileVersion
from scorekeeper.models.keys import name_key, new_id
from scorekeeper.queries import games as lists
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import games, profiles
from scorekeeper.services.pad import people
from scorekeeper.services.pad.changes import Count, Start
from scorekeeper.services.writes import Sender, Write

_BEYOND_CHANCE = 4
"""So many equal scores, each in its own place, are no coincidence."""


def day_of(club: Club, start: Start) -> date | None:
    """A phone's clock may be wrong, and no game has been played tomorrow."""
    possible = start.date is None or date(limits.YEARS[0], 1, 1) <= start.date <= club.today()
    return start.date if possible else club.today()


def twin(club: Club, start: Start, counts: Sequence[Count], ruled_out: Sequence[str] = ()) -> Game | None:
    """A game of these teams on that day, which is still being played or has some of the same scores.

    Failing that, one with mostly the same scores: two phones may spell a guest differently, or begin either side of
    midnight.

    `ruled_out` are the games that someone has answered that it is not.
    """
    teams = {frozenset(map(name_key, side.players)) for side in people.seated(club, start)}
    others = [*start.others, *ruled_out]
    known = [*ruled_out, *club.arrivals.filter(sent_as__in=others, held=False).values_list("game", flat=True)]
    day = day_of(club, start)
    near = Q(date__range=(day - timedelta(1), day + timedelta(1)), night=None) if day else Q()
    with_them = lists.kept(club).filter(Q(date=day) | near, seats__player__key__in=set().union(*teams))
    found = loading.load_all(with_them.exclude(pk__in=list(filter(None, known))).distinct())
    alike = None
    # The same teams may be drawn twice in a night, and they play the earlier game first.
    for each in sorted(found, key=lambda each: each.game.number):
        # A phone may hold a night's table, and its people still start a game of their own in its place.
        lacks_rounds = bool(each.game.night_id) and (has_a_slip(each.game) or not (each.tallies or each.game.ended))
        if each.game.id in start.others and not lacks_rounds:
            continue
        theirs = {frozenset(player.key for player in side) for side in each.players}
        if (theirs, each.game.date) == (teams, day):
            if lacks_rounds or each.result.open_round or _shares_scores(each, counts):
                return each.game
        elif not (alike or each.game.night_id) and _all_but_a_name(teams, theirs) and _mostly_same(each, counts):
            alike = each.game
    return alike


def _all_but_a_name(ours: set[frozenset[str]], theirs: set[frozenset[str]]) -> bool:
    odd, their_odd = list(ours - theirs), list(theirs - ours)
    if len(odd) == len(their_odd) == 1:
        return len(odd[0] - their_odd[0]) == len(their_odd[0] - odd[0]) == 1
    return ours == theirs


def scores_sent(loaded: LoadedGame, counts: Sequence[Count]) -> dict[tuple[int, int | None], int]:
    """By round, and by side in the club's game."""
    return {(each.round, side): each.score for each, side in zip(counts, people.sides_of(loaded, counts), strict=True)}


def _equal(loaded: LoadedGame, sent: Mapping[tuple[int, int | None], int]) -> int:
    return sum(bool(row.score) and sent.get(place) == row.score for place, row in loaded.tallies.items())


def _shares_scores(loaded: LoadedGame, counts: Sequence[Count]) -> bool:
    sent = scores_sent(loaded, counts)
    totals = tuple(sum(score for (_, at), score in sent.items() if at == side) for side in range(len(loaded.sides)))
    # One score may be the same by chance, unless it is all that there is to go by.
    return bool(sent) and (_equal(loaded, sent) >= min(2, len(sent)) or totals == loaded.result.totals)


def _mostly_same(loaded: LoadedGame, counts: Sequence[Count]) -> bool:
    sent = scores_sent(loaded, counts)
    return _equal(loaded, sent) >= max(_BEYOND_CHANCE, min(len(sent), len(loaded.tallies)) / 2)


def begin(*, start: Start, sent_as: str, by: Sender) -> Game:
    """With the club locked. The game takes the phone's id, unless another club's game has it."""
    sides = people.seated(by.club, start)
    begun = datetime.fromtimestamp(min(start.at / 1000, timezone.now().timestamp()), UTC) if start.at else None
    open_then = Q(closed=False) | Q(closed_at__gt=begun or timezone.now())
    picked = start.season if start.season and by.club.seasons.filter(open_then, pk=start.season).exists() else ""
    setup = Setup(
        sides=sides,
        date=day_of(by.club, start),
        first_dealer=start.first_dealer % sum(len(side.players) for side in sides),
        season=FRIENDLY if start.friendly else picked,
        note=start.note,
    )
    game_id = new_id() if Game.objects.filter(pk=sent_as).exists() else sent_as
    return games.add(Game(id=game_id, version=_version(start, by)), setup, Write(by, Started, sent_as), begun)


def _version(start: Start, by: Sender) -> ProfileVersion:
    """The very rules that the game was played under, whatever the club has made of them since."""
    versions = ProfileVersion.objects.filter(profile__club=by.club)
    values = read_profile(start.profile)
    if (own := versions.filter(pk=start.rules).first()) and own.rules == values:
        return own
    alike = [each for each in versions.order_by("-at") if each.rules.model_copy(update={"name": values.name}) == values]
    if alike:
        return min(alike, key=lambda each: each.rules.name != values.name)
    taken = set(by.club.profiles.values_list("key", flat=True))
    names = (values.name if at == 1 else f"{values.name[: limits.NAME - 6]} ({at})" for at in count(1))
    values = values.model_copy(update={"name": next(name for name in names if name_key(name) not in taken)})
    return profiles.add(values=values, reason="Came with a game that was played away", by=replace(by, key=""))
