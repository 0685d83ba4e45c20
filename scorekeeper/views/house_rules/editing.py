"""One visit to the house-rules editor: what it changes, and how its pages are drawn."""

from dataclasses import dataclass, field
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

import rules.profile
from rules import changes, scoring
from rules.replay import sample_round
from rules.words import counted, signed
from scorekeeper import waiting
from scorekeeper.forms.house_rules import RulesForm
from scorekeeper.forms.rules_draft import Draft, Drafts
from scorekeeper.models import Game, Member, Profile, ProfileVersion
from scorekeeper.presenters.questions import Questions
from scorekeeper.presenters.topics import TITLES, topics
from scorekeeper.queries.what_if import Question, WhatIf


@dataclass
class Editing:
    request: HttpRequest
    member: Member
    base: rules.profile.Profile
    """What the changes are changes to."""
    version: ProfileVersion | None
    """The version that holds `base`. None for a built-in."""
    profile: Profile | None = None
    """None for rules that the club doesn't have yet."""
    game: Game | None = None
    scope: str = ""
    first: bool = False
    form: RulesForm = field(init=False)

    def __post_init__(self) -> None:
        self.form = RulesForm.of(self.base)
        if self.profile is None:
            self.form.typed["name"] = ""

    @property
    def drafts(self) -> Drafts:
        if self.game is None:
            return Drafts(self.request, "first" * self.first)
        return Drafts(self.request, self.scope, self.game.id, self.game.version_id)

    @property
    def draft(self) -> Draft:
        return Draft.of(self.version.id if self.version else "", self.base, self.form)

    def club_version(self, version_id: str) -> ProfileVersion | None:
        return ProfileVersion.objects.filter(profile__club=self.member.club, pk=version_id).first()

    def take_up(self, draft: Draft) -> None:
        if self.version and draft.version != self.version.id:
            self.version = self.club_version(draft.version) or self.version
            self.base = self.version.rules
        self.form = draft.form(self.base)

    def catch_up(self, values: rules.profile.Profile, latest: ProfileVersion) -> None:
        """Makes the changes that led to `values` into changes to a later version."""
        merged = RulesForm.of(changes.merge(self.base, values, latest.rules))
        self.form = RulesForm(merged.typed | {"reason": self.form["reason"]}, latest.rules)
        self.base, self.version = latest.rules, latest

    def address(self, **query: str) -> str:
        mode = {"game": self.game.id if self.game else "", "scope": self.scope, "first": "1" * self.first}
        given = {name: value for name, value in (mode | query).items() if value}
        return f"{self.request.path}?{urlencode(given)}".removesuffix("?")

    def faults(self) -> dict[str, str]:
        """The first fault of each topic that has one, as of the form's last reading."""
        asked = Questions(self.form).topics().items()
        return {key: fault for key, group in asked if (fault := next(group.faults(), ""))}

    def go(self, anchor: str = "", **query: str) -> HttpResponse:
        """Keeps the draft, and leads to a page of the editor."""
        if not self.drafts.fits(self.draft):
            return self.page(query)
        return self.drafts.keep(self.draft, redirect(self.address(**query) + (anchor and f"#{anchor}")))

    def page(self, query: dict[str, str], refusals: dict[str, str] | None = None, part: str = "") -> HttpResponse:
        """Faults are shown beside their boxes if `query` has "check"."""
        form, key = self.form, query.get("topic", "") if query.get("topic") in TITLES else ""
        named = RulesForm(
            form.typed | {"name": form["name"] if self.profile and form.read() else self.base.name}, self.base
        )
        values = named.read()
        shown = values or named.read_around_faults() or self.base
        changed = changes.changes(self.base, shown)
        form.read()
        faults = self.faults()
        placed = set().union(*(group.names() for group in Questions(form).topics().values()))
        other_errors = [cause for name, cause in form.errors.items() if name not in placed]
        form.errors = (form.errors if "check" in query else {}) | (refusals or {})
        asked = Questions(form).topics()
        context = {
            "editing": self,
            "member": self.member,
            "address": self.address(),
            "draft": self.drafts.field(self.draft),
            "too_long": not self.drafts.fits(self.draft),
            "topics": topics(self.base, shown, faults),
            "topic": key,
            "title": TITLES.get(key),
            "cards": asked[key].parts if key else [],
            "asked": {question.html_name: question for question in asked[""].questions()},
            "other_errors": other_errors,
            "changes": changed,
            "unsaved": bool(changed or faults.keys() - {""}),
            "main_button": self._main_button(len(changed) if values else 0),
        }
        if values:
            context |= self._sample(values)
        if self.version and (earlier := query.get("since") and self.club_version(query["since"])):
            context |= {"theirs": self.version, "their_changes": changes.changes(earlier.rules, self.base)}

        def draw(what_if: WhatIf | None = None) -> HttpResponse:
            return render(self.request, f"house_rules/editor.html{part}", context | {"what_if": what_if})

        if not (values and query.get("what_if")):
            return draw()
        question = Question(self.member.club, values, self.profile, query["what_if"] == "all")
        slow = waiting.what_if(question, back=self.address(), anchor="#what-if")
        return waiting.page(self.request, self.member, slow, draw)

    def _main_button(self, count: int) -> str:
        what = counted(count, "change") if count and self.profile else "rules"
        return "Preview" if self.game else f"Save {what}"

    def _sample(self, values: rules.profile.Profile) -> dict[str, object]:
        sample = scoring.breakdown(values, sample_round(values))
        moved = sample.total - scoring.score(self.base, sample_round(self.base))
        return {"sample": sample, "sample_moved": signed(moved) if moved else ""}
