"""Who changed what, and undoing it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from scorekeeper import access
from scorekeeper.forms.stamps import read_number
from scorekeeper.models import Event, Game, Member, Role
from scorekeeper.presenters.history import tell_all
from scorekeeper.presenters.move import left_by_undoing
from scorekeeper.queries import events
from scorekeeper.responses import form_page, reading_page, refusals_shown
from scorekeeper.services import history

EVENTS_A_PAGE = 40


def _page(request: HttpRequest, member: Member, rows: QuerySet[Event], **context: object) -> HttpResponse:
    page = Paginator(rows, EVENTS_A_PAGE).get_page(request.GET.get("page"))
    context |= {"member": member, "page": page, "history": tell_all(page)}
    return render(request, "table/history/history.html", context)


@reading_page
def of_club(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    return _page(request, member, events.of_club(member.club, with_deleted=member.is_owner))


@reading_page
def of_game(request: HttpRequest, game_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.VIEWER)
    return _page(request, member, events.of_game(game), game=game)


@form_page
def undo(request: HttpRequest, game_id: str, event_id: str) -> HttpResponse:
    member, game = access.game(request, game_id, Role.SCORER)
    event = get_object_or_404(game.events, public_id=event_id)
    if request.method != "POST":
        return _question(request, game, event)
    confirmed_at = read_number(request.POST.get("confirmed_at")) or None
    try:
        with refusals_shown(request):
            history.undo(game=game, event=event, confirmed_at=confirmed_at, by=access.sender(request, member))
            if left := left_by_undoing(game, event):
                messages.info(request, left)
    except history.ChangedSince:
        game.refresh_from_db()
        return redirect(f"{request.path}?asked_at={game.revision}")
    return redirect(game)


def _question(request: HttpRequest, game: Game, event: Event) -> HttpResponse:
    """It stands until the game next changes. After that, the history says what became of it."""
    if read_number(request.GET.get("asked_at")) != game.revision:
        return redirect("game-history", game.id)
    told, *later = tell_all([event, *history.changes_since(game, event)[:EVENTS_A_PAGE]])
    if not told.undoable:
        return redirect("game-history", game.id)
    return render(request, "table/history/undo.html", {"game": game, "told": told, "later": later})
