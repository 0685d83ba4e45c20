"""Taking in a phone's changes, in order and once. One that doesn't fit is held, as a question on the scoreboard."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from django.db import transaction

from scorekeeper.events.arrivals import Held
from scorekeeper.events.counts import Counted
from scorekeeper.events.games import Ended
from scorekeeper.events.slips import SlipTyped, has_a_slip
from scorekeeper.failure import Refused
from scorekeeper.models import Arrival, Club, Game
from scorekeeper.queries import games
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import notes, slip, tallies
from scorekeeper.services.pad import changes, people, starts
from scorekeeper.services.pad.changes import Count, Note, Parcel, Start
from scorekeeper.services.pad.weighing import weigh
from scorekeeper.services.writes import Sender, Write, lock_club, lock_game

_NEVER_JUDGED = "stood in for"
"""Among the answers of a count whose place a later one took while it was held."""


class UnknownGame(Exception):
    """The club has no such game, and the parcel doesn't start it. A backup may have been restored."""


@dataclass(frozen=True)
class Receipt:
    game: Game
    """Where the changes went, or the game that they are being asked about on."""
    held: list[str]
    """The keys of this game's changes that wait on a question. The rest of the parcel's are settled."""
    started: bool
    """False while the club is asking whether it has this game already."""


@transaction.atomic
def receive(*, parcel: Parcel, by: Sender) -> Receipt:
    """Raises UnknownGame, having written nothing."""
    lock_club(by.club)
    rows = [
        Arrival(club=by.club, key=each.key, sent_as=parcel.game, who=by.name, change=each.model_dump(mode="json"))
        for each in parcel.changes
    ]
    known = dict(by.club.arrivals.filter(key__in=[row.key for row in rows]).values_list("key", "change"))
    for row in rows:
        if known.get(row.key, row.change).get("tally") != row.change.get("tally"):
            # The same key with another count is no repeat.
            row.key = hashlib.sha256(f"{row.key}{row.change.get('tally')}".encode()).hexdigest()[:40]
    Arrival.objects.bulk_create(rows, ignore_conflicts=True)
    return settle(sent_as=parcel.game, by=by)


def game_known_as(club: Club, sent_as: str) -> Game | None:
    """The phone's id, or the game that it turned out to be."""
    settled = club.arrivals.filter(sent_as=sent_as, held=False).values_list("game", flat=True).last()
    game = games.one(settled or sent_as)
    return game if game and game.club_id == club.pk else None


def settle(*, sent_as: str, by: Sender) -> Receipt:
    """With the club locked, takes in whatever of one game's held changes now fits. Raises UnknownGame."""
    waiting = [(row, changes.of(row)) for row in by.club.arrivals.filter(sent_as=sent_as, held=True).order_by("id")]
    asked_on = {row.game_id for row, _ in waiting if row.game_id}
    game = game_known_as(by.club, sent_as)
    game, started = (game, True) if game else _start(waiting, by)
    held = [row for row, _ in waiting] if not started else _take_in(game, waiting, by)
    if started and held and has_a_slip(game) and _bear_out_the_slip(game, held, by):
        held = []
    for row, _ in waiting:
        row.game, row.held = game, row in held
    Arrival.objects.bulk_update([row for row, _ in waiting], ["game", "held"])
    for each in Game.objects.filter(pk__in={*asked_on, game.pk}).order_by("pk"):
        mark(each, by)
    return Receipt(games.one(game.pk) or game, [row.key for row in held], started)


_Waiting = Sequence[tuple[Arrival, Start | Count | Note]]


def _sender(row: Arrival, by: Sender, pressed: int = 0) -> Sender:
    return replace(by, key=row.key, pressed=pressed, sent_by=row.who)


def _start(waiting: _Waiting, by: Sender) -> tuple[Game, bool]:
    for row, start in waiting:
        if not isinstance(start, Start):
            continue
        if same := games.one(row.answers.get("same", "")):
            return same, True
        counts = [each for _, each in waiting if isinstance(each, Count)]
        if twin := starts.twin(by.club, start, counts, ruled_out=row.answers.get("others", ())):
            return twin, False
        people.bring_back(start, _sender(row, by))
        return starts.begin(start=start, sent_as=row.sent_as, by=_sender(row, by)), True
    raise UnknownGame


def _take_in(game: Game, waiting: _Waiting, by: Sender) -> list[Arrival]:
    """Returns those that are still held."""
    held: dict[Arrival, Count] = {}
    for row, change in waiting:
        if isinstance(change, Note):
            _note(game, change, _sender(row, by))
        elif isinstance(change, Count):
            _stand_in(row, change, held)
            if not _count(game, row, _sender(row, by, change.at)):
                held[row] = change
    if 0 < len(held) < len(waiting):
        # One that went in may have completed the round that an earlier one was waiting for.
        return _take_in(game, [(row, changes.of(row)) for row in held], by)
    return list(held)


def lift_the_slip(loaded: LoadedGame, by: Sender) -> None:
    """Makes way for a phone's rounds, by putting back any that the slip replaced."""
    slip.put(loaded, slip.beneath(loaded), Write(replace(by, key=""), SlipTyped))


def _bear_out_the_slip(game: Game, held: Sequence[Arrival], by: Sender) -> bool:
    """Tries the rounds in the slip's place. They stay only if they all go in, and come to its totals."""
    with transaction.atomic():
        totals = (loaded := lock_game(game)).result.totals
        lift_the_slip(loaded, by := replace(by, sent_by=held[0].who))
        # Read afresh, so that a trial that is rolled back leaves the caller's rows as they were.
        rows = Arrival.objects.filter(pk__in=[row.pk for row in held]).order_by("id")
        left = _take_in(game, [(row, changes.of(row)) for row in rows], by)
        result = (loaded := lock_game(game)).result
        if left or result.totals != totals or result.half_counted or loaded.game.ended == "abandoned":
            transaction.set_rollback(True)
            return False
        if result.open_round:
            # The slip says that the game was over, as when time ran out.
            ended, loaded.game.ended = Ended.of(loaded, "finished"), "finished"
            Write(replace(by, key=""), Ended).record(ended, loaded.game)
    return True


def _stand_in(row: Arrival, count: Count, held: dict[Arrival, Count]) -> None:
    """Takes the place of the held counts that it corrects or repeats. Another phone's different count stays."""
    for earlier, theirs in list(held.items()):
        if count.place == theirs.place and theirs.tally in (count.replaces, count.tally):
            del held[earlier]
            earlier.answers[_NEVER_JUDGED] = True
            earlier.save(update_fields=["answers"])
            if theirs.tally == count.replaces:
                # The phone showed a count that never went in, so its sender has seen no more than that one's had.
                row.change |= {name: earlier.change[name] for name in ("replaces", "revision")}
                row.save(update_fields=["change"])


def _came_before(row: Arrival, count: Count, loaded: LoadedGame, side: int | None) -> bool:
    """A count has one key in the pad's file and another on the pad, and the club may correct it between the two."""
    settled = Arrival.objects.filter(club=row.club_id, sent_as=row.sent_as, held=False, change__round=count.round)
    judged = ((each, changes.of(each)) for each in settled.order_by("id") if _NEVER_JUDGED not in each.answers)
    earlier = [
        theirs.tally
        for each, theirs in judged
        if isinstance(theirs, Count) and each.answers.get("teams", people.side_of(loaded, theirs)) == side
    ]
    # A correction that goes back to an older count is news.
    return count.tally in (earlier[-1:] if count.replaces else earlier)


def _note(game: Game, note: Note, by: Sender) -> None:
    """One that comes too late is of no use, and nothing is lost with it: a count holds its own exact cuts."""
    if (side := people.side_of(lock_game(game), note)) is None:
        return
    with suppress(Refused):
        if note.opened is not None:
            notes.opened(game=game, round_number=note.round, side=side, opened=note.opened, by=by)
        if note.exact_cuts is not None:
            notes.exact_cuts(game=game, round_number=note.round, side=side, cuts=note.exact_cuts, by=by)


def _count(game: Game, row: Arrival, by: Sender) -> bool:
    """False if it raises a question."""
    loaded, count = lock_game(game), Count.model_validate(row.change)
    weighed = weigh(loaded, count, row.answers)
    write = Write(by, Counted, game.id, count.round, weighed.side, count.tally.as_json())
    # The count page may have got it through under the same key, with the reply lost.
    if write.already_made() or not (weighed.question or weighed.writes):
        return True
    if weighed.question:
        return weighed.conflicts and _came_before(row, count, loaded, weighed.side)
    if weighed.reopens:
        reopened, loaded.game.ended = Ended.of(loaded, ""), ""
        Write(replace(by, key=""), Ended).record(reopened, loaded.game)
        return _count(game, row, by)
    tallies.put(loaded, event := Counted.of(loaded, count.round, weighed.writes), by)
    write.record(event, loaded.game)
    return True


def mark(game: Game, by: Sender) -> None:
    """The event is what brings a new question to the phones that are watching."""
    game = lock_game(game).game
    first = game.arrivals.filter(held=True).order_by("id").first()
    if game.has_question != bool(first):
        game.has_question = bool(first)
        game.save(update_fields=["has_question"])
        if first:
            Write(replace(by, key="", sent_by=first.who), Held).record(Held(), game)
