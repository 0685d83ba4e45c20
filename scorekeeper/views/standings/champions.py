"""A closed season's champion: the page to print, and whether the title moves."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rules.standings import WAYS
from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.presenters.titles import to_settle
from scorekeeper.queries.standings import Standings
from scorekeeper.responses import reading_page, refusals_shown
from scorekeeper.services import seasons


@reading_page
def champion(request: HttpRequest, season_id: str) -> HttpResponse:
    member, season = access.season(request, season_id, Role.VIEWER)
    standings = Standings(member.club, season)
    records = {line.player: line.standing.record for line in standings.lines}
    # A record that no longer comes first is not the one that won the title.
    winners = [(each, records[each] if each in standings.leaders else None) for each in standings.champions]
    context = {
        "member": member,
        "season": season,
        "winners": winners if season.closed else [],
        "players": len(records),
        "games": len(standings.games),
        "way": WAYS[season.ranking],
        "needs_next": not member.club.seasons.filter(closed=False, starts__isnull=False).exists(),
        "to_settle": [claim for claim in to_settle(member) if claim.season == season],
    }
    return render(request, "standings/seasons/champion.html", context)


@require_POST
def title(request: HttpRequest, season_id: str) -> HttpResponse:
    member, season = access.season(request, season_id, Role.OWNER)
    with refusals_shown(request):
        move, seen = "move" in request.POST, request.POST.getlist("first")
        seasons.settle(season=season, move=move, seen=seen, by=access.sender(request, member))
        return redirect("champion", season.id)
    return redirect("close-season", season.id)
