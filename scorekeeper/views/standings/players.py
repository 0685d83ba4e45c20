"""A player's record."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.dateformat import format as format_date

import rules.standings
from scorekeeper import access
from scorekeeper.models import Role
from scorekeeper.presenters import charts
from scorekeeper.presenters.pairs import pairs
from scorekeeper.presenters.scope import scope
from scorekeeper.queries import games, loading, results, seats
from scorekeeper.responses import reading_page

FORM_GAMES, RECENT_GAMES, BEST_PAIRS = 10, 5, 3


@reading_page
def player(request: HttpRequest, player_id: str) -> HttpResponse:
    member, found = access.player(request, player_id, Role.VIEWER)
    standings, context = scope(request.GET, member)
    own = [(game, team) for game in standings.games if (team := game.team_of(found.id))]
    played = [game for game, _ in own]
    partners = {
        (found.id, b if a == found.id else a): record
        for (a, b), record in rules.standings.partnerships(played).items()
        if found.id in (a, b)
    }
    rivals = {
        (a, b): record
        for (a, b), record in rules.standings.head_to_head(played).items()
        if a == found.id and record.lost
    }
    form = own[-FORM_GAMES:]
    style = charts.date_style([game.date for game, _ in form])
    labels = [
        format_date(game.date, style) if game.date else f"Game {len(own) - len(form) + at}"
        for at, (game, _) in enumerate(form, 1)
    ]
    sat_in = seats.counted_for_another(found, results.counting(member.club, standings.season))
    context |= {
        "player": found,
        "line": next((line for line in standings.lines if line.player == found), None),
        "rating": standings.ratings.get(found.id),
        "partners": pairs(standings, partners)[:BEST_PAIRS],
        "rivals": pairs(standings, rivals)[::-1][:BEST_PAIRS],
        "form": charts.lines([(found.name, [team.total for _, team in form])], labels) if len(form) > 1 else None,
        "games": loading.load_all(games.kept(member.club).filter(pk__in=[game.id for game in played[-RECENT_GAMES:]])),
        "sat_in": loading.load_all(sat_in[:RECENT_GAMES]),
    }
    return render(request, "standings/players/player.html", context)
