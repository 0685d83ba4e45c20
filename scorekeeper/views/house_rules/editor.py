"""Editing house rules: a club's own, a new set, or the short first step of a new club."""

from dataclasses import dataclass

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

import rules.profile
from rules import changes, scoring
from rules.presets import PRESETS
from rules.replay import sample_round
from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.fields import NoteField
from scorekeeper.forms.house_rules import MOST_ROWS, RulesForm
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Game, Member, Profile, ProfileVersion, Role
from scorekeeper.presenters.questions import Questions
from scorekeeper.queries import games
from scorekeeper.queries.what_if import what_if
from scorekeeper.responses import form_page
from scorekeeper.services import profiles

FIRST_STEP = ("threes", "going-out", "opening", "cards", "books", "extras", "notes")


@dataclass
class Editing:
    member: Member
    base: rules.profile.Profile
    """What the form was drawn from."""
    version: ProfileVersion | None = None
    """None for rules that the club doesn't have yet."""
    game: Game | None = None
    first_step: bool = False


@form_page
def edit(request: HttpRequest, profile_id: str) -> HttpResponse:
    member, profile = access.profile(request, profile_id, Role.SCORER)
    version = _drawn_from(request, profile)
    game = games.kept(member.club).filter(pk=request.GET.get("game", "")).first()
    return _editor(request, Editing(member, version.rules, version, game))


@form_page
def first_step(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.SCORER)
    version = _drawn_from(request, member.club.profiles.get(is_default=True))
    return _editor(request, Editing(member, version.rules, version, first_step=True))


@form_page
def new(request: HttpRequest, club_id: str, source: str) -> HttpResponse:
    member = access.club(request, club_id, Role.SCORER)
    own = member.club.profiles.filter(pk=source).first()
    if (base := own.latest().rules if own else PRESETS.get(source)) is None:
        raise Http404
    return _editor(request, Editing(member, base))


def _drawn_from(request: HttpRequest, profile: Profile) -> ProfileVersion:
    return profile.versions.filter(number=read_number(request.POST.get("drawn_from"))).first() or profile.latest()


def _editor(request: HttpRequest, editing: Editing) -> HttpResponse:
    sent = request.POST
    context: dict[str, object] = {"editing": editing, "member": editing.member, "reason": sent.get("reason", "")}
    form = RulesForm({name: str(sent[name]) for name in sent}) if sent else RulesForm.of(editing.base)
    if not sent and editing.version is None:
        form.typed["name"] = ""
    if "sample" in sent:
        return render(request, "house_rules/editor.html#sample", context | _sample(editing, form))
    part, _, kind = sent.get("add", "").partition(":")
    if part in MOST_ROWS:
        form.add(part, kind)
    elif "remove" in sent:
        form.remove(str(sent["remove"]))
    elif sent and (values := form.read()):
        if "what_if" in sent:
            context["what_if"] = what_if(editing.member.club, values)
        else:
            try:
                return _save(request, editing, values)
            except Refused as refusal:
                form.errors["name"] = str(refusal)
            except ValidationError as error:
                form.errors["reason"] = error.messages[0]
            except profiles.EditedMeanwhile as meanwhile:
                theirs = meanwhile.latest
                context |= {"theirs": theirs, "their_changes": changes.changes(editing.base, theirs.rules)}
                form = RulesForm.of(changes.merge(editing.base, values, theirs.rules))
                editing.base, editing.version = theirs.rules, theirs
    sections = Questions(form).sections()
    placed = {question.html_name for section in sections.values() for question in section.questions()}
    context |= {
        "sections": sections,
        "shown": FIRST_STEP if editing.first_step else sections,
        "refused": bool(form.errors),
        "other_errors": [cause for name, cause in form.errors.items() if name not in placed],
    }
    return render(request, "house_rules/editor.html", context | _sample(editing, form))


def _sample(editing: Editing, form: RulesForm) -> dict[str, object]:
    values = RulesForm(form.typed | {"name": editing.base.name}).read()
    return {
        "sample": values and scoring.breakdown(values, sample_round(values)),
        "sample_before": scoring.score(editing.base, sample_round(editing.base)),
        "changes": changes.changes(editing.base, values) if values else [],
    }


def _save(request: HttpRequest, editing: Editing, values: rules.profile.Profile) -> HttpResponse:
    by, drawn = access.sender(request, editing.member), editing.version
    reason = NoteField(required=False).clean(request.POST.get("reason"))
    if drawn is None:
        version = profiles.add(values=values, reason=reason or f"Copied from {editing.base.name}", by=by)
    else:
        if editing.first_step and values != drawn.rules and drawn.number == 1 and values.name == drawn.rules.name:
            values = values.model_copy(update={"name": "Our rules"})
        version = profiles.save(profile=drawn.profile, values=values, drawn_from=drawn.number, reason=reason, by=by)
    if editing.game and editing.game.version_id != version.id:
        return redirect("move-game", editing.game.id, version.id)
    if version == drawn:
        messages.info(request, f"Nothing was changed, so {values.name} stays as it was.")
    else:
        older = " Games already started keep the rules that they had." * games.kept(by.club).exists()
        messages.success(request, f"Saved “{values.name}”.{older}")
    return redirect(editing.member.club if editing.first_step else editing.game or version.profile)
