"""Copying a game's totals from paper, on one page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from scorekeeper import access
from scorekeeper.failure import Refused
from scorekeeper.forms.paper import PaperForm, box_name, typed_in
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.queries import games, loading
from scorekeeper.responses import form_page
from scorekeeper.services import paper


@form_page
def totals(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    loaded, sent = loading.load(game), request.POST
    if not sent and (game.deleted or not loaded.result.open_round):
        return redirect(game)
    if "change" in sent:
        return redirect(reverse("game-options", args=[game.id], query={"from": "paper"} | typed_in(sent)))
    form = PaperForm(loaded, data=sent or None, initial=typed_in(request.GET))
    revision = read_number(sent.get("revision")) if sent else game.revision
    held_at = form.first_empty() if "enter" in sent else None
    teams_at = read_number(sent.get("teams_at")) or revision
    if form.is_valid() and not held_at:
        try:
            by = access.sender(request, member)
            paper.save(game=game, totals=form.totals(), revision=revision, teams_at=teams_at, by=by)
        except paper.RefusedAt as refusal:
            form.add_error(box_name(*refusal.place), str(refusal))
        except Refused as refusal:
            form.add_error(None, str(refusal))
            teams_at = game.revision
        else:
            if games.has_a_double(game):
                text = "The club already has a game on this day with these players and totals."
                messages.warning(request, f"{text} If it is the same one, an owner can delete this under Game options.")
            open_round = loading.load(game).result.open_round if "count" in sent else None
            return redirect("count", game.id, open_round) if open_round else redirect(game)
    context = {"game": game, "loaded": loaded, "form": form, "held_at": held_at}
    context |= {"revision": revision, "teams_at": teams_at}
    return render(request, "table/paper.html", context)
