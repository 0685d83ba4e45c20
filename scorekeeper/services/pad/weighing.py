"""Whether a count from a phone's pad can go into its game as the game now is. Nothing here writes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rules import carrying, entry
from rules.findings import Finding
from rules.presets import PRESETS
from rules.scoring import score
from rules.tally import Tally
from scorekeeper.events.counts import UNASKED, Snapshot
from scorekeeper.events.games import Ended
from scorekeeper.events.slips import has_a_slip
from scorekeeper.models import ProfileVersion
from scorekeeper.queries import events
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services.pad import people, redrawn
from scorekeeper.services.pad.changes import Count


@dataclass(frozen=True)
class Weighed:
    tally: Tally
    """As it would be saved."""
    side: int | None = None
    question: str = ""
    """The code of what stands in its way. The person's answer is kept under it."""
    errors: tuple[Finding, ...] = ()
    writes: dict[int, Snapshot] = field(default_factory=dict)
    """By side. With no question and nothing to write, the game has it already."""
    reopens: bool = False
    conflicts: bool = False
    """Even if another question comes first."""
    earlier: redrawn.Earlier | None = None
    """Who sat at the night's table when the phone last saw it, if that is the question."""


def weigh(loaded: LoadedGame, count: Count, answers: Mapping[str, Any]) -> Weighed:
    side = answers.get("teams", people.side_of(loaded, count))
    found = Weighed(_carried(loaded, count, count.tally), side)
    if loaded.game.deleted:
        return replace(found, question="deleted")
    if not answers.keys() & {"seats", "teams"} and (earlier := redrawn.earlier(loaded, count, side)):
        return replace(found, question="seats", earlier=earlier)
    if side is None:
        return replace(found, question="teams")
    if has_a_slip(loaded.game):
        return replace(found, question="slip", conflicts=True)
    if entry.agree(loaded.profile, loaded.scorecard.entries(count.round)[side], found.tally, count.round):
        return found
    if _sheet_has_it(loaded, count, side):
        return found
    stopped = loaded.game.ended in ("finished", "abandoned")
    # A revision that the game has not reached is from before a backup was restored.
    seen = count.revision if count.revision <= loaded.game.revision else 0
    conflicts = _conflicts(loaded, count, side, seen=max(seen, answers.get("conflict", 0)))
    found = replace(found, reopens=stopped and (count.round, side) not in loaded.tallies, conflicts=conflicts)
    stopped_since = stopped and events.made_since(loaded.game, Ended.kind, count.revision).exists()
    rescored = found.tally != count.tally or score(loaded.profile, found.tally, count.round) != count.score
    in_the_way = {
        "ended": (stopped_since or found.reopens) and "ended" not in answers,
        "not open": not (found.reopens or entry.can_count(loaded.scorecard, loaded.result, count.round)),
        "conflict": conflicts,
        "rules": rescored and "rules" not in answers,
    }
    question = next((code for code, holds in in_the_way.items() if holds), "")
    return replace(found, question=question) if question else _judged(loaded, count, found, side, answers)


def _carried(loaded: LoadedGame, count: Count, tally: Tally) -> Tally:
    """From the rules that the phone had, if the game has moved since."""
    had = PRESETS.get(count.rules, loaded.profile)
    if count.rules != loaded.game.version_id:
        version = ProfileVersion.objects.filter(pk=count.rules, profile__club=loaded.game.club_id).first()
        had = version.rules if version else had
    return carrying.carried(had, loaded.profile, tally)


def _sheet_has_it(loaded: LoadedGame, count: Count, side: int) -> bool:
    """A sheet's bare score has no lines that a count of the same score could differ in."""
    row = loaded.tallies.get((count.round, side))
    return row is not None and row.revision == 0 and row.counts.get("total") == count.score


def _conflicts(loaded: LoadedGame, count: Count, side: int, *, seen: int) -> bool:
    """Something is saved there that the sender has not seen."""
    row = loaded.tallies.get((count.round, side))
    # A sheet's tallies are at revision 0, and so is a sender who has never seen the club's game.
    if row is None or max(row.revision, 1) <= seen or row.request_key == count.key:
        return False
    saved = loaded.scorecard.entries(count.round)[side]
    return not (
        count.replaces and entry.agree(loaded.profile, saved, _carried(loaded, count, count.replaces), count.round)
    )


def _judged(loaded: LoadedGame, count: Count, found: Weighed, side: int, answers: Mapping[str, Any]) -> Weighed:
    profile, game, entries = loaded.profile, loaded.scorecard, loaded.scorecard.entries(count.round)
    tally = entry.keeping_cards(profile, entries[side], found.tally)
    out = {at: each for at, each in enumerate(entries) if each and each.went_out and at != side and tally.went_out}
    writes = {}
    if out and answers.get("two out") == "theirs":
        tally = tally.not_out()
    elif out and answers.get("two out") == "ours":
        for at, each in out.items():
            game = game.with_tally(count.round, at, each.not_out())
            writes[at] = Snapshot.under(profile, count.round, each.not_out())
    findings = entry.judge(game, loaded.result, count.round, side, tally)
    if two_out := tuple(each for each in findings if each.code == "two_out"):
        return replace(found, question="two out", errors=two_out)
    if (errors := tuple(each for each in findings if each.level == "error")) and "refused" not in answers:
        return replace(found, question="refused", errors=errors)
    doubts = [each.code for each in findings if each.level == "doubt"]
    unasked = [UNASKED + code for code in doubts if code not in count.accepted]
    writes[side] = Snapshot.under(profile, count.round, tally, [*dict.fromkeys([*count.accepted, *unasked])][:100])
    return replace(found, tally=tally, writes=writes)
