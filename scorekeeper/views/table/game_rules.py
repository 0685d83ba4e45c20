"""The rules that one game is played under, and moving it to others."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from rules.changes import changes
from rules.replay import Replay
from rules.summary import summary
from scorekeeper import access
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import ProfileVersion, Role
from scorekeeper.queries import loading
from scorekeeper.queries import profiles as queries
from scorekeeper.queries.what_if import Replayed
from scorekeeper.responses import form_page, reading_page, refusals_shown
from scorekeeper.services import moves, profiles


@reading_page
def card(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.VIEWER)
    scoreboard, opened_from = game.get_absolute_url(), request.GET.get("back", "")
    back = opened_from if opened_from.startswith(scoreboard) else scoreboard
    context = {"member": member, "game": game, "sections": summary(game.version.rules), "back": back}
    return render(request, "table/rules.html", context)


@form_page
def change(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    if request.method == "POST":
        with refusals_shown(request):
            version = profiles.version_for(request.POST.get("house_rules", ""), access.sender(request, member))
            return redirect("move-game", game.id, version.id)
    latest = game.version.profile.latest()
    others = [choice for choice in queries.choices(member.club) if choice[0] != latest.profile_id]
    return render(request, "table/change_rules.html", {"game": game, "latest": latest, "others": others})


@form_page
def move(request: HttpRequest, game_id: str, version_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    version = get_object_or_404(ProfileVersion, pk=version_id, profile__club=member.club)
    if request.method == "POST":
        with refusals_shown(request):
            revision, may_drop = read_number(request.POST.get("revision")), "may_drop" in request.POST
            moves.move(
                game=game, version=version, revision=revision, may_drop=may_drop, by=access.sender(request, member)
            )
            return redirect(game)
        return redirect(request.path)
    if game.version_id == version.id:
        return redirect(game)
    loaded = loading.load(game)
    replayed = Replayed(loaded, Replay(loaded.scorecard, version.rules))
    context = {"game": game, "version": version, "each": replayed, "changes": changes(loaded.profile, version.rules)}
    return render(request, "table/move.html", context)
