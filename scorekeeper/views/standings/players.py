"""A player's record."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.presenters.league_table import RECENT, page_of
from scorekeeper.presenters.player_page import Career
from scorekeeper.presenters.scope import scope
from scorekeeper.queries import games, loading, results, seats
from scorekeeper.responses import reading_page

_ROWS_IN_VIEW = 5


@reading_page
def player(request: HttpRequest, player_id: str) -> HttpResponse:
    member, found = access.player(request, player_id, Role.VIEWER)
    standings, context = scope(request.GET, member)
    career = next((Career(standings, line) for line in standings.lines if line.player == found), None)
    table = f"{reverse('standings', args=[member.club_id])}?{context['scope']}"
    if career and career.line not in standings.lines[:_ROWS_IN_VIEW]:
        table += f"&page={page_of(standings, found)}#player-{found.id}"
    sat_in = seats.counted_for_another(found, results.counting(member.club, standings.season))
    context |= {
        "player": found,
        "career": career,
        "came_from": table,
        "games": loading.load_all(games.kept(member.club).filter(pk__in=career.recent_games if career else [])),
        "sat_in": loading.load_all(sat_in[:RECENT]),
    }
    return render(request, "standings/players/player.html", context)
