"""The scoreboard."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from scorekeeper import access, live
from scorekeeper.events.base import undoable_kinds
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.presenters import history
from scorekeeper.presenters.board import Board
from scorekeeper.queries import events, loading, presence
from scorekeeper.responses import reading_page, refusals_shown
from scorekeeper.services import notes


@reading_page
def scoreboard(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.VIEWER)

    def context() -> dict[str, object]:
        loaded = loading.load(game)
        last = events.latest_of(game, undoable_kinds())
        return {
            "member": member,
            "game": game,
            "board": Board(loaded),
            "own_side": loaded.side_of(member.player_id),
            "last_change": last and history.tell(last, loaded),
            "can_score": member.is_scorer and not game.deleted,
        }

    quick = game.half_counted or presence.anyone_counting(game.counting)
    state = f"{game.revision}-{member.role}"
    return live.page(request, "table/scoreboard.html", context, state=state, quick=quick, kept_by=member)


@require_POST
def exact_cut(request: HttpRequest, game_id: str, round_number: int, team: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    side, cuts = access.side_of(loading.load(game), team), read_number(request.POST.get("cuts"))
    with refusals_shown(request):
        notes.exact_cuts(game=game, round_number=round_number, side=side, cuts=cuts, by=access.sender(request, member))
    return redirect(game)
