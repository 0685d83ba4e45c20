"""A game's details, ending it early, and deleting it."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rules.game import play
from scorekeeper import access
from scorekeeper.forms.games import DetailsForm
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.queries import clubs, loading
from scorekeeper.queries import games as lists
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.services import games


@form_page
def options(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    loaded = loading.load(game)
    form = DetailsForm(loaded, data=request.POST or None)
    if form.is_valid():
        with refusals_shown(request):
            revision = read_number(request.POST.get("revision"))
            games.change_details(
                game=game, details=form.details(), revision=revision, by=access.sender(request, member)
            )
            return redirect(game)
    half_counted = next((each.number for each in loaded.result.rounds if not each.complete), None)
    context = {"member": member, "game": game, "loaded": loaded, "form": form, "half_counted": half_counted}
    context["if_finished"] = list(
        zip(loaded.names, play(replace(loaded.scorecard, ended="finished")).totals, strict=True)
    )
    context |= {"players": clubs.players(member.club), "day": loading.load_all(lists.of_the_day(game))}
    return render(request, "table/options.html", context)


@require_POST
def reorder(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    games.reorder(game=game, place=read_number(request.POST.get("place")), by=access.sender(request, member))
    return redirect("game-options", game.id)


@require_POST
def end(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    if (how := request.POST.get("how")) in ("finished", "abandoned", ""):
        with refusals_shown(request):
            revision = read_number(request.POST.get("revision"))
            games.end(game=game, how=how or "", revision=revision, by=access.sender(request, member))
    return redirect(game)


@require_POST
def delete(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.OWNER)
    games.delete(game=game, deleted="restore" not in request.POST, by=access.sender(request, member))
    return redirect(game)
