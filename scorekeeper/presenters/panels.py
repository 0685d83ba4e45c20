"""What the count page shows for each team, ready for its template."""

from dataclasses import dataclass, field

from django.db import DatabaseError

import rules.entry
from rules import scoring
from rules.findings import Finding
from rules.pricelist import price_list
from rules.profile import Profile
from rules.scoring import Breakdown
from rules.tally import Tally
from scorekeeper.failure import CANNOT_WRITE
from scorekeeper.forms.count import BY_POINTS, CountForm
from scorekeeper.forms.round import Entry
from scorekeeper.models import Tally as TallyRow
from scorekeeper.presenters import keys, onward
from scorekeeper.queries.loading import LoadedGame
from scorekeeper.services import counts


@dataclass(frozen=True)
class Problem:
    """Why a count was not saved. With no cause, the form itself couldn't be read."""

    cause: Exception | None = None
    tally: Tally | None = None
    profile: Profile | None = None


@dataclass
class Panel:
    entry: Entry
    form: CountForm
    name: str
    opening: int
    saved: TallyRow | None
    button: str
    total: int | None = None
    refusal: str = ""
    errors: dict[str, Finding] = field(default_factory=dict)
    """By the field that each is about."""
    doubts: list[Finding] = field(default_factory=list)
    mine: Breakdown | None = None
    theirs: Breakdown | None = None
    their_name: str = ""
    blank_like: tuple[object, ...] = ()
    """All that empty boxes depend on. Drawing them is most of the page's cost, so they are kept under this."""

    @property
    def number(self) -> int:
        return self.entry.side + 1

    @property
    def alone(self) -> bool:
        return self.form.players == 1

    @property
    def way(self) -> str:
        """How it was counted. Empty for a new count, which takes the phone's own way."""
        begun = self.saved or self.entry.changed or "just_total" in self.entry.typed
        return self.entry.typed.get("way") or (BY_POINTS if begun else "")

    @property
    def asked(self) -> list[str]:
        """The fields that a refusal or a doubt is about."""
        return [*self.errors, *(doubt.about for doubt in self.doubts)]

    @property
    def step(self) -> str:
        """The step of counting by melds to open on. Save is on the second."""
        return "left" if self.form.is_bound and self.asked[:1] not in (["melded"], ["books"]) else "table"

    @property
    def differ(self) -> set[str]:
        return scoring.differing(self.mine, self.theirs) if self.mine and self.theirs else set()

    @property
    def doubts_token(self) -> str:
        return counts.token(self.doubts)


def page_context(
    loaded: LoadedGame, round_number: int, entries: list[Entry], active: int, problem: Problem | None = None
) -> dict[str, object]:
    openings = rules.entry.openings(loaded.scorecard, loaded.result, round_number)
    waiting = {side for side, tally in enumerate(loaded.scorecard.entries(round_number)) if tally is None}
    next_one = "Save, next team" if loaded.has_partners else "Save, next player"
    panels = []
    for entry in entries:
        side, saved = entry.side, loaded.tallies.get((round_number, entry.side))
        form = entry.form(loaded.profile, len(loaded.players[side]), checked=side == active and problem is not None)
        button = next_one if waiting - {side} else "Save correction" if saved else "Save round"
        panel = Panel(entry, form, loaded.names[side], openings[side], saved, button)
        if form.is_valid() and form.tally:
            panel.total = scoring.score(loaded.profile, form.tally, round_number)
        elif saved and not entry.changed:
            panel.total = saved.score
        if not (entry.typed or form.is_bound or loaded.game.from_paper):
            panel.blank_like = (loaded.game.version_id, round_number, side, form.players)
        panels.append(panel)
    if problem:
        _explain(panels[active], problem, loaded, round_number)
    return {
        "game": loaded.game,
        "round": round_number,
        "panels": panels,
        "active": panels[active],
        "refused": problem is not None,
        "going_out": loaded.profile.going_out_bonus(round_number),
        "prices": price_list(loaded.profile),
        "keys": keys.of(loaded.profile),
        "who": "Team" if loaded.has_partners else "Player",
        "back": onward.count_page(loaded.game, round_number, active, entries),
    }


def _explain(panel: Panel, problem: Problem, loaded: LoadedGame, round_number: int) -> None:
    cause, side = problem.cause, panel.entry.side
    if isinstance(cause, counts.Questioned):
        panel.errors = {finding.about: finding for finding in cause.findings if finding.level == "error"}
        panel.doubts = [finding for finding in cause.findings if finding.level == "doubt"]
    elif isinstance(cause, counts.Conflict | counts.RulesChanged) and problem.tally and problem.profile:
        panel.mine = scoring.breakdown(problem.profile, problem.tally, round_number)
        if isinstance(cause, counts.RulesChanged):
            panel.entry.version = loaded.game.version_id
        elif panel.saved and (theirs := loaded.scorecard.entries(round_number)[side]):
            panel.theirs = scoring.breakdown(loaded.profile, theirs, round_number)
            panel.their_name = loaded.game.events.get(revision=panel.saved.revision).who
    elif cause:
        panel.refusal = CANNOT_WRITE if isinstance(cause, DatabaseError) else str(cause)
        if isinstance(cause, counts.GameChanged):
            panel.entry.revision = loaded.game.revision
