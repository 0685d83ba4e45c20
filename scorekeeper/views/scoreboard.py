"""The scoreboard."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from scorekeeper import access
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.queries import tables
from scorekeeper.services import notes
from scorekeeper.views.actions import refusals_shown, sender, side_of
from scorekeeper.views.board import Board


@require_safe
def scoreboard(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.VIEWER)
    context = {"member": member, "game": game, "board": Board(tables.load(game))}
    return render(request, "game/scoreboard.html", context | {"can_score": member.is_scorer and not game.deleted})


@require_POST
def exact_cut(request: HttpRequest, game_id: str, round_number: int, team: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    side, cuts = side_of(tables.load(game), team), read_number(request.POST.get("cuts"))
    with refusals_shown(request):
        notes.exact_cuts(game=game, round_number=round_number, side=side, cuts=cuts, by=sender(request, member))
    return redirect(game)
