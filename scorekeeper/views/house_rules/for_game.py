"""Rules that were edited from a game. They ride in the preview's form, so nothing is stored until it is confirmed."""

import io
import json
from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

import rules.profile
from rules import changes
from rules.presets import read_profile
from rules.reading import Unreadable
from scorekeeper import access
from scorekeeper.events.moves import Moved
from scorekeeper.failure import Refused
from scorekeeper.forms.fields import NoteField
from scorekeeper.forms.rules_draft import forget_draft
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Game, Member, Profile, ProfileVersion, Role
from scorekeeper.presenters.move import Move, differs_from, question
from scorekeeper.queries import loading
from scorekeeper.queries import profiles as queries
from scorekeeper.responses import form_page
from scorekeeper.services import moves, profiles
from scorekeeper.transfer import jsonfile

ONWARD = "onward"


def preview(
    request: HttpRequest,
    *,
    member: Member,
    game: Game,
    profile: Profile,
    values: rules.profile.Profile,
    drawn_from: int,
    reason: str,
    scope: str,
) -> HttpResponse:
    """`drawn_from` is the number of the set's version that was edited. Raises Refused if the new name is taken."""
    profile = queries.set_of(game) if profile.is_unlisted else profile
    edit = moves.Edit(profile, values, drawn_from, reason, onward=scope == ONWARD)
    if edit.onward:
        profiles.must_be_free(values.name, profile)
    return _preview(request, game, edit)


def _preview(request: HttpRequest, game: Game, edit: moves.Edit, seen: ProfileVersion | None = None) -> HttpResponse:
    """`seen` is the game's version at an earlier preview."""
    latest = edit.profile.latest()
    context: dict[str, object] = {}
    if not edit.onward and seen and seen != game.version:
        theirs = game.version.rules.model_copy(update={"name": seen.rules.name})
        context = {
            "theirs": game.events.filter(kind=Moved.kind).order_by("revision").last(),
            "their_changes": changes.changes(seen.rules, theirs),
        }
        edit = replace(edit, values=changes.merge(seen.rules, edit.values, theirs))
    if edit.onward and latest.number != edit.drawn_from:
        base = (edit.profile.versions.filter(number=edit.drawn_from).first() or latest).rules
        context = {"theirs": latest, "their_changes": changes.changes(base, latest.rules)}
        edit = replace(edit, values=changes.merge(base, edit.values, latest.rules), drawn_from=latest.number)
    same_set = edit.values == latest.rules
    if (same_set and game.version == latest) if edit.onward else edit.is_like(game.version):
        messages.info(request, "This game is played that way already, so nothing was changed.")
        return redirect(game)
    values = edit.values if edit.onward else edit.values.model_copy(update={"name": game.version.rules.name})
    scope = ONWARD if edit.onward else "game"
    context |= {
        "game": game,
        "scope": scope,
        "editor": reverse("edit-rules", args=[edit.profile.id], query={"game": game.id, "scope": scope}),
        "edit": edit,
        "move": Move(loading.load(game), values),
        "edited": json.dumps(edit.values.as_json()),
        "saves_a_version": edit.onward and not same_set,
        "also_gets": latest if edit.onward and differs_from(game, latest) else None,
    }
    return render(request, "table/move.html", context)


def _back_to_the_game(request: HttpRequest, member: Member, game: Game) -> HttpResponse:
    """The editor's draft ends here, whether it was taken or left."""
    profile = get_object_or_404(queries.of_club(member.club), pk=request.POST.get("profile", ""))
    scope = ONWARD if request.POST.get("scope") == ONWARD else "game"
    return forget_draft(redirect(game), editor=reverse("edit-rules", args=[profile.id]), scope=scope)


@form_page
def confirm(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    if request.method != "POST":
        # A preview that was shown again here has been reloaded.
        return render(request, "table/change_rules.html", question(game))
    sent = request.POST
    if "leave" in sent:
        return _back_to_the_game(request, member, game)
    try:
        values = read_profile(jsonfile.load(io.BytesIO(sent.get("rules", "").encode())))
        reason = NoteField(required=False).clean(sent.get("reason"))
    except (Unreadable, ValidationError):
        messages.error(request, "Those rules could not be read, so nothing was changed. Please edit them again.")
        return redirect("change-game-rules", game.id)
    profile = get_object_or_404(queries.of_club(member.club), pk=sent.get("profile", ""))
    edit = moves.Edit(profile, values, read_number(sent.get("drawn_from")), reason, sent.get("scope") == ONWARD)
    revision, by = read_number(sent.get("revision")), access.sender(request, member)
    try:
        moves.move_to_edit(game=game, edit=edit, revision=revision, may_drop="may_drop" in sent, by=by)
    except Refused as refusal:
        messages.error(request, str(refusal))
    except profiles.EditedMeanwhile:
        pass  # The preview puts the two edits together, and says so.
    else:
        if edit.onward:
            messages.success(request, f"{values.name} is changed, for this game and for new ones.")
        else:
            messages.success(request, "The rules are changed for this game only.")
        return _back_to_the_game(request, member, game)
    profile.refresh_from_db()
    game.refresh_from_db()
    seen = ProfileVersion.objects.filter(profile__club=member.club, pk=sent.get("seen", "")).first()
    return _preview(request, game, edit, seen)
