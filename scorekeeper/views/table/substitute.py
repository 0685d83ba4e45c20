"""A substitute takes a seat. The page asks who and when, and then says whom the game will count for."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from scorekeeper import access
from scorekeeper.events import renames
from scorekeeper.forms.stamps import read_number
from scorekeeper.forms.substitutes import SubstituteForm, seen_in
from scorekeeper.models import Role
from scorekeeper.presenters.seats import playing
from scorekeeper.presenters.substitutes import SharedSeat, shared
from scorekeeper.queries import loading
from scorekeeper.responses import form_page, refusals_shown
from scorekeeper.services import substitutes


@form_page
def substitute(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    loaded = loading.load(game)
    asked = request.POST or request.GET
    if "change" in asked:
        form = SubstituteForm(loaded, initial=asked.dict())
    else:
        form = SubstituteForm(loaded, data=asked if "name" in asked else None, saving=bool(request.POST))
    if request.POST and form.is_valid():
        with refusals_shown(request):
            by = access.sender(request, member)
            substitutes.sit_in(game=game, seen=seen_in(request.POST), newcomer=form.newcomer(), by=by)
            return redirect(game)
    context = {"member": member, "game": game, "loaded": loaded, "form": form}
    context["named_at"] = renames.latest(member.club).isoformat()
    if form.is_valid():
        context["seat"] = SharedSeat(loaded, form.as_it_would_be())
        context["elsewhere"] = bool(loaded.result.open_round) and form.player in playing(member.club, besides=game)
        typed = {name: form.cleaned_data[name] for name in ("seat", "name", "from_round")}
        context["change_url"] = reverse("substitute", args=[game.id], query=typed | {"change": 1})
        return render(request, "table/substitute/check.html", context)
    return render(request, "table/substitute/ask.html", context | {"shared": shared(loaded)})


@require_POST
def change(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    seen, by = seen_in(request.POST), access.sender(request, member)
    with refusals_shown(request):
        if "take_back" in request.POST:
            substitutes.take_back(game=game, seen=seen, from_round=read_number(request.POST.get("take_back")), by=by)
        else:
            substitutes.choose(game=game, seen=seen, counts_for=request.POST.get("counts_for", ""), by=by)
        return redirect(game)
    return redirect("substitute", game.id)
