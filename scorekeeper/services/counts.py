"""Saving a side's count for a round."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.db import transaction

from rules import entry
from rules.findings import Finding
from rules.game import Result
from rules.tally import Tally
from scorekeeper import models
from scorekeeper.events.counts import Counted, Snapshot
from scorekeeper.events.games import DetailsChanged, Ended
from scorekeeper.events.slips import Scores, has_a_slip, misdirects_a_score
from scorekeeper.failure import Refused
from scorekeeper.queries import events, loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import slip
from scorekeeper.services.tallies import put
from scorekeeper.services.writes import Sender, Write, lock_game, must_not_be_deleted


@dataclass(frozen=True)
class Count:
    round: int
    side: int
    tally: Tally
    revision: int
    """The game's revision when the form was drawn."""
    version: str
    """The id of the profile version that the form was drawn from."""
    accepted: str = ""
    """The `token` of the doubts that the person saves it in spite of."""
    takes_out: bool = False
    """Move going out here from the side that has it."""
    left_blank: bool = False
    """The cards left were not filled in, even with 0."""
    laid_blank: bool = False
    """Nor were the cards laid, or no pile was tapped."""
    check_teams: bool = False
    """Ask first if partners have changed, or the game was ended, since `revision`."""


class Questioned(Exception):
    """The rules refuse the count, or doubt it. The findings are all errors or all doubts."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self.findings = findings


class Conflict(Exception):
    """Someone else has saved this side's round since the form was drawn, or the form itself has since it sent this."""


class RulesChanged(Exception):
    """The game has moved to other rules since the form was drawn."""


class GameChanged(Refused):
    """The count may no longer mean what it did when the form was drawn. Saving it again says that it does."""


def token(doubts: Sequence[Finding]) -> str:
    """Names these doubts with their numbers, so "Save anyway" can't cover one that the person never saw."""
    return hashlib.sha256("\n".join(doubt.message for doubt in doubts).encode()).hexdigest()[:16]


@transaction.atomic
def save(*, game: models.Game, count: Count, by: Sender) -> LoadedGame:
    """Returns the game as it now is. Raises Refused, RulesChanged, Conflict or Questioned, having written nothing."""
    loaded = lock_game(game)
    write = Write(by, Counted, game.id, count.round, count.side, count.tally.as_json())
    saved = loaded.tallies.get((count.round, count.side))
    entries = loaded.scorecard.entries(count.round)
    if count.version == loaded.game.version_id:
        count = replace(count, tally=entry.keeping_cards(loaded.profile, entries[count.side], count.tally))
    if saved and saved.counts == count.tally.as_json() and by.pressed and not _overtaken(saved, by):
        # It changes nothing, but the form's earlier saves may still be on their way.
        models.Tally.objects.filter(pk=saved.pk).update(request_key=by.key, pressed=by.pressed)
    if write.already_made():
        return loaded
    must_mean_the_same(loaded, count)
    must_be_open(loaded, count.round)
    if count.version != loaded.game.version_id:
        raise RulesChanged
    if count.tally == entries[count.side]:
        return loaded
    if saved and (_changed_by_another(saved, count, by) or _overtaken(saved, by)):
        if entry.agree(loaded.profile, entries[count.side], count.tally, count.round):
            return loaded
        raise Conflict
    if count.check_teams and _teams_moved(loaded.game, count.revision):
        raise GameChanged(
            f"The teams have changed since this count was begun, and it would now go to {loaded.names[count.side]}. "
            "If it is theirs, save it again."
        )
    if has_a_slip(loaded.game) and count.tally.total is not None:
        _correct_the_slip(loaded, count.side, count.tally.total, write)
        return write.loaded or loaded
    if count.check_teams and loaded.game.ended and events.made_since(game, Ended.kind, count.revision).exists():
        raise GameChanged(
            "The game was ended early after this count was begun, and saving it may change who won. "
            "If it should count, save it again."
        )

    changes: dict[int, Tally] = {}
    if count.takes_out and count.tally.went_out:
        changes = {at: each.not_out() for at, each in enumerate(entries) if each and each.went_out and at != count.side}
    doubts = _judge(loaded, count, changes)
    after = {side: Snapshot.under(loaded.profile, count.round, tally) for side, tally in changes.items()}
    after[count.side] = Snapshot.under(loaded.profile, count.round, count.tally, [doubt.code for doubt in doubts])
    put(loaded, event := Counted.of(loaded, count.round, after), by)
    write.record(event, loaded.game)
    return write.loaded or loaded


def _changed_by_another(saved: models.Tally, count: Count, by: Sender) -> bool:
    return saved.revision > count.revision and not (by.key and saved.request_key == by.key)


def _teams_moved(game: models.Game, since: int) -> bool:
    rows = events.made_since(game, DetailsChanged.kind, since) if game.revision > since else []
    return any(misdirects_a_score(DetailsChanged.read(row), game) for row in rows)


def _overtaken(saved: models.Tally, by: Sender) -> bool:
    """A request that the phone gave up on can still arrive, after the one that corrected it."""
    return saved.request_key == by.key and 0 < by.pressed < saved.pressed


def must_be_open(loaded: LoadedGame, round_number: int) -> None:
    must_not_be_deleted(loaded.game)
    if not entry.can_count(loaded.scorecard, loaded.result, round_number):
        raise out_of_turn(loaded.result, round_number)


def out_of_turn(result: Result, round_number: int) -> Refused:
    now = f"Round {result.open_round} is not complete" if result.open_round else "The game is over"
    return Refused(f"{now}, so round {round_number} can't be scored.")


def _judge(loaded: LoadedGame, count: Count, others: dict[int, Tally]) -> list[Finding]:
    """Returns the doubts that the count is saved in spite of."""
    game = loaded.scorecard
    for side, tally in others.items():
        game = game.with_tally(count.round, side, tally)
    found = entry.judge(game, loaded.result, count.round, count.side, count.tally)
    found += filter(None, _forgotten(loaded, count))
    if errors := [finding for finding in found if finding.level == "error"]:
        raise Questioned(errors)
    unsaid = [doubt for doubt in found if not entry.already_said(loaded.result, count.round, doubt)]
    if unsaid and count.accepted != token(unsaid):
        raise Questioned(unsaid)
    return found


def _forgotten(loaded: LoadedGame, count: Count) -> Iterator[Finding | None]:
    """Doubts that come from the form and the round's notes, and so never from a game file."""
    profile, side, tally = loaded.profile, count.side, count.tally
    note = None if (count.round, side) in loaded.tallies else loading.notes(loaded, count.round)[side]
    yield entry.forgotten_cards_laid(profile, side, tally, blank=count.laid_blank, opened=bool(note and note.opened))
    if count.left_blank:
        yield entry.forgotten_cards_left(side, tally)
    if note:
        yield entry.forgotten_cut(profile, side, tally, note.exact_cuts)
        cleared = entry.cleared_cut(profile, side, tally, note.exact_cuts)
        if cleared and events.cut_cleared(loaded.game, count.round, side, since=count.revision):
            yield cleared


def must_mean_the_same(loaded: LoadedGame, count: Count) -> None:
    """A round's count must never stand for a whole game, nor a slip's total for a round."""
    was_a_slip, is_a_slip = slip.had_one(loaded, count.revision), has_a_slip(loaded.game)
    if is_a_slip and not (was_a_slip and count.round == 1 and count.tally.total is not None):
        raise Refused(
            "This table's slip has been typed in, so the game has one total for each team and no rounds. "
            "To count its rounds instead, first empty its boxes under “Type in the slips”."
        )
    if was_a_slip and not is_a_slip:
        raise GameChanged(
            f"This table's slip has been taken back, so this would now be the score of round {count.round} alone. "
            "If that is right, save it again."
        )


def _correct_the_slip(loaded: LoadedGame, side: int, total: int, write: Write) -> None:
    totals = tuple(total if at == side else each for at, each in enumerate(loaded.result.totals))
    if totals != loaded.result.totals:
        slip.put(loaded, Scores.of_a_slip(totals), write)
