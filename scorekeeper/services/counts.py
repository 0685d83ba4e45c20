"""Saving a side's count for a round."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from rules import entry
from rules.findings import Finding
from rules.profile import Profile
from rules.scoring import score
from rules.tally import Tally
from scorekeeper import models
from scorekeeper.queries import loading
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.writes import Refused, Sender, Write, lock_game, must_not_be_deleted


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


class Questioned(Exception):
    """The rules refuse the count, or doubt it. The findings are all errors or all doubts."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self.findings = findings


class Conflict(Exception):
    """Someone else has saved this side's round since the form was drawn, or the form itself has since it sent this."""


class RulesChanged(Exception):
    """The game has moved to other rules since the form was drawn."""


def token(doubts: Sequence[Finding]) -> str:
    """Names these doubts with their numbers, so "Save anyway" can't cover one that the person never saw."""
    return hashlib.sha256("\n".join(doubt.message for doubt in doubts).encode()).hexdigest()[:16]


@transaction.atomic
def save(*, game: models.Game, count: Count, by: Sender) -> LoadedGame:
    """Returns the game as it now is. Raises Refused, RulesChanged, Conflict or Questioned, having written nothing."""
    loaded = lock_game(game)
    write = Write(by, "counted", game.id, count.round, count.side, count.tally.as_json())
    saved = loaded.tallies.get((count.round, count.side))
    if saved and saved.counts == count.tally.as_json() and by.pressed and not _overtaken(saved, by):
        # It changes nothing, but the form's earlier saves may still be on their way.
        models.Tally.objects.filter(pk=saved.pk).update(request_key=by.key, pressed=by.pressed)
    if write.already_made():
        return loaded
    must_be_open(loaded, count.round)
    if count.version != loaded.game.version_id:
        raise RulesChanged
    entries = loaded.scorecard.entries(count.round)
    if count.tally == entries[count.side]:
        return loaded
    if saved and (_changed_by_another(saved, count, by) or _overtaken(saved, by)):
        raise Conflict

    changes: dict[int, Tally] = {}
    if count.takes_out and count.tally.went_out:
        changes = {at: each.not_out() for at, each in enumerate(entries) if each and each.went_out and at != count.side}
    doubts = _judge(loaded, count, changes)
    after = {side: snapshot(loaded.profile, count.round, tally) for side, tally in changes.items()}
    after[count.side] = snapshot(loaded.profile, count.round, count.tally, [doubt.code for doubt in doubts])
    replace(loaded, count.round, after, write)
    return write.loaded or loaded


def _changed_by_another(saved: models.Tally, count: Count, by: Sender) -> bool:
    return saved.revision > count.revision and not (by.key and saved.request_key == by.key)


def _overtaken(saved: models.Tally, by: Sender) -> bool:
    """A request that the phone gave up on can still arrive, after the one that corrected it."""
    return saved.request_key == by.key and 0 < by.pressed < saved.pressed


def must_be_open(loaded: LoadedGame, round_number: int) -> None:
    must_not_be_deleted(loaded.game)
    if not entry.can_count(loaded.scorecard, loaded.result, round_number):
        now = f"Round {loaded.result.open_round} is not complete" if loaded.result.open_round else "The game is over"
        raise Refused(f"{now}, so round {round_number} can't be scored.")


def _judge(loaded: LoadedGame, count: Count, others: dict[int, Tally]) -> list[Finding]:
    """Returns the doubts that the count is saved in spite of."""
    game = loaded.scorecard
    for side, tally in others.items():
        game = game.with_tally(count.round, side, tally)
    found = entry.judge(game, loaded.result, count.round, count.side, count.tally)
    if (count.round, count.side) not in loaded.tallies and loaded.profile.exact_cut:
        noted = loading.notes(loaded, count.round)[count.side].exact_cuts
        found += filter(None, [entry.forgotten_cut(loaded.profile, count.side, count.tally, noted)])
    if count.left_blank:
        found += filter(None, [entry.forgotten_cards_left(count.side, count.tally)])
    if errors := [finding for finding in found if finding.level == "error"]:
        raise Questioned(errors)
    unsaid = [doubt for doubt in found if not entry.already_said(loaded.result, count.round, doubt)]
    if unsaid and count.accepted != token(unsaid):
        raise Questioned(unsaid)
    return found


Snapshot = dict[str, Any] | None
"""A tally as an event holds it. None is not entered."""


def snapshot(profile: Profile, round_number: int, tally: Tally, doubts: Sequence[str] = ()) -> Snapshot:
    return {"counts": tally.as_json(), "score": score(profile, tally, round_number), "doubts": list(doubts)}


def stored(row: models.Tally | None) -> Snapshot:
    return {"counts": row.counts, "score": row.score, "doubts": row.doubts} if row else None


def replace(loaded: LoadedGame, round_number: int, after: dict[int, Snapshot], write: Write) -> None:
    """Writes some sides' tallies for a round, and their event."""
    before = {str(side): stored(loaded.tallies.get((round_number, side))) for side in after}
    put(loaded, round_number, after, write.by)
    write.record(before, {str(side): each for side, each in after.items()}, loaded.game, round_number)


def put(loaded: LoadedGame, round_number: int, after: dict[int, Snapshot], by: Sender | None = None) -> None:
    # The old rows go first, because the database allows one side out at every step.
    for side in after:
        if old := loaded.tallies.get((round_number, side)):
            models.Tally(pk=old.pk).delete()
    for side, each in after.items():
        if each is not None:
            models.Tally.objects.create(
                game=loaded.game,
                side=loaded.sides[side],
                round=round_number,
                counts=each["counts"],
                went_out=Tally.model_validate(each["counts"]).went_out,
                score=each["score"],
                doubts=each["doubts"],
                revision=loaded.game.revision + 1,
                request_key=by.key if by else "",
                pressed=by.pressed if by else 0,
            )
