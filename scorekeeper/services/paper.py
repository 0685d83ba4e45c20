"""Saving many of a paper game's totals at once."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import transaction

from rules import entry
from rules.game import play
from rules.tally import Tally
from scorekeeper import models
from scorekeeper.events.counts import Counted, Place, Snapshot
from scorekeeper.events.games import DetailsChanged
from scorekeeper.events.slips import has_a_slip, misdirects_a_score
from scorekeeper.failure import Refused
from scorekeeper.queries import events
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import counts, tallies
from scorekeeper.services.writes import Sender, Write, lock_game, must_not_be_deleted, store


class RefusedAt(Refused):
    def __init__(self, message: str, place: Place) -> None:
        super().__init__(message)
        self.place = place


@transaction.atomic
def save(*, game: models.Game, totals: Mapping[Place, int], revision: int, teams_at: int, by: Sender) -> None:
    """All or nothing. `totals` is by round and side, and each has its own event, as a count does.

    `teams_at` is the game's revision when the person last saw its teams and date. Raises Refused.
    """
    loaded = lock_game(game)
    for row in events.made_since(game, DetailsChanged.kind, teams_at):
        event = DetailsChanged.read(row)
        if event.moves_the_day or misdirects_a_score(event, game):
            raise Refused(
                f"{row.who} has just changed this game's teams or date. It is now {loaded.title}. "
                "Check the date, and that each score is under its own team, and save again."
            )
    new = {}
    for place, total in sorted(totals.items()):
        saved, tally = loaded.tallies.get(place), Tally(total=total)
        if saved is None and not has_a_slip(loaded.game):
            new[place] = tally
        elif saved is None or saved.counts != tally.as_json():
            # A total is the same under any rules, so a change of rules since the form was drawn doesn't matter.
            count = counts.Count(*place, tally, revision, loaded.game.version_id)
            with _refused_at(place):
                loaded = counts.save(game=game, count=count, by=by)
    if new:
        _add(loaded, new, revision, by)


@contextmanager
def _refused_at(place: Place) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise RefusedAt(f"{refusal} Check the rounds above, or clear this box.", place) from None
    except counts.Conflict:
        message = "Another phone has just saved a different score here. Clear this box to keep theirs."
        raise RefusedAt(message, place) from None


def _add(loaded: LoadedGame, new: Mapping[Place, Tally], drawn_at: int, by: Sender) -> None:
    """The game is scored once for all of them, since a long one would hold the lock for seconds."""
    game, first = loaded.game, min(new)
    writes = {place: Write(by, Counted, game.id, *place, tally.as_json()) for place, tally in new.items()}
    if writes[max(new)].already_made():
        return
    with _refused_at(first):
        must_not_be_deleted(game)
        counts.must_mean_the_same(loaded, counts.Count(*first, new[first], drawn_at, game.version_id))
    result = play(loaded.scorecard.with_tallies(new))
    if late := entry.first_out_of_turn(loaded.scorecard, result):
        with _refused_at(min(place for place in new if place[0] == late)):
            raise counts.out_of_turn(result, late)
    rows, history = [], []
    for (round_number, side), tally in new.items():
        snapshot = Snapshot.under(loaded.profile, round_number, tally)
        rows.append(tallies.row(loaded, (round_number, side), snapshot, by))
        game.revision += 1
        history.append(writes[round_number, side].row(Counted.of(loaded, round_number, {side: snapshot}), game))
    models.Tally.objects.bulk_create(rows)
    models.Event.objects.bulk_create(history)
    store(game)
