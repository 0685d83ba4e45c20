"""A club's home page: its games."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper import access, live
from scorekeeper.models import Game, Role
from scorekeeper.queries import games as lists
from scorekeeper.queries import loading

GAMES_A_PAGE = 20


def paged(request: HttpRequest, rows: QuerySet[Game]) -> dict[str, object]:
    page = Paginator(rows, GAMES_A_PAGE).get_page(request.GET.get("page"))
    return {"page": page, "games": loading.load_all(page)}


@require_safe
def games(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)

    def context() -> dict[str, object]:
        return paged(request, lists.past(member.club)) | {
            "member": member,
            "running": loading.load_all(lists.running(member.club)),
            "has_deleted": member.is_owner and lists.deleted(member.club).exists(),
        }

    state = live.state_of(list(lists.running(member.club).values_list("id", "revision")))
    return live.page(request, "club/games.html", context, state=state, quick=False)


@require_safe
def deleted(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    return render(request, "club/deleted.html", {"member": member} | paged(request, lists.deleted(member.club)))
