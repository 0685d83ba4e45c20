"""The rules that one game is played under, and moving it to others."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from rules.presets import PRESETS
from scorekeeper import access
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import ProfileVersion, Role
from scorekeeper.models.keys import name_key
from scorekeeper.presenters.move import Move, question
from scorekeeper.queries import loading
from scorekeeper.queries import profiles as queries
from scorekeeper.responses import form_page, reading_page, refusals_shown
from scorekeeper.services import moves


@reading_page
def card(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.VIEWER)
    scoreboard, opened_from = game.get_absolute_url(), request.GET.get("back", "")
    back = opened_from if opened_from.startswith(scoreboard) else scoreboard
    context = {"member": member, "game": game, "back": back}
    return render(request, "table/rules.html", context)


@form_page
def change(request: HttpRequest, game_id: str) -> HttpResponse:
    """Only an earlier release's page posts here."""
    member, game = access.game(request, game_id, Role.SCORER)
    if request.method == "POST" and (chosen := queries.offered(member.club).get(request.POST.get("house_rules", ""))):
        return redirect("move-game", game.id, chosen.id)
    return render(request, "table/change_rules.html", question(game))


@form_page
def move(request: HttpRequest, game_id: str, version_id: str) -> HttpResponse:
    """A built-in goes by its key until the club has a copy."""
    member, game = access.game(request, game_id, Role.SCORER)
    if version_id in PRESETS:
        version = queries.built_in(version_id)
    else:
        version = get_object_or_404(ProfileVersion, pk=version_id, profile__club=member.club)
    if request.method == "POST":
        with refusals_shown(request):
            revision, may_drop = read_number(request.POST.get("revision")), "may_drop" in request.POST
            by = access.sender(request, member)
            if version_id in PRESETS:
                moves.move_to_built_in(game=game, key=version_id, revision=revision, may_drop=may_drop, by=by)
            else:
                moves.move(game=game, version=version, revision=revision, may_drop=may_drop, by=by)
            return redirect(game)
        return redirect(request.path)
    if version_id in PRESETS and (own := member.club.profiles.filter(key=name_key(version.rules.name)).first()):
        return redirect("move-game", game.id, own.latest().id)
    if game.version_id == version.id:
        return redirect(game)
    context = {"game": game, "version": version, "move": Move(loading.load(game), version.rules)}
    return render(request, "table/move.html", context)
