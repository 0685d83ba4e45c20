"""Copying a game's totals from paper, on one page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scorekeeper import access
from scorekeeper.forms.paper import PaperForm, box_name
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.queries import games, loading
from scorekeeper.responses import form_page
from scorekeeper.services import paper


@form_page
def totals(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    loaded = loading.load(game)
    if not request.POST and (game.deleted or not loaded.result.open_round):
        return redirect(game)
    form = PaperForm(loaded, data=request.POST or None)
    revision = read_number(request.POST.get("revision")) if request.POST else game.revision
    if form.is_valid():
        try:
            paper.save(game=game, totals=form.totals(), revision=revision, by=access.sender(request, member))
        except paper.RefusedAt as refusal:
            form.add_error(box_name(*refusal.place), str(refusal))
        else:
            if games.has_a_double(game):
                text = "The club already has a game on this day with these players and totals."
                messages.warning(request, f"{text} If it is the same one, an owner can delete this under Game options.")
            return redirect(game)
    return render(request, "table/paper.html", {"game": game, "loaded": loaded, "form": form, "revision": revision})
