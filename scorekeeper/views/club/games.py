"""A club's home page: its games."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper import access, live
from scorekeeper.models import Role
from scorekeeper.presenters import playing_now, titles
from scorekeeper.presenters.game_lists import paged, paged_by_day
from scorekeeper.queries import games as lists
from scorekeeper.queries import nights, polls, results, seasons, standings
from scorekeeper.responses import reading_page


@reading_page
def games(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.VIEWER)
    club, scored_id = member.club, access.last_scored(request)

    def context() -> dict[str, object]:
        season = standings.current_season(club, seasons.of_club(club))
        shown = playing_now.of_phone(member, scored_id) | paged_by_day(request.GET, lists.past(club), club)
        return shown | {
            "member": member,
            "season": season,
            "played": results.counting(club, season).count(),
            "to_settle": titles.to_settle(member),
            "has_nights": club.nights.exists(),
            "has_deleted": member.is_owner and lists.deleted(club).exists(),
        }

    days = sorted(nights.days_of_tonight(club))
    state = live.state_of(polls.of_club(club).changes, member.role, member.player_id, scored_id, days)
    return live.page(request, "club/games.html", context, state=state, quick=False)


@reading_page
def deleted(request: HttpRequest, club_id: str) -> HttpResponse:
    member = access.club(request, club_id, Role.OWNER)
    return render(request, "club/deleted.html", {"member": member} | paged(request.GET, lists.deleted(member.club)))
