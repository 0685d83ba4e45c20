"""The scoreboard."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from scorekeeper import access, live
from scorekeeper.events.base import of_a_game, undoable_kinds
from scorekeeper.events.slips import changes_seats
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Role
from scorekeeper.presenters import again, held, history, substitutes
from scorekeeper.presenters.board import Board
from scorekeeper.presenters.game_end import GameEnd
from scorekeeper.presenters.night import links
from scorekeeper.presenters.pad import games as pad_games
from scorekeeper.presenters.round_end import round_end
from scorekeeper.queries import events, loading, polls, presence
from scorekeeper.queries.polls import Polled
from scorekeeper.responses import reading_page, refusals_shown
from scorekeeper.services import notes
from scorekeeper.services.pad import answers


def _state(polled: Polled) -> str:
    return live.state_of(polled.revision, polled.role, polled.player_id, polled.news)


def _quick(polled: Polled) -> bool:
    return polled.half_counted or presence.anyone_counting(polled.counting)


@require_safe
def scoreboard(request: HttpRequest, game_id: str) -> HttpResponse:
    polled = access.polled(request, game_id)
    same = live.unchanged(request, state=_state(polled), quick=_quick(polled)) if polled else None
    return _drawn(request, game_id=game_id) if same is None else same


@reading_page
def _drawn(request: HttpRequest, game_id: str) -> HttpResponse:
    try:
        member, game = access.game(request, game_id, Role.VIEWER)
    except Http404:
        night = access.night_of_removed(request, game_id)
        if "Scorekeeper-Seen" in request.headers:
            return live.reload()
        messages.info(request, "That table has been drawn again, or removed. Here is the night as it is now.")
        return redirect(night)
    polled = Polled(game.revision, member.role, member.player_id, game.half_counted, game.counting, polls.news(game))

    def context() -> dict[str, object]:
        loaded = loading.load(game)
        latest = events.latest_of(game, undoable_kinds())
        # A draw's seats are put right on the night's page, since one table's can't go back alone.
        if latest and game.night_id and changes_seats(of_a_game(latest)):
            latest = None
        last = history.tell(latest, loaded) if latest else None
        board = Board(loaded, player_id=member.player_id)
        return {
            "member": member,
            "game": game,
            "board": board,
            "kept": pad_games.kept(loaded, [team.note for team in board.teams if team.note]),
            **held.of(loaded),
            "round_end": round_end(loaded, last),
            "game_end": GameEnd(loaded) if loaded.result.finished else None,
            "as_of": f"{game.revision}-{polled.news.of_the_club}",
            "again": again.after(loaded),
            "at_night": links.of_game(loaded, member),
            "substitutes": substitutes.lines(loaded),
            "last_change": last,
            "can_score": member.is_scorer and not game.deleted,
        }

    state, quick = _state(polled), _quick(polled)
    return live.page(request, "table/scoreboard.html", context, state=state, quick=quick)


@require_POST
def exact_cut(request: HttpRequest, game_id: str, round_number: int, team: int) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    side, cuts = access.side_of(loading.load(game), team), read_number(request.POST.get("cuts"))
    with refusals_shown(request):
        notes.exact_cuts(game=game, round_number=round_number, side=side, cuts=cuts, by=access.sender(request, member))
    return redirect(game)


@require_POST
def answer(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    key, question, said = (request.POST.get(name, "") for name in ("about", "question", "said"))
    revision, by = read_number(request.POST.get("revision")), access.sender(request, member)
    with refusals_shown(request):
        answers.answer(game=game, key=key, question=question, said=said, revision=revision, by=by)
        for player in answers.maybe_listed_twice(game, key):
            merge = "If that is a second spelling of someone here, an owner can merge the two under Players."
            messages.info(request, f"The other phone had {player} in this game. {merge}")
    return redirect(game)
