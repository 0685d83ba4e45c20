"""Editing house rules: a club's own, a game's, or a new set."""

from http import HTTPStatus
from urllib.parse import parse_qsl

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

import rules.profile
from rules import common
from rules.presets import PRESETS
from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.fields import NoteField
from scorekeeper.forms.house_rules import MOST_ROWS, RulesForm
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import ProfileVersion, Role
from scorekeeper.presenters.questions import Group, Questions
from scorekeeper.queries import games
from scorekeeper.responses import form_page
from scorekeeper.services import profiles
from scorekeeper.views.house_rules import for_game
from scorekeeper.views.house_rules.editing import Editing

OUR_RULES = "Our rules"


@form_page
def edit(request: HttpRequest, profile_id: str) -> HttpResponse:
    member, profile = access.profile(request, profile_id, Role.SCORER)
    game = games.kept(member.club).filter(pk=request.GET["game"]).first() if "game" in request.GET else None
    scope = request.GET.get("scope", "")
    if game and scope not in ("game", "onward"):
        return redirect("change-game-rules", game.id)
    if scope and not game:
        # Or changes that were meant for one game would be saved for the whole club.
        raise Http404
    if profile.is_unlisted and scope != "game":
        raise Http404
    version = game.version if game and scope == "game" else profile.latest()
    first = "first" in request.GET and not game
    return _editor(Editing(request, member, version.rules, version, profile, game, scope, first))


@form_page
def new(request: HttpRequest, club_id: str, source: str) -> HttpResponse:
    member = access.club(request, club_id, Role.SCORER)
    own = member.club.profiles.filter(pk=source).first()
    version = own.latest() if own else None
    if (base := version.rules if version else PRESETS.get(source)) is None:
        raise Http404
    return _editor(Editing(request, member, base, version))


def _editor(editing: Editing) -> HttpResponse:
    request, current = editing.request, editing.version
    if request.method != "POST":
        since = _resume(editing)
        return editing.page({name: str(request.GET[name]) for name in request.GET} | since)
    if (draft := editing.drafts.posted()) is None:
        return _without_a_draft(editing, current)
    editing.take_up(draft)
    sent, form = {name: str(request.POST[name]) for name in request.POST}, editing.form
    asked = Questions(form).topics()
    topic = sent["topic"] if sent.get("topic") in asked else ""
    form.typed |= {name: text for name, text in asked[topic].sent(sent).items() if text or name in form.typed}
    if "typing" in sent:
        return editing.drafts.keep(editing.draft, editing.page({"topic": topic}, part="#typing"))
    if "discard" in sent:
        messages.info(request, "Your changes were thrown away.")
        return editing.drafts.forget(redirect(editing.address()))
    if "open" in sent:
        return editing.go(topic=sent["open"], check=sent["open"] and "1")
    if "done" in sent:
        form.read()
        return editing.go(topic=topic, check="1") if topic in editing.faults() else editing.go()
    if "what_if" in sent or "save" in sent:
        return _finish(editing, sent, current)
    return editing.go(_reshape(editing, sent, asked[topic]), topic=topic)


def _without_a_draft(editing: Editing, current: ProfileVersion | None) -> HttpResponse:
    """The first release's editor sends every field at once, and may still be open on a phone."""
    request = editing.request
    sent = {name: str(request.POST[name]) for name in request.POST if name != "csrfmiddlewaretoken"}
    if "draft" in sent or "name" not in sent:
        messages.error(request, "That page was too old, so nothing on it was saved. Make the change again.")
        return HttpResponse(headers={"HX-Refresh": "true"}) if "typing" in sent else editing.page(_resume(editing))
    if "sample" in sent:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    number = read_number(sent.get("drawn_from"))
    if editing.profile and (drawn := editing.profile.versions.filter(number=number).first()):
        editing.base, editing.version = drawn.rules, drawn
    editing.form = RulesForm(sent, editing.base)
    return editing.go() if sent.keys() & {"add", "remove"} else _finish(editing, sent, current)


def _resume(editing: Editing) -> dict[str, str]:
    """Takes up this phone's draft, together with any later version. Returns the query that tells of that version."""
    latest = editing.version
    if (draft := editing.drafts.kept()) is None:
        return {}
    if not (editing.profile and latest) or draft.version == latest.id:
        editing.take_up(draft)
        return {}
    # A new club that has gone back and chosen other rules starts afresh from those.
    if editing.first or (drawn := editing.club_version(draft.version)) is None:
        return {}
    values = draft.form(drawn.rules).read()
    if any(each.rules == values for each in drawn.profile.versions.filter(number__gte=drawn.number)):
        return {}
    editing.take_up(draft)
    if values is None:
        messages.warning(
            editing.request,
            f"{latest.who} changed these rules after you began editing, and that is not shown here yet. "
            "Mend what needs a look, and it will be put together with your changes.",
        )
        return {}
    editing.catch_up(values, latest)
    return {"since": drawn.id}


def _reshape(editing: Editing, sent: dict[str, str], topic: Group) -> str:
    """Does what a button within a topic asks. Returns the id of the place to come back to."""
    form = editing.form
    part, _, kind = sent.get("add", "").partition(":")
    if part in MOST_ROWS:
        if not (row := form.add(part, kind)):
            messages.error(editing.request, f"There can be at most {MOST_ROWS[part]} of those.")
        return row
    if "remove" in sent:
        if title := topic.title_of(sent["remove"]):
            messages.info(editing.request, f"Removed “{title}”.")
        form.remove(sent["remove"])
    elif (count := read_number(sent.get("rounds"))) in common.ROUNDS:
        form.set_rounds(count)
    elif sent.get("answer", "") in (answer.value for each in topic.questions() for answer in each.answers):
        form.typed |= (typed := dict(parse_qsl(sent["answer"])))
        return f"ask_{next(iter(typed), '')}"
    return ""


def _finish(editing: Editing, sent: dict[str, str], current: ProfileVersion | None) -> HttpResponse:
    """What if? and Save both need rules that can be read, and lead to the first fault if they can't."""
    values = editing.form.read()
    faults = list(editing.faults())
    if "what_if" in sent and (values or faults == [""]):
        return editing.go("what-if", what_if=sent["what_if"] or "own")
    if values is None:
        return editing.go(topic=next(filter(None, faults), ""), check="1")
    try:
        reason = NoteField(required=False).clean(editing.form["reason"])
        return _save(editing, values, reason, current)
    except profiles.EditedMeanwhile as meanwhile:
        since = editing.draft.version
        editing.catch_up(values, meanwhile.latest)
        return editing.go(since=since)
    except Refused as refusal:
        refusals = {"reason" if editing.game else "name": str(refusal)}
    except ValidationError as error:
        refusals = {"reason": error.messages[0]}
    return editing.drafts.keep(editing.draft, editing.page({}, refusals))


def _save(editing: Editing, values: rules.profile.Profile, reason: str, current: ProfileVersion | None) -> HttpResponse:
    request, drawn, profile = editing.request, editing.version, editing.profile
    by = access.sender(request, editing.member)
    if profile is None or drawn is None:
        version = profiles.add(values=values, reason=reason or f"Copied from {editing.base.name}", by=by)
    elif editing.game:
        if current and current != drawn:
            raise profiles.EditedMeanwhile(current)
        preview = for_game.preview(
            request,
            member=editing.member,
            game=editing.game,
            profile=profile,
            values=values,
            drawn_from=drawn.number,
            reason=reason,
            scope=editing.scope,
        )
        return editing.drafts.keep(editing.draft, preview)
    else:
        built_in = values.name == drawn.rules.name and drawn.rules in PRESETS.values()
        if editing.first and built_in and values != drawn.rules:
            values = values.model_copy(update={"name": OUR_RULES})
        version = profiles.save(profile=profile, values=values, drawn_from=drawn.number, reason=reason, by=by)
    if version != drawn:
        older = " Games already started keep the rules that they had." * games.kept(by.club).exists()
        messages.success(request, f"Saved “{values.name}”.{older}")
    elif not editing.first:
        messages.info(request, f"Nothing was changed, so {values.name} stays as it was.")
    return editing.drafts.forget(redirect("new-game", by.club.id) if editing.first else redirect(version.profile))
