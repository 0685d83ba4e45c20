"""Which of an import's games and counts can be taken away without losing what a table or a phone has put in."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from django.db.models import Q

from scorekeeper.events.arrivals import Answered, Held
from scorekeeper.events.base import Undoable, of_a_game
from scorekeeper.events.counts import Counted, Place
from scorekeeper.events.games import Started
from scorekeeper.events.slips import SlipTyped
from scorekeeper.models import Arrival, Club, Event, Game
from scorekeeper.queries import loading
from scorekeeper.queries.games import SHOWN
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.pad import changes, people
from scorekeeper.transfer.undo.made import Made

_FILE_KEY = re.compile(r"[0-9a-f]{32}")


class Games:
    """Those that the import added. One stays if it has been played on, or if a phone has sent it and so let it go."""

    def __init__(self, club: Club, made: Made) -> None:
        keys = made.arrivals_in(club).values("key")
        # A game that was held as a question begins only when someone answers.
        begun = club.events.filter(kind=Started.kind, request_key__in=keys).values_list("game", "revision")
        left_at = {str(game): revision or 0 for game, revision in begun} | made.games
        self.own = set(left_at)
        self.going: set[str] = set()
        self.staying: list[Game] = []
        self.shown = self.corrected = 0
        """Of those that go, how many are in sight, and how many of these have been changed here."""
        sent = {row.game_id for row in club.arrivals.all().iterator() if row.game_id in left_at and is_a_phones(row)}
        kept = set(club.games.filter(SHOWN, deleted=False).values_list("id", flat=True))
        for key, revision in club.games.values_list("id", "revision"):
            if key not in left_at:
                continue
            since = []
            if revision > left_at[key] and key in kept:
                later = Event.objects.filter(game=key, revision__gt=left_at[key]).exclude(request_key__in=keys)
                since = list(later.exclude(kind__in=[Held.kind, Answered.kind]).order_by("revision"))
            if key in kept and (key in sent or _was_played_on(key, since)):
                self.staying.append(Game.objects.select_related("version").get(pk=key))
            else:
                self.going.add(key)
                self.shown += key in kept
                self.corrected += bool(since)


def is_a_phones(arrival: Arrival) -> bool:
    """A file can be loaded again, but a phone keeps nothing that the club has settled."""
    return bool(arrival.change.get("at")) or not _FILE_KEY.fullmatch(arrival.key)


def _was_played_on(game_id: str, since: list[Event]) -> bool:
    """It has a count, or a slip, where the import left none."""
    was_empty: dict[Place, bool] = {}
    for event in map(of_a_game, since):
        if isinstance(event, SlipTyped):
            return True
        if isinstance(event, Counted):
            for side, before in event.before.items():
                was_empty.setdefault((event.round, int(side)), before is None)
    if not any(was_empty.values()):
        return False
    places = Game.objects.get(pk=game_id).tallies.values_list("round", "side__position")
    return any(was_empty.get(place) for place in places)


@dataclass
class AddedTo:
    """A game that the club had, and what a game file did to it."""

    loaded: LoadedGame
    going: list[Event] = field(default_factory=list)
    """Newest first."""
    staying: list[Event] = field(default_factory=list)
    """Counts that have been changed since, or that a phone has sent too."""

    @property
    def counts(self) -> int:
        return sum(event.kind == Counted.kind for event in self.going)


def added_to(club: Club, made: Made, games: Games) -> list[AddedTo]:
    done: dict[str, dict[int, Event]] = defaultdict(dict)
    queries = [
        Q(game=game, revision__gt=before, revision__lte=after) for game, (before, after) in made.added_to.items()
    ]
    for query in (*queries, Q(request_key__in=made.arrivals_in(club).values("key"))):
        for row in club.events.filter(query):
            if row.game_id and row.game_id not in games.own and isinstance(of_a_game(row), Undoable):
                done[row.game_id][row.pk] = row
    found = []
    shown = club.games.filter(SHOWN).values_list("id", flat=True) if done else ()
    for loaded in loading.load_in_batches(key for key in shown if key in done):
        found.append(each := AddedTo(loaded))
        for _, row in sorted(done[loaded.game.id].items(), reverse=True):
            if isinstance(event := of_a_game(row), Counted):
                if not loaded.tallies.keys() & event.written().keys():
                    continue
                if loaded.game.deleted or _is_changed(loaded, event) or _was_sent(loaded, event):
                    each.staying.append(row)
                    continue
            each.going.append(row)
    return [each for each in found if each.going or each.staying]


def _is_changed(loaded: LoadedGame, event: Counted) -> bool:
    written = event.written().items()
    return any(loaded.scorecard.entries(number)[side] != (each and each.counts) for (number, side), each in written)


def _was_sent(loaded: LoadedGame, event: Counted) -> bool:
    written = event.written()
    for row in loaded.game.arrivals.filter(held=False, change__round=event.round):
        if is_a_phones(row) and isinstance(count := changes.of(row), changes.Count):
            side = people.side_of(loaded, count)
            if side is not None and (each := written.get((count.round, side))) and each.score == count.score:
                return True
    return False
