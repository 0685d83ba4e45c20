"""A club's home page: its games."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper import access, live
from scorekeeper.models import Role
from scorekeeper.presenters.game_lists import paged
from scorekeeper.presenters.night import links
from scorekeeper.queries import games as lists
from scorekeeper.queries import nights, polls
from scorekeeper.responses import reading_page


@reading_page
def games(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)

    def context() -> dict[str, object]:
        shown = links.of_club(member) | paged(request.GET, lists.past(member.club))
        return shown | {
            "member": member,
            "has_nights": member.club.nights.exists(),
            "has_deleted": member.is_owner and lists.deleted(member.club).exists(),
        }

    state = live.state_of(polls.of_club(member.club).changes, member.role, sorted(nights.days_of_tonight(member.club)))
    return live.page(request, "club/games.html", context, state=state, quick=False)


@reading_page
def deleted(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    return render(request, "club/deleted.html", {"member": member} | paged(request.GET, lists.deleted(member.club)))
