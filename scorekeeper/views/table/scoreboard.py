"""The scoreboard."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from scorekeeper import access, live
from scorekeeper.events.base import undoable_kinds
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Game, Role
from scorekeeper.presenters import history
from scorekeeper.presenters.board import Board
from scorekeeper.queries import events, loading, presence
from scorekeeper.queries.polls import Polled
from scorekeeper.responses import reading_page, refusals_shown
from scorekeeper.services import notes


def _state(game: Game | Polled, role: str) -> str:
    return f"{game.revision}-{role}"


def _quick(game: Game | Polled) -> bool:
    return game.half_counted or presence.anyone_counting(game.counting)


@require_safe
def scoreboard(request: HttpRequest, game_id: str) -> HttpResponse:
    polled = access.polled(request, game_id)
    same = live.unchanged(request, state=_state(polled, polled.role), quick=_quick(polled)) if polled else None
    return _drawn(request, game_id=game_id) if same is None else same


@reading_page
def _drawn(request: HttpRequest, game_id: str) -> HttpResponse:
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

    state, quick = _state(game, member.role), _quick(game)
    return live.page(request, "table/scoreboard.html", context, state=state, quick=quick, kept_by=member)


@require_POST
def exact_cut(request: HttpRequest, game_id: str, round_number: int, team: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    side, cuts = access.side_of(loading.load(game), team), read_number(request.POST.get("cuts"))
    with refusals_shown(request):
        notes.exact_cuts(game=game, round_number=round_number, side=side, cuts=cuts, by=access.sender(request, member))
    return redirect(game)
